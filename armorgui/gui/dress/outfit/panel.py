"""The middle of the window: figure, stats, layers and problems."""

from functools import partial

from armorgui.analysis.fixes import OfferedFix, offered_fixes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.gear.body import Facing
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.units import Units
from armorgui.gui.dress.outfit.figure_view import FigureView
from armorgui.gui.dress.outfit.notice import NoticeMark
from armorgui.gui.dress.outfit.problems import ProblemList
from armorgui.gui.dress.outfit.stats import StatsRow
from armorgui.gui.dress.outfit.view import OutfitView
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch
from armorgui.gui.widgets.text import heading, label
from armorgui.text.lasting import WORKING, lasts_stat

_FACINGS = list(Facing)
_Findings = tuple[Stat, list[OfferedFix | None]]


def _work_out(loadout: Loadout, units: Units) -> _Findings:
    return lasts_stat(loadout, units), offered_fixes(loadout)


class OutfitPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.facing = Switch("Seen from", [facing.capitalize() for facing in _FACINGS])
        self.notice = NoticeMark()
        self._job = self.new_job()
        self.figure = FigureView(workspace)
        self.stats = StatsRow()
        self.view = OutfitView(workspace)
        self.problems = ProblemList(workspace)
        self.setLayout(
            column(
                row(heading("Outfit"), self.notice, None, self.facing),
                (self.figure, 1),
                self.stats,
                label("Layers, outermost first", "heading"),
                self.view,
                self.problems,
                spacing=6,
                margins=(12, 7, 12, 10),
            )
        )
        self.facing.picked.connect(lambda index: workspace.ask(facing=_FACINGS[index]))
        self.figure.picked.connect(self._pick)
        self.problems.pointed.connect(self._light)
        self.notice.pointed.connect(self._light)
        self._job.waiting.connect(lambda: self._show((WORKING, [])))
        self.problems.fixing.connect(self.view.setFocus)

    def refresh(self) -> None:
        workspace = self.workspace
        self.facing.show_choice(_FACINGS.index(workspace.attack.facing))
        self.figure.update()
        if self.unchanged(workspace.document.loadout, workspace.units):
            return
        self._light(())
        self.notice.show_notice(workspace.loadout.rules.notice(workspace.loadout))
        self.view.refresh()
        self._job.start(partial(_work_out, workspace.loadout, workspace.units), self._show)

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
        self.view.painter.lit = positions
        self.view.viewport().update()
