"""Choosing the pieces that the tailor must keep or leave out."""

from PySide6.QtWidgets import QDialog, QWidget

from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.actions import character
from armorgui.gui.actions.character import Wish
from armorgui.gui.models.gear import GearModel, piece_rows
from armorgui.gui.panels.gear.browser import GearBrowser
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch, button, list_action

_WISHES = list(Wish)


class PiecesDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle("Pieces to keep or leave out")
        self._model = GearModel(self, self._badge)
        self.browser = GearBrowser("Armor", self._model)
        self.switch = Switch("This piece", [wish.label.capitalize() for wish in Wish])
        buttons = row(
            self.switch,
            None,
            button("Clear all", self._clear),
            button("Done", self.accept, primary=True),
        )
        self.setLayout(column(self.browser, buttons, margins=14))
        self.resize(440, 540)

        loadout = workspace.loadout
        armor = (piece for piece in loadout.offered.pieces.values() if piece.slot in ARMOR)
        self.browser.view.selectionModel().currentChanged.connect(self._show_wish)
        self._model.set_gear(piece_rows(loadout.rules, armor), loadout.rules, workspace.units)
        self.browser.ensure_current()
        self.browser.view.doubleClicked.connect(self._next_wish)
        self.switch.picked.connect(self._wish)
        list_action(self.browser.view, "May use, keep or leave out", self._next_wish, "Space")

    def _badge(self, entry: Entry) -> str:
        wish = self._wish_for(entry)
        return "" if wish is Wish.MAY_USE else wish.label

    def _wish_for(self, entry: Entry | None) -> Wish:
        return Wish.of(self._workspace.loadout.character.tailor, entry.id if entry else "")

    def _next_wish(self) -> None:
        self._wish((self.switch.choice + 1) % len(_WISHES))

    def _wish(self, index: int) -> None:
        if isinstance(piece := self.browser.current, Piece):
            character.set_wish(self._workspace, piece, _WISHES[index])
            self._model.update_badges([piece.id])
        self._show_wish()

    def _clear(self) -> None:
        character.clear_wishes(self._workspace)
        self._model.update_badges()
        self._show_wish()

    def _show_wish(self) -> None:
        self.switch.show_choice(_WISHES.index(self._wish_for(self.browser.current)))
