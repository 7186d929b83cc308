"""Pieces or weapons under headings, and the filter that searches them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import QMimeData, QModelIndex, QObject, QSortFilterProxyModel, Qt

from armorgui.core.gear.entries import Entry, Piece, Weapon
from armorgui.core.gear.search import Match, match
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.gui.look.text import tip
from armorgui.gui.models.mime import PIECE_MIME, Dragged
from armorgui.gui.models.roles import ROOT, Index, Role, UserRole
from armorgui.gui.models.rows import RowsModel
from armorgui.text.gear import entry_line, entry_lines

GearRow: TypeAlias = str | Entry
"""A heading or an entry."""


def piece_rows(rules: Rules, pieces: Iterable[Piece]) -> list[GearRow]:
    return _grouped((rules.piece_group(piece), piece) for piece in pieces)


def weapon_rows(rules: Rules, weapons: Iterable[Weapon]) -> list[GearRow]:
    """List weapons under their headings, with the user's own first."""
    built_in = rules.catalog.gear.weapons

    def heading(weapon: Weapon) -> str:
        group = rules.weapon_facts(weapon).group
        return group if weapon.id in built_in else f"Your own: {group.lower()}"

    return _grouped((heading(w), w) for w in sorted(weapons, key=lambda w: w.id in built_in))


def _grouped(entries: Iterable[tuple[str, Entry]]) -> list[GearRow]:
    groups: dict[str, list[GearRow]] = {}
    for group, entry in entries:
        groups.setdefault(group, [group]).append(entry)
    return [row for rows in groups.values() for row in rows]


class GearModel(RowsModel[GearRow]):
    def __init__(self, parent: QObject, badge: Callable[[Entry], str] = lambda _: "") -> None:
        """Call `update_badges` when `badge` would answer otherwise."""
        super().__init__(parent)
        self._badge = badge
        self._rules: Rules | None = None
        self._units = DEFAULT_UNITS

    @property
    def rows(self) -> Sequence[GearRow]:
        return self._rows

    def set_gear(self, rows: Sequence[GearRow], rules: Rules, units: Units) -> None:
        if rules is not self._rules:
            self._set_rows(())  # Only an entry's own rules can describe it.
        is_reworded, self._rules, self._units = units != self._units, rules, units
        self._set_rows(rows)
        if is_reworded:
            self._signal_change()

    def update_badges(self, ids: Collection[str] | None = None) -> None:
        """Signal that these entries, or all, may have another badge."""
        if ids is None:
            self._signal_change()
        for row in map(self.row_of, ids or ()):
            if row >= 0:
                self._signal_change(row, row)

    def row_of(self, id_: str) -> int:
        """Return the row of an entry, or -1."""
        rows = enumerate(self._rows)
        return next((at for at, row in rows if not isinstance(row, str) and row.id == id_), -1)

    def key(self, row: GearRow) -> object:
        return (row,) if isinstance(row, str) else row.id

    def cell(self, row: GearRow, column: int, role: int) -> Any:
        if isinstance(row, str) or self._rules is None:
            return row if role == Role.DisplayRole else None
        match role:
            case UserRole.ENTRY:
                return row
            case Role.DisplayRole:
                return row.name
            case UserRole.BADGE:
                return self._badge(row)
            case UserRole.DETAIL:
                return entry_line(self._rules, row, self._units)
            case Role.ToolTipRole:
                return tip(*entry_lines(self._rules, row, self._units), title=row.name)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self._rows[index.row()], str):
            return Qt.ItemFlag.NoItemFlags
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeTypes(self) -> list[str]:
        return [PIECE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        row = self._rows[indexes[0].row()]
        return Dragged(piece=row.id).to_mime() if isinstance(row, Piece) else QMimeData()


class GearFilter(QSortFilterProxyModel):
    """Keeps the entries that match a search, and the headings over them."""

    def __init__(self, source: GearModel) -> None:
        super().__init__(source)
        self._source = source
        self._query = ""
        self._searched: object = None
        self._found: dict[int, Match | None] = {}
        self.setSourceModel(source)

    def search(self, text: str) -> None:
        self._query, self._searched = text.strip(), None
        self.invalidate()

    def index_of(self, id_: str) -> QModelIndex:
        return self.mapFromSource(self._source.index(self._source.row_of(id_), 0))

    def best(self) -> QModelIndex:
        """Return the first of the entries that match best."""
        if not self._query:
            return self.index(1, 0)  # Row 0 is a heading.
        ranked = [(how, row) for row, how in self._matches().items() if how is not None]
        return self.mapFromSource(self._source.index(min(ranked)[1] if ranked else -1, 0))

    def filterAcceptsRow(self, source_row: int, source_parent: Index = ROOT) -> bool:
        return not self._query or source_row in self._matches()

    def _matches(self) -> dict[int, Match | None]:
        """Return how well each row that is kept matches; None for a heading."""
        if self._searched is not self._source.rows:
            self._searched, self._found = self._source.rows, {}
            heading_row, heading = 0, ""
            for number, row in enumerate(self._source.rows):
                if isinstance(row, str):
                    heading_row, heading = number, row
                elif (how := match(self._query, row, heading)) is not None:
                    self._found |= {heading_row: None, number: how}
        return self._found
