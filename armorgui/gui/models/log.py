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
from armorgui.text.fight import outcome, particulars, result, standing, step_words, story

_EARLIER = -1
"""The number of the row over the lines that come before any heading."""
_COLORS: dict[Event, ColorName] = {Event.HEALING: "good", Event.REST: "good"}


class LogModel(QAbstractListModel):
    """The latest round first, and under each heading its lines, latest first.

    It knows a line by its number, which counts from the first that the log ever had.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._log = Log()
        self._names: Mapping[int, str] = {}
        self._numbers: list[int] = []
        """Of the line in each row."""
        self._open: int | None = None

    def set_log(self, log: Log, names: Mapping[int, str]) -> None:
        if log.lines is self._log.lines and names == self._names:
            return
        old, new = self._numbers, _display_order(log)
        if new != old:
            self.close_line()
            for first, last in reversed(_runs_lacking(old, new)):
                self.beginRemoveRows(ROOT, first, last)
                self._numbers = self._numbers[:first] + self._numbers[last + 1 :]
                self.endRemoveRows()
        self._log, self._names = log, names
        for first, last in _runs_lacking(new, old) if new != old else ():
            self.beginInsertRows(ROOT, first, last)
            self._numbers = self._numbers[:first] + new[first : last + 1] + self._numbers[first:]
            self.endInsertRows()
        self._numbers = new
        if new:
            self.dataChanged.emit(self.index(0), self.index(len(new) - 1))

    def close_line(self) -> None:
        was, self._open = self._open, None
        if was is not None:
            index = self.index(self._numbers.index(was))
            self.dataChanged.emit(index, index)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._numbers)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        number = self._numbers[index.row()]
        if number == _EARLIER:
            heading: dict[int, object] = {UserRole.LINE: Line(event=Event.ROUND)}
            return "Earlier" if role == Role.DisplayRole else heading.get(role)
        line = self._log.lines[number - self._log.dropped]
        match role:
            case UserRole.LINE:
                return line
            case Role.DisplayRole:
                return story(line, self._names)
            case _ if line.is_heading:
                return None
            case UserRole.POSITION:
                return number - self._log.dropped
            case UserRole.STANDING:
                return standing(line)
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
                return tip(f"{story(line, self._names)}: {outcome(line)}")
            case Role.AccessibleTextRole:
                return self._spoken(line, is_open=number == self._open)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Open or close a line. Only one is open at a time."""
        if role != UserRole.IS_OPEN or self.data(index, role) is None:
            return False
        self.close_line()
        if value:
            self._open = self._numbers[index.row()]
            self.dataChanged.emit(index, index)
        return True

    def _spoken(self, line: Line, *, is_open: bool) -> str:
        words = ["Struck out:"] if line.struck_out else []
        words.append(f"{story(line, self._names)}: {outcome(line)}.")
        if is_open:
            words += *particulars(line, self._names), *(step_words(Step(*s)) for s in line.steps)
        return " ".join(words)


def _display_order(log: Log) -> list[int]:
    numbers, end = list[int](), len(log.lines) + log.dropped
    headings = [n for n, line in enumerate(log.lines, log.dropped) if not line.targets]
    for heading in reversed(headings):
        numbers += heading, *range(end - 1, heading, -1)
        end = heading
    if numbers and end > log.dropped:
        numbers.append(_EARLIER)
    return [*numbers, *range(end - 1, log.dropped - 1, -1)]


def _runs_lacking(numbers: list[int], others: list[int]) -> list[tuple[int, int]]:
    """Return the first and last row of each run of `numbers` that are not among `others`."""
    lacking, runs = set(numbers).difference(others), list[tuple[int, int]]()
    for row in (row for row, number in enumerate(numbers) if number in lacking):
        first = runs.pop()[0] if runs and runs[-1][1] == row - 1 else row
        runs.append((first, row))
    return runs
