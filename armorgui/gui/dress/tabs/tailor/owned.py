"""A checklist of the armor that the character owns."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Piece
from armorgui.gui.actions import character
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action

_ROWS_IN_VIEW = 6.5
"""The half row shows that there are more."""


class OwnedList(QListWidget):
    """A row for each piece, and at the end one for a further copy of any that is worn in pairs."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._rows: list[tuple[Piece, int]] = []
        self.setObjectName("ticks")
        self.setAccessibleName("The armor that is owned")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The whole row is the target, and not only its small box.
        self.itemClicked.connect(self._toggle)
        list_action(self, "Owned or not", lambda: self._toggle(self.currentItem()), "Space")

    def refresh(self) -> None:
        loadout = self._workspace.loadout
        owns = loadout.character.owns
        armor = [piece for piece in loadout.offered.pieces.values() if piece.slot in ARMOR]
        pairs = [piece for piece in armor if piece.slot.capacity > 1 and piece.id in owns]
        self._rows = [*((piece, 1) for piece in armor), *((piece, 2) for piece in pairs)]
        # The items are reused, so that the focus stays where it is.
        while self.count() > len(self._rows):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self._rows) - self.count()))
        for place, (piece, copy) in enumerate(self._rows):
            item, owned = self.item(place), owns.count(piece.id) >= copy
            item.setText(piece.name if copy == 1 else f"A second {piece.name}")
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
            item.setCheckState(Qt.CheckState.Checked if owned else Qt.CheckState.Unchecked)
        self.setFixedHeight(round(max(0, self.sizeHintForRow(0)) * _ROWS_IN_VIEW))

    def _toggle(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            piece, copy = self._rows[self.row(item)]
            owned = item.checkState() is Qt.CheckState.Checked
            character.set_owned(self._workspace, piece, copy - 1 if owned else copy)
