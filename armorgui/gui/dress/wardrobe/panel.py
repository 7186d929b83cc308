"""The wardrobe's search box, list and preview, put together."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QSize

from armorgui.analysis.changes import preview
from armorgui.core import edits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Entry, Piece
from armorgui.core.ruleset.problem import full_slots
from armorgui.gui.dress.wardrobe.preview import PreviewBox
from armorgui.gui.dress.wardrobe.view import WardrobeView
from armorgui.gui.homebrew.entry_actions import EntryActions
from armorgui.gui.models.gear import GearFilter, GearModel, piece_rows
from armorgui.gui.panels.gear.search import SearchBox
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.labels import heading, label

_NARROWEST = 226
_MARKS = "≈\N{NO-BREAK SPACE}is our estimate."
_WORN = "There is no room for another. To take it off, click its × among the layers."
_HINT = "Point at a piece to see what it changes. Drag or double-click it to put it on."


class WardrobePanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._listed: object = None
        self._worn: Counter[str] = Counter()
        self._pieces = GearModel(self, self._badge)
        self.view = WardrobeView(workspace, GearFilter(self._pieces))
        self.search = SearchBox("Search the wardrobe", self.view, self.view.shown)
        self.preview = PreviewBox()
        self._job = self.new_job()
        self.legend = label(role="caption", wrap=True)
        top = column(heading("Wardrobe"), self.search, self.legend, spacing=5, margins=(6, 4, 6, 0))
        bottom = row(self.preview, margins=(4, 0, 4, 4))
        self.setLayout(column(top, (self.view, 1), bottom, spacing=6, margins=6))

        self.entry_actions = EntryActions(self.view, workspace, lambda: self.view.current_piece)
        self.view.pointed.connect(self._show_preview)
        workspace.created.connect(self._point_out)

    def minimumSizeHint(self) -> QSize:
        """Return a size that is wide enough for a piece's line of stats."""
        return QSize(_NARROWEST, super().minimumSizeHint().height())

    def refresh(self) -> None:
        new_rules = not self.unchanged(self.workspace.loadout.rules)
        if new_rules:
            self.legend.setText(f"{self.workspace.loadout.rules.legend} {_MARKS}".strip())
            self.search.clear()
            self.view.selectionModel().clear()
        self._list_the_pieces()
        if new_rules:
            self.view.scrollToTop()
        self.entry_actions.refresh()
        self._show_preview()

    def _list_the_pieces(self) -> None:
        loadout, units = self.workspace.loadout, self.workspace.units
        pieces = tuple(loadout.offered.pieces.values())
        if (listed := (pieces, loadout.rules, units)) != self._listed:
            self._listed = listed
            self._pieces.set_gear(piece_rows(loadout.rules, pieces), loadout.rules, units)
        before, self._worn = self._worn, Counter(layer.item for layer in loadout.layers)
        self._pieces.update_badges((before - self._worn) + (self._worn - before))

    def _badge(self, entry: Entry) -> str:
        count = self._worn[entry.id]
        return "" if not count else "worn" if count == 1 else f"worn ×{count}"

    def _point_out(self, entry: Entry) -> None:
        if isinstance(entry, Piece):
            self.search.clear()
            self.view.setCurrentIndex(self.view.shown.index_of(entry.id))
            self.view.setFocus()

    def _show_preview(self) -> None:
        self.workspace.trying_on.emit(self._try_on())

    def _try_on(self) -> Loadout | None:
        self._job.cancel()
        workspace, piece = self.workspace, self.view.pointed_at
        # While the rows are being replaced, the current one may be from other rules.
        if piece is None or workspace.loadout.gear.version_of(piece) != piece.as_saved:
            self.preview.show_preview("Try something on", remark=_HINT)
            return None
        worn = any(layer.item == piece.id for layer in workspace.loadout.layers)
        title = f"{'Another' if worn else 'With'} {piece.name}"
        try:
            after = workspace.tried(lambda loadout: edits.put_on(loadout, piece))
        except InputError as error:
            self.preview.show_preview(title, remark=str(error))
            return None
        if worn and any(full_slots([w for w in after.outfit if w.piece.slot is piece.slot])):
            self.preview.show_preview(f"{piece.name} is worn", remark=_WORN)
            return None
        self.preview.show_preview(title, remark="Working it out…")
        work = partial(preview, workspace.loadout, after, workspace.attack, workspace.units)
        self._job.calculate(work, partial(self.preview.show_preview, title))
        # A piece that was just put on is still pointed at, and the table must show it once.
        return after if after.legal and not worn else None
