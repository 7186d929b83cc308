"""What the outfit stops: a row to a kind of weapon, and a column to a part of the body."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QFont

from armorgui.analysis.protection import Protection, ProtectionRow
from armorgui.core.gear.body import Place
from armorgui.gui.look.colors import colors
from armorgui.gui.look.text import tip
from armorgui.gui.models.roles import Index, Role
from armorgui.gui.models.rows import RowsModel


class ProtectionModel(RowsModel[ProtectionRow]):
    """A `Protection`, with its titles in column 0. The question's row and cell stand out."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._places: list[tuple[Place, ...]] = [()]
        self._asked_kind: str | None = None
        self._asked_place: Place | None = None
        self._is_brief = False

    def set_table(self, corner: str, table: Protection) -> None:
        self._places, self._is_brief = [(), *table.columns.values()], False
        self._set_rows(table.rows, (corner, *table.columns))
        self._signal_change()

    def set_asked(self, kind: str | None, place: Place) -> None:
        if (kind, place) != (self._asked_kind, self._asked_place):
            self._asked_kind, self._asked_place = kind, place
            self._signal_change()

    def make_brief(self) -> None:
        """Shorten the cells until the next table, for a view that has no room for them whole."""
        self._is_brief = True
        self._signal_change()

    def question_at(self, index: Index) -> tuple[ProtectionRow, tuple[Place, ...]]:
        """Return a cell's row, and the places that it holds for. A title has none."""
        return self._rows[index.row()], self._places[index.column()]

    def cell(self, row: ProtectionRow, column: int, role: int) -> Any:
        stopped = row.cells[column - 1].now if column else None
        is_asked = self._asked_kind in row.kinds
        match role:
            case Role.DisplayRole if stopped:
                return _brief_words(row, column - 1) if self._is_brief else str(stopped)
            case Role.DisplayRole:
                return row.title
            case Role.BackgroundRole if is_asked:
                return QColor(colors().accent_soft)
            case Role.ForegroundRole if stopped and stopped.is_nothing:
                return QColor(colors().muted)
            case Role.FontRole if is_asked and self._asked_place in self._places[column]:
                font = QFont()
                font.setWeight(QFont.Weight.DemiBold)
                return font
            case Role.AccessibleTextRole if stopped:
                return f"{row.title}, {self._headings[column]}: {stopped}"
            case Role.ToolTipRole:
                cells = zip(self._headings[1:], row.cells, strict=True)
                title = "; ".join(f"{place}: {each.now}" for place, each in cells)
                return tip(*row.kinds, "Click to ask about such a weapon.", title=title)
        return None


def _brief_words(row: ProtectionRow, place: int) -> str:
    """Return a cell's text without dice that the one before gives."""
    cell = row.cells[place].now
    is_repeated = place and cell.dice == row.cells[place - 1].now.dice
    return str(cell._replace(dice="") if is_repeated else cell)
