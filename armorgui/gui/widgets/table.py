"""A read-only table of ready-made cells, sortable by any column."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from armorgui.gui.look.colors import ColorName, colors
from armorgui.gui.look.painting import CENTER, LEFT
from armorgui.gui.widgets.rows import ROOT, Index, Role

T = TypeVar("T")


class Cell(NamedTuple):
    text: str
    number: float | None = None
    """What it sorts by, if not by its text."""
    color: ColorName = "text"
    heat: float | None = None
    """From 0 to 1: how strongly a `HeatView` colors its ground."""
    ticked: bool | None = None
    """None for no tick box."""


class TableRow(NamedTuple, Generic[T]):
    subject: T
    cells: tuple[Cell, ...]


class TableModel(QAbstractTableModel, Generic[T]):
    """Sorts its own lines: a proxy would call back into Python for every comparison."""

    tick_clicked = Signal(int, bool)

    def __init__(self, parent: QObject, tooltip: Callable[[T, int], str] | None = None) -> None:
        super().__init__(parent)
        self.lines: list[TableRow[T]] = []
        self.headings: Sequence[str] = ()
        self.left_aligned: Sequence[int] = (0,)
        self._given: Sequence[TableRow[T]] = ()
        self._places: list[int] = []
        """Where each of `lines` is among those given."""
        self._tooltip = tooltip
        self._order: tuple[int, bool] | None = None

    def set_lines(self, headings: Sequence[str], lines: Sequence[TableRow[T]]) -> None:
        """A table of the same shape keeps its scroll position, and its current cell's line."""
        places, were = self._sorted(lines, len(headings)), self._places

        def take() -> None:
            self.headings, self._given, self._places = headings, lines, places
            self.lines = [lines[place] for place in places]

        if (len(headings), len(lines)) != (len(self.headings), len(self.lines)):
            self.beginResetModel()
            take()
            self.endResetModel()
        elif headings != self.headings or any(
            places[index.row()] != were[index.row()] for index in self.persistentIndexList()
        ):
            self.layoutAboutToBeChanged.emit()
            take()
            for index in self.persistentIndexList():
                moved = self.index(places.index(were[index.row()]), index.column())
                self.changePersistentIndex(index, moved)
            self.layoutChanged.emit()
        elif lines:  # Far less work for the view than a new layout.
            take()
            self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, len(headings) - 1))

    def blank(self) -> None:
        """Take the figures away while new ones are worked out. The lines stay in their order."""
        lines = [
            TableRow(subject, (first, *(Cell("…", cell.number, "muted") for cell in figures)))
            for subject, (first, *figures) in self._given
        ]
        self.set_lines(self.headings, lines)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = None if column < 0 else (column, order == Qt.SortOrder.DescendingOrder)
        self.set_lines(self.headings, self._given)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        if role == Role.TextAlignmentRole:
            return int(LEFT if section in self.left_aligned else CENTER)
        return self.headings[section] if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.lines[index.row()].cells[index.column()].ticked is not None:
            return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable
        return super().flags(index)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line, column = self.lines[index.row()], index.column()
        cell = line.cells[column]
        match role:
            case Role.DisplayRole:
                return cell.text
            case Role.AccessibleTextRole if column and cell.text:
                return f"{line.cells[0].text}, {self.headings[column]}: {cell.text}"
            case Role.ForegroundRole:
                return QColor(colors().of(cell.color))
            case Role.TextAlignmentRole:
                return int(LEFT if column in self.left_aligned else CENTER)
            case Role.CheckStateRole if cell.ticked is not None:
                return (Qt.CheckState.Checked if cell.ticked else Qt.CheckState.Unchecked).value
            case Role.ToolTipRole if self._tooltip:
                return self._tooltip(line.subject, column)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole or not index.isValid():
            return False
        self.tick_clicked.emit(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def _sorted(self, lines: Sequence[TableRow[T]], columns: int) -> list[int]:
        if self._order is None or self._order[0] >= columns:
            return list(range(len(lines)))
        column, descending = self._order

        def key(place: int) -> tuple[float, str]:
            cell = lines[place].cells[column]
            return (-1, cell.text.casefold()) if cell.number is None else (cell.number, "")

        return sorted(range(len(lines)), key=key, reverse=descending)
