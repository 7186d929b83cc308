"""The pieces on offer to one character, each checked if they own it."""

from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Piece
from armorgui.core.values.units import Units
from armorgui.gui.look.text import tip
from armorgui.gui.models.gear import GearModel, GearRow, piece_rows
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.text.gear import entry_lines, price


class WardrobeModel(GearModel):
    owned_toggled = Signal(object)
    """The user wants this piece marked as owned, or no longer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._listed: object = None
        self._worn: set[str] = set()
        self._owns: tuple[str, ...] = ()

    def set_loadout(self, loadout: Loadout, units: Units) -> None:
        as_worn = {worn.piece.id: worn.piece for worn in loadout.outfit}
        pieces = [as_worn.get(id_, piece) for id_, piece in loadout.offered.pieces.items()]
        rules = loadout.rules
        if (listed := (pieces, rules, units)) != self._listed:
            self._listed = listed
            self.set_gear(piece_rows(rules, pieces), rules, units)
        worn, owns = {layer.item for layer in loadout.layers}, loadout.character.owns
        changed = worn ^ self._worn | (set() if owns == self._owns else {*owns, *self._owns})
        self._worn, self._owns = worn, owns
        self.update_badges(changed)

    def cell(self, row: GearRow, column: int, role: int) -> Any:
        if not isinstance(row, Piece) or (rules := self._rules) is None:
            return super().cell(row, column, role)
        match role:
            case UserRole.DETAIL:
                return rules.piece_summary(row)
            case UserRole.PRICE:
                count = self._owns.count(row.id)
                owned = "owned" if count == 1 else f"{count} owned"
                return owned if count else price(rules, row, self._units)
            case UserRole.IS_WORN:
                return row.id in self._worn
            case Role.CheckStateRole if self._can_be_owned(row):
                is_owned = row.id in self._owns
                return (Qt.CheckState.Checked if is_owned else Qt.CheckState.Unchecked).value
            case Role.AccessibleTextRole:
                return row.name + ", worn" * (row.id in self._worn)
            case Role.ToolTipRole:
                return tip(*entry_lines(rules, row, self._units), rules.legend, title=row.name)
        return super().cell(row, column, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_checkable = index.isValid() and self._can_be_owned(self._rows[index.row()])
        return flags | Qt.ItemFlag.ItemIsUserCheckable if is_checkable else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Ask for the change. It arrives by `set_loadout`, once it is an edit."""
        if role != Role.CheckStateRole or (state := self.data(index, role)) is None:
            return False
        if Qt.CheckState(value) != Qt.CheckState(state):
            self.owned_toggled.emit(self._rows[index.row()])
        return True

    def _can_be_owned(self, row: GearRow) -> bool:
        """Return whether it is armor, or marked already. The tailor never buys clothes."""
        return isinstance(row, Piece) and (row.slot in ARMOR or row.id in self._owns)
