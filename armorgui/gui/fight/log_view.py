"""The log, latest first. A line opens to its walk-through, and can be struck out."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from armorgui.core.log.line import Line
from armorgui.core.log.log import Log
from armorgui.gui.actions import fight
from armorgui.gui.fight.log_row import LinePainter, steps_of
from armorgui.gui.look.text import tip
from armorgui.gui.panels.hit.steps_view import step_words
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.long_list import LongList
from armorgui.gui.widgets.rows import ROOT, Index, Role, RowState
from armorgui.text.fight import log_names, particulars, result, story


class _Model(QAbstractListModel):
    """It reads the log in place, so a new line costs the same however many there are."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.log = Log()
        self.names: Mapping[int, str] = {}
        self.opened: int | None = None
        """A row."""
        self._numbers = range(0)
        """Of the lines that have a row, counting from the first that the log ever had."""

    def set_lines(self, log: Log, names: Mapping[int, str]) -> None:
        """Rows come and go at the top and, once the log is full, at the bottom."""
        old, new = self._numbers, range(log.dropped, log.dropped + len(log.lines))
        kept = range(max(old.start, new.start), min(old.stop, new.stop))
        self._remove(0, range(old.start, kept.stop) if kept else range(0))
        self._remove(len(kept), kept)
        self.log, self.names = log, names
        self._insert(0, range(kept.start, new.stop) if kept else new)
        self._insert(len(self._numbers), new)
        if kept:
            self.dataChanged.emit(self.index(0), self.index(len(new) - 1))

    def line(self, row: int) -> Line:
        return self.log.lines[self._numbers[-1 - row] - self.log.dropped]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._numbers)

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

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        line = self.line(index.row())
        words = f"{story(line, self.names)}: {result(line)}"
        if role == Role.ToolTipRole:
            return tip(words)
        said = [f"Struck out: {words}." if line.struck_out else f"{words}."]
        if index.row() == self.opened:
            said += *particulars(line, self.names), *map(step_words, steps_of(line))
        return " ".join(said)


class LogView(LongList):
    clicked_out = Signal()
    """A click has struck a line out, or restored it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            "The log", "Nothing yet. Each attack, healing and rest will be listed here."
        )
        self._workspace, self._document_key = workspace, workspace.document.key
        self.lines = _Model(self)
        self.setModel(self.lines)
        self._take_the_font()
        list_action(self, "Open or close the line", self._open_current, "Return", "Enter", "Space")
        list_action(
            self, "Strike out or restore the line", self._strike_current, "Del", "Backspace"
        )

    def refresh(self) -> None:
        campaign = self._workspace.campaign
        log, names = campaign.log, log_names(campaign)
        if log.lines is self.lines.log.lines and names == self.lines.names:
            return
        old, key = self.lines.log, self._workspace.document.key
        if (log.dropped, len(log.lines), key) != (old.dropped, len(old.lines), self._document_key):
            self._document_key = key
            self._open(None)
            self.scrollToTop()
        self.lines.set_lines(log, names)
        self._open(self.lines.opened)
        self.executeDelayedItemsLayout()  # Left until after the paint, it would ask for another.

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self._painter.height * 4)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.model():
            self._take_the_font()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._open(self.lines.opened)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid():
            return
        self.setAutoScroll(False)
        self.setCurrentIndex(index)
        self.setAutoScroll(True)
        if event.button() is Qt.MouseButton.LeftButton:
            if self._painter.link(self.visualRect(index)).contains(point):
                self._strike_current()
                self.clicked_out.emit()
            else:
                self._open_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # It is for the next attack, and not to search the lines by.
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done what was wanted, which a second would take back."""

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        line, opened = self.lines.line(row), row == self.lines.opened
        self._painter.paint(painter, state, line, self.lines.names, opened=opened)

    def _take_the_font(self) -> None:
        self._painter = LinePainter(self.font())
        self.set_usual_height(self._painter.height)
        self._open(self.lines.opened)

    def _open(self, row: int | None) -> None:
        if (was := self.lines.opened) is not None and was != row:
            self.setRowHeight(was, self._painter.height)
        self.lines.opened = row
        if row is not None:
            line, width = self.lines.line(row), self.viewport().width()
            self.setRowHeight(row, self._painter.opened_height(line, self.lines.names, width))

    def _open_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            self._open(None if index.row() == self.lines.opened else index.row())
            self.lines.dataChanged.emit(index, index)
            self.updateGeometries()
            self.scrollTo(index)

    def _strike_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            fight.strike_out(self._workspace, -1 - index.row())
