"""One hit with known rolls, and its way through the layers."""

from armorgui.analysis.fight.rolls import Resolution, resolve_hit
from armorgui.gui.actions import fight
from armorgui.gui.attack.result import HitResult
from armorgui.gui.attack.totals import Totals
from armorgui.gui.look.text import with_keys
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce, set_tooltip
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import heading


class OneHit(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._resolution: Resolution | None = None
        title = heading("One hit")
        # From the left, so that a box which comes and goes moves no other.
        boxes = Flow(title, optional=title, gap=14)
        self.totals, self.result = Totals(boxes), HitResult()
        roll = button("Roll", self.totals.roll)
        set_tooltip(roll, with_keys("Roll the dice here", "Ctrl+R"))
        self.setLayout(column(row((boxes, 1), roll), (self.result, 1), spacing=4))

        self.totals.changed.connect(self._walk)
        self.totals.changed.connect(lambda: announce(self, self.result.verdict.text()))

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        if loadout.legal:
            self.totals.set_dice(loadout.defense(self.workspace.attack).rolls, middling=True)
        self._walk()
        if not self.unchanged(self.workspace.who):
            self._start_again()

    def apply(self) -> None:
        if self.isVisible() and self._resolution and self._resolution.hit:
            fight.apply_attack(self.workspace, self.workspace.attack, self._resolution)
            self.workspace.ask(critical=False)  # That was this hit's luck, not the next one's.
            self._start_again()

    def _start_again(self) -> None:
        if self.totals.has_focus():
            self.totals.start_typing()

    def _walk(self) -> None:
        workspace, loadout, self._resolution = self.workspace, self.workspace.loadout, None
        if not loadout.legal:
            return
        self._resolution = resolution = resolve_hit(
            loadout, workspace.attack, self.totals.typed, workspace.units
        )
        self.totals.show_only(resolution.rolls)
        if resolution.hit:
            self.result.show_hit(resolution.hit, loadout, workspace.weapon)
        else:
            wanted = f"Type the {resolution.missing[0].name} total."
            self.result.show_no_hit(self.totals.fault or wanted, "bad")
