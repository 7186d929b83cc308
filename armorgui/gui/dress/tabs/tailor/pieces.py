"""Choosing the pieces that the tailor must keep or leave out."""

from PySide6.QtWidgets import QDialog, QWidget

from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Entry
from armorgui.core.values.model import Choice
from armorgui.gui.panels.gear.browser import GearBrowser
from armorgui.gui.panels.gear.model import grouped
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch, button, list_action


class Wish(Choice):
    MAY_USE = "may-use"
    KEEP = "keep"
    LEAVE_OUT = "leave-out"


_WISHES = list(Wish)


class PiecesDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, wishes: dict[str, Wish]) -> None:
        """Changes `wishes` in place."""
        super().__init__(parent)
        self._wishes = wishes
        self.setWindowTitle("Pieces to keep or leave out")
        self.browser = GearBrowser(workspace, "Armor", self._badge)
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
        armor = (piece for piece in loadout.gear.pieces.values() if piece.slot in ARMOR)
        self.browser.view.selectionModel().currentChanged.connect(self._show_wish)
        self.browser.show_rows(grouped((loadout.rules.piece_group(p), p) for p in armor))
        self.browser.view.doubleClicked.connect(self._next_wish)
        self.switch.picked.connect(self._wish)
        list_action(self.browser.view, "May use, keep or leave out", self._next_wish, "Space")

    def _badge(self, entry: Entry) -> str:
        return self._wishes[entry.id].label if entry.id in self._wishes else ""

    def _next_wish(self) -> None:
        self._wish((self.switch.choice + 1) % len(_WISHES))

    def _wish(self, index: int) -> None:
        if entry := self.browser.current:
            self._wishes[entry.id] = _WISHES[index]
            if _WISHES[index] is Wish.MAY_USE:
                del self._wishes[entry.id]
        self._show_wish()

    def _clear(self) -> None:
        self._wishes.clear()
        self._show_wish()

    def _show_wish(self) -> None:
        entry = self.browser.current
        wish = self._wishes.get(entry.id, Wish.MAY_USE) if entry else Wish.MAY_USE
        self.switch.show_choice(_WISHES.index(wish))
        self.browser.view.viewport().update()
