"""A read-only table of ready-made cells, sortable by any column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor

from armorgui.gui.look.colors import ColorName, colors
from armorgui.gui.look.painting import CENTER, LEFT
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.gui.models.rows import RowsModel

T = TypeVar("T")


@dataclass(slots=True)
class Cell:
    text: str
    number: float | None = None
    """What it sorts by, if not by its text."""
    color: ColorName = "text"
    heat: float | None = None
    """From 0 to 1: how strongly a `HeatView` colors its background."""
    ticked: bool | None = None
    """None for no tick box."""


class TableRow(NamedTuple, Generic[T]):
    subject: T
    cells: tuple[Cell, ...]
    leads: bool = False
    """It stays above the rows that do not, however they are sorted."""


class TableModel(RowsModel[tuple[int, TableRow[T]]]):
    """A table that sorts itself, since a proxy would call into Python for every comparison.

    Each row is held with its place among those that were given, which identifies it.
    """

    tick_clicked = Signal(object, bool)
    """A row's subject, and whether the user wants it ticked."""

    def __init__(
        self,
        parent: QObject,
        tooltip: Callable[[T, int], str] | None = None,
        left_aligned: Sequence[int] = (0,),
    ) -> None:
        super().__init__(parent, ())
        self._given: Sequence[TableRow[T]] = ()
        self._tooltip, self._left_aligned = tooltip, left_aligned
        self._order: tuple[int, bool] | None = None

    def set_table(self, headings: Sequence[str], rows: Sequence[TableRow[T]]) -> None:
        self._given, placed = rows, list(enumerate(rows))
        if self._order and self._order[0] < len(headings):
            column, descending = self._order
            placed.sort(key=lambda each: _sort_key(each[1].cells[column]), reverse=descending)
        placed.sort(key=lambda each: not each[1].leads)
        self._set_rows(placed, headings)

    def blank(self) -> None:
        """Take the values away while new ones are worked out. The rows stay in their order."""
        rows = [
            TableRow(subject, (first, *(Cell("…", cell.number, "muted") for cell in values)), leads)
            for subject, (first, *values), leads in self._given
        ]
        self.set_table(self._headings, rows)

    def subject(self, index: Index) -> T:
        """Return what a row is about."""
        return self._rows[index.row()][1].subject

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = None if column < 0 else (column, order == Qt.SortOrder.DescendingOrder)
        self.set_table(self._headings, self._given)

    def key(self, row: tuple[int, TableRow[T]]) -> object:
        return row[0]

    def cell(self, row: tuple[int, TableRow[T]], column: int, role: int) -> Any:
        subject, cells, _ = row[1]
        cell = cells[column]
        match role:
            case UserRole.CELL:
                return cell
            case Role.DisplayRole:
                return cell.text
            case Role.AccessibleTextRole if column and cell.text:
                return f"{cells[0].text}, {self._headings[column]}: {cell.text}"
            case Role.ForegroundRole:
                return QColor(colors().of(cell.color))
            case Role.TextAlignmentRole:
                return self._alignment(column)
            case Role.CheckStateRole if cell.ticked is not None:
                return (Qt.CheckState.Checked if cell.ticked else Qt.CheckState.Unchecked).value
            case Role.ToolTipRole if self._tooltip:
                return self._tooltip(subject, column)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.data(index, Role.CheckStateRole) is None:
            return super().flags(index)
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole or not index.isValid():
            return False
        self.tick_clicked.emit(self.subject(index), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def _alignment(self, column: int) -> int:
        return int(LEFT if column in self._left_aligned else CENTER)


def _sort_key(cell: Cell) -> tuple[float, str]:
    return (-1, cell.text.casefold()) if cell.number is None else (cell.number, "")
