"""The log as a list, latest first."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject

from armorgui.core.dice.outcome import Step
from armorgui.core.log.line import Event, Line
from armorgui.core.log.log import Log
from armorgui.gui.look.colors import EFFECT_COLORS, ColorName
from armorgui.gui.look.text import tip
from armorgui.gui.models.roles import ROOT, Index, Role, UserRole
from armorgui.text.fight import particulars, result, step_words, story

_COLORS: dict[Event, ColorName] = {Event.HEALING: "good", Event.REST: "good"}


class LogModel(QAbstractListModel):
    """A list that reads the log in place, so that a new line costs the same at any length.

    It knows a line by its number, which counts from the first that the log ever had.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._log = Log()
        self._names: Mapping[int, str] = {}
        self._numbers = range(0)
        """Of the lines that have a row."""
        self._open: int | None = None

    def set_log(self, log: Log, names: Mapping[int, str]) -> None:
        """Add and remove rows at the top and, once the log is full, at the bottom."""
        if log.lines is self._log.lines and names == self._names:
            return
        old, new = self._numbers, range(log.dropped, log.dropped + len(log.lines))
        if new != old:
            self.close_line()
        kept = range(max(old.start, new.start), min(old.stop, new.stop))
        self._remove(0, range(old.start, kept.stop) if kept else range(0))
        self._remove(len(kept), kept)
        self._log, self._names = log, names
        self._insert(0, range(kept.start, new.stop) if kept else new)
        self._insert(len(self._numbers), new)
        if kept:
            self.dataChanged.emit(self.index(0), self.index(len(new) - 1))

    def close_line(self) -> None:
        was, self._open = self._open, None
        if was is not None:
            index = self.index(self._numbers[-1] - was)
            self.dataChanged.emit(index, index)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._numbers)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        number = self._numbers[-1 - index.row()]
        line = self._log.lines[number - self._log.dropped]
        match role:
            case UserRole.LINE:
                return line
            case Role.DisplayRole:
                return story(line, self._names)
            case UserRole.DETAIL:
                return result(line)
            case UserRole.DETAIL_COLOR:
                return (
                    EFFECT_COLORS[line.effect] if line.effect else _COLORS.get(line.event, "muted")
                )
            case UserRole.IS_OPEN:
                return number == self._open
            case UserRole.PARTICULARS:
                return list(particulars(line, self._names))
            case Role.ToolTipRole:
                return tip(f"{story(line, self._names)}: {result(line)}")
            case Role.AccessibleTextRole:
                return self._spoken(line, is_open=number == self._open)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Open or close a line. Only one is open at a time."""
        if role != UserRole.IS_OPEN or not index.isValid():
            return False
        self.close_line()
        if value:
            self._open = self._numbers[-1 - index.row()]
            self.dataChanged.emit(index, index)
        return True

    def _spoken(self, line: Line, *, is_open: bool) -> str:
        words = ["Struck out:"] if line.struck_out else []
        words.append(f"{story(line, self._names)}: {result(line)}.")
        if is_open:
            words += *particulars(line, self._names), *(step_words(Step(*s)) for s in line.steps)
        return " ".join(words)

    def _remove(self, first: int, remaining: range) -> None:
        if (count := len(self._numbers) - len(remaining)) > 0:
            self.beginRemoveRows(ROOT, first, first + count - 1)
            self._numbers = remaining
            self.endRemoveRows()

    def _insert(self, first: int, together: range) -> None:
        if (count := len(together) - len(self._numbers)) > 0:
            self.beginInsertRows(ROOT, first, first + count - 1)
            self._numbers = together
            self.endInsertRows()
