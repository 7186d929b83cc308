"""The middle of the window: the mannequin beside its layers, the tiles, and what is stopped."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from armorgui.analysis.fixes import OfferedFix, offered_fixes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.gear.body import Facing
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.units import Units
from armorgui.gui.actions import dressing
from armorgui.gui.dress.outfit.figure_view import FigureView
from armorgui.gui.dress.outfit.notice import NoticeMark
from armorgui.gui.dress.outfit.problems import ProblemList
from armorgui.gui.dress.outfit.protection import ProtectionPanel
from armorgui.gui.dress.outfit.stats import StatsRow
from armorgui.gui.dress.outfit.view import OutfitView
from armorgui.gui.models.layers import LayersModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, is_cramped, row
from armorgui.gui.widgets.buttons import Switch
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import FittedLabel, heading
from armorgui.text.lasting import WORKING, lasts_stat

_FACINGS = list(Facing)
_LOWEST_LINES = 13
_Findings = tuple[Stat, list[OfferedFix | None]]


def _work_out(loadout: Loadout, units: Units) -> _Findings:
    return lasts_stat(loadout, units), offered_fixes(loadout)


class OutfitPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job = self.new_job()
        self.notice = NoticeMark()
        self.cut = Switch("Shown", ["Dressed", "Cut away"])
        self.facing = Switch("Seen from", [facing.capitalize() for facing in _FACINGS])
        self.figure = FigureView(workspace)
        self.layers = LayersModel(self)
        self.view = OutfitView(workspace, self.layers)
        self.problems = ProblemList(workspace)
        self.stats = StatsRow()
        self.protection = ProtectionPanel(workspace)

        title = holder(row(heading("Outfit"), self.notice, None, spacing=6))
        stand = holder(column((self.figure, 1), row(None, self.facing, None), spacing=3))
        caption = FittedLabel("caption", "Layers, outermost first")
        layers = column(caption, (self.view, 1000), self.problems, None, spacing=3)
        self._stand, self._list = stand, holder(layers)
        self._halves = row((stand, 42), (self._list, 58), spacing=6)
        for half in (stand, self._list):
            # So that nothing that is worn has a say in the room that either gets.
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            half.setMinimumWidth(1)
        self.setLayout(
            column(
                Flow(title, self.cut, stretchy=title),
                (self._halves, 1),
                self.stats,
                self.protection,
                spacing=6,
                margins=(10, 7, 10, 6),
            )
        )
        self.cut.picked.connect(lambda index: workspace.prefer(cut_away=bool(index)))
        self.facing.picked.connect(lambda index: workspace.ask(facing=_FACINGS[index]))
        self.figure.picked.connect(self._pick)
        for part in (self.figure, self.view, self.problems, self.notice, self.stats):
            part.pointed.connect(self._light)
        self.layers.wet_toggled.connect(partial(dressing.toggle_wet, workspace))
        self.problems.fixing.connect(self.view.setFocus)
        self._job.waiting.connect(lambda: self._show((WORKING, [])))

    def refresh(self) -> None:
        workspace = self.workspace
        self.cut.show_choice(workspace.preferences.cut_away)
        self.facing.show_choice(_FACINGS.index(workspace.attack.facing))
        self.figure.refresh()
        if self.unchanged(workspace.document.loadout, workspace.units, workspace.who):
            return
        self._light(())
        self.notice.show_notice(workspace.loadout.rules.notice(workspace.loadout))
        self.layers.set_outfit(workspace.loadout, workspace.units, workspace.who)
        self._job.calculate(partial(_work_out, workspace.loadout, workspace.units), self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the layers under the mannequin if the text is very large. The page then scrolls."""
        direction = QBoxLayout.Direction
        self._halves.setDirection(
            direction.TopToBottom if is_cramped(self) else direction.LeftToRight
        )
        for half in (self._stand, self._list):
            half.setMinimumHeight(self.fontMetrics().height() * _LOWEST_LINES)

    def _show(self, findings: _Findings) -> None:
        loadout, (lasts, fixes) = self.workspace.loadout, findings
        *own, weight, cost = stats(loadout, self.workspace.units)
        self.stats.show_stats([*own, lasts, weight, cost])
        self.problems.show_problems(loadout, fixes)

    def _pick(self, position: int) -> None:
        self.view.select(position)
        self.view.setFocus()

    def _light(self, positions: tuple[int, ...]) -> None:
        self.figure.light(positions)
        self.layers.set_lit(positions)
