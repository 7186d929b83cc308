"""Pieces or weapons under headings."""

from collections.abc import Iterable
from typing import TypeAlias

from PySide6.QtCore import QObject, Qt

from armorgui.core.gear.entries import Entry, Piece, Weapon
from armorgui.core.ruleset.parts import Rules
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.rows import Index, RowsModel
from armorgui.text.gear import entry_lines

GearRow: TypeAlias = str | Entry
"""A heading or an entry."""


def piece_rows(rules: Rules, pieces: Iterable[Piece]) -> list[GearRow]:
    return _grouped((rules.piece_group(piece), piece) for piece in pieces)


def weapon_rows(rules: Rules, weapons: Iterable[Weapon]) -> list[GearRow]:
    return _grouped((rules.weapon_facts(weapon).group, weapon) for weapon in weapons)


def _grouped(entries: Iterable[tuple[str, Entry]]) -> list[GearRow]:
    groups: dict[str, list[GearRow]] = {}
    for group, entry in entries:
        groups.setdefault(group, [group]).append(entry)
    return [row for rows in groups.values() for row in rows]


class GearModel(RowsModel[GearRow]):
    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        def tooltip(row: GearRow) -> str:
            # A row can outlast a change of rules by a moment, while its view is hidden.
            if isinstance(row, str) or workspace.loadout.gear.version_of(row) != row.as_saved:
                return ""
            return tip(*entry_lines(workspace.loadout.rules, row, workspace.units), title=row.name)

        super().__init__(parent, lambda row: row if isinstance(row, str) else row.name, tooltip)

    def key(self, row: GearRow) -> object:
        return (row,) if isinstance(row, str) else row.id

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self.rows[index.row()], str):
            return Qt.ItemFlag.NoItemFlags
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def row_of(self, id_: str) -> int:
        rows = enumerate(self.rows)
        return next((i for i, row in rows if not isinstance(row, str) and row.id == id_), -1)
