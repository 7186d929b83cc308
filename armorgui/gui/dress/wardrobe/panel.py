"""The wardrobe's search box and list, put together."""

from functools import partial

from PySide6.QtCore import QSize

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.actions import character
from armorgui.gui.dress.wardrobe.view import WardrobeView
from armorgui.gui.homebrew.entry_actions import EntryActions
from armorgui.gui.models.gear import GearFilter
from armorgui.gui.models.wardrobe import WardrobeModel
from armorgui.gui.panels.gear.search import SearchBox
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column

_NARROWEST = 226


class WardrobePanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._pieces = WardrobeModel(self)
        self.view = WardrobeView(workspace, GearFilter(self._pieces))
        self.search = SearchBox("Search the wardrobe", self.view, self.view.shown)
        self.search.setPlaceholderText(self.search.accessibleName())
        top = column(self.search, margins=(4, 3, 4, 0))
        self.setLayout(column(top, (self.view, 1), spacing=1, margins=(4, 4, 4, 3)))

        self.entry_actions = EntryActions(self.view, workspace, lambda: self.view.current_piece)
        self.view.pointed.connect(self._try_on)
        self._pieces.owned_toggled.connect(partial(character.toggle_owned, workspace))
        workspace.created.connect(self._point_out)

    def minimumSizeHint(self) -> QSize:
        """Return a size that is wide enough for a piece's line of stats."""
        return QSize(_NARROWEST, super().minimumSizeHint().height())

    def refresh(self) -> None:
        new_rules = not self.unchanged(self.workspace.loadout.rules)
        if new_rules:
            self.search.clear()
            self.view.selectionModel().clear()
        self._pieces.set_loadout(self.workspace.loadout, self.workspace.units)
        if new_rules:
            self.view.scrollToTop()
        self.entry_actions.refresh()
        self._try_on()

    def _point_out(self, entry: Entry) -> None:
        if isinstance(entry, Piece):
            self.search.clear()
            self.view.setCurrentIndex(self.view.shown.index_of(entry.id))
            self.view.setFocus()

    def _try_on(self) -> None:
        self.workspace.trying_on.emit(self.view.pointed_at)
