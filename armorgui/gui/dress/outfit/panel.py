"""The middle of the window: the outfits, the figure and its layers, and what they stop."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from armorgui.analysis.fixes import OfferedFix, offered_fixes
from armorgui.core.campaign.stats import cost_stat, weight_stat
from armorgui.core.gear.body import Facing
from armorgui.core.gear.entries import Piece
from armorgui.gui.actions import dressing
from armorgui.gui.dress.outfit.figure_view import FigureView
from armorgui.gui.dress.outfit.layer_area import LayerArea
from armorgui.gui.dress.outfit.problems import ProblemList
from armorgui.gui.dress.outfit.protection import ProtectionPanel
from armorgui.gui.dress.outfit.stats import StatsRow
from armorgui.gui.dress.outfit.tabs import OutfitTabs
from armorgui.gui.dress.outfit.view import OutfitView
from armorgui.gui.look.painting import RIGHT
from armorgui.gui.look.text import tip
from armorgui.gui.models.layers import LayersModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, is_cramped, row, rule
from armorgui.gui.widgets.buttons import Switch
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import label
from armorgui.text.character import tile_stats

if TYPE_CHECKING:
    from armorgui.gui.dress.outfit.try_on import TryOnCard

_FACINGS = list(Facing)
_LOWEST_LINES = 13


class OutfitPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job = self.new_job()
        self.tabs = OutfitTabs(workspace)
        self.cut = Switch("Shown", ["Dressed", "Cut away"])
        self.facing = Switch("Seen from", [facing.capitalize() for facing in _FACINGS])
        self.figure = FigureView(workspace)
        self.layers = LayersModel(self)
        self.view = OutfitView(workspace, self.layers)
        self.problems = ProblemList(workspace)
        self.area = LayerArea(workspace, self.view, self.problems)
        self.totals = label(role="caption")
        self.stats = StatsRow()
        self.protection = ProtectionPanel(workspace)

        self.totals.setAlignment(RIGHT)
        self._halves = row((self.figure, 42), (self.area, 58), spacing=6)
        for half in (self.figure, self.area):
            # So that nothing that is worn has a say in the room that either gets.
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            half.setMinimumWidth(1)
        self.setLayout(
            column(
                column(self.tabs, rule(), spacing=0),
                (self._halves, 1),
                Flow(self.facing, self.cut, self.totals, stretchy=self.totals, gap=6),
                self.stats,
                self.protection,
                spacing=6,
                margins=(10, 0, 10, 6),
            )
        )

        self.cut.picked.connect(lambda index: workspace.prefer(cut_away=bool(index)))
        self.facing.picked.connect(lambda index: workspace.ask(facing=_FACINGS[index]))
        self.figure.picked.connect(self._pick)
        for part in (self.figure, self.view, self.problems, self.stats):
            part.pointed.connect(self._light)
        self.layers.wet_toggled.connect(partial(dressing.toggle_wet, workspace))
        self.problems.fixing.connect(self.view.setFocus)
        self._job.waiting.connect(lambda: self._show_problems([]))
        workspace.trying_on.connect(self._try_on)

    @cached_property
    def card(self) -> "TryOnCard":
        from armorgui.gui.dress.outfit.try_on import TryOnCard

        return TryOnCard(self.workspace, self.area)

    def refresh(self) -> None:
        workspace, loadout, units = self.workspace, self.workspace.loadout, self.workspace.units
        self.cut.show_choice(workspace.preferences.cut_away)
        self.facing.show_choice(_FACINGS.index(workspace.attack.facing))
        self.figure.refresh()
        if self.unchanged(workspace.document.loadout, units, workspace.who):
            return
        self._light(())
        self.layers.set_outfit(loadout, units, workspace.who)
        self.stats.show_stats(tile_stats(loadout))
        totals = [s for s in (weight_stat(loadout, units), cost_stat(loadout, units)) if s.value]
        self.totals.setText(" · ".join(stat.text for stat in totals))
        lines = (f"{stat.label}, {stat.note}. {'; '.join(stat.reasons)}" for stat in totals)
        set_tooltip(self.totals, tip(*lines))
        self._job.calculate(partial(offered_fixes, loadout), self._show_problems)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the layers under the mannequin if the text is very large. The page then scrolls."""
        direction = QBoxLayout.Direction
        self._halves.setDirection(
            direction.TopToBottom if is_cramped(self) else direction.LeftToRight
        )
        for half in (self.figure, self.area):
            half.setMinimumHeight(self.fontMetrics().height() * _LOWEST_LINES)

    def _show_problems(self, fixes: list[OfferedFix | None]) -> None:
        self.problems.show_problems(self.workspace.loadout, fixes)

    def _try_on(self, piece: Piece | None) -> None:
        if piece or "card" in vars(self):
            self.card.try_on(piece)

    def _pick(self, position: int) -> None:
        self.view.select(position)
        self.view.setFocus()

    def _light(self, positions: tuple[int, ...]) -> None:
        self.figure.light(positions)
        self.layers.set_lit(positions)
