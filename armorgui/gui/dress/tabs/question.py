"""The attack being asked about, as a sentence to fill in. Several tabs show all or part of it."""

from collections.abc import Sequence

from armorgui.core.gear.entries import Weapon
from armorgui.gui.attack.form import BONUSES, TICKS, WHERE, AttackForm
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import label

_WHOLE = "weapon", *WHERE, *TICKS, *BONUSES


class QuestionBar(Panel):
    def __init__(self, workspace: Workspace, fields: Sequence[str] = _WHOLE) -> None:
        super().__init__(workspace)
        self.form = form = AttackForm(self, workspace, fields, workspace.ask)
        where = [part for name, part in form.parts.items() if name in WHERE]
        options = [part for name, part in form.parts.items() if name not in WHERE]
        if form.weapon is None:
            self.setLayout(column(Flow(label("Hit"), *where, *options)))
            return
        self._verb, self._summary = label(), label(role="note")
        opening = holder(row(self._verb, (form.weapon, 1), spacing=6))
        first = Flow(opening, *where, stretchy=opening, gap=6)
        second = Flow(self._summary, *options, stretchy=self._summary, optional=self._summary)
        self.setLayout(column(first, second, spacing=5))
        workspace.created.connect(self._try_out)

    def refresh(self) -> None:
        workspace, loadout, form = self.workspace, self.workspace.loadout, self.form
        gear = loadout.house_rules, loadout.custom, loadout.offered.weapons
        if (
            self.unchanged(workspace.attack, loadout.rules, gear, workspace.units)
            and not form.fault
        ):
            return
        form.show_attack(workspace.attack)
        if form.weapon:
            facts = loadout.rules.weapon_facts(workspace.weapon)
            self._verb.setText("Shot with" if facts.shot else "Hit with")
            self._summary.setText(facts.summary)
            set_tooltip(self._summary, form.weapon.toolTip())

    def _try_out(self, entry: object) -> None:
        if isinstance(entry, Weapon):
            self.workspace.ask(weapon=entry.id)
