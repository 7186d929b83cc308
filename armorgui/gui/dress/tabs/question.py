"""The attack being asked about, as a sentence to fill in. Several tabs show all or part of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from armorgui.core import edits
from armorgui.core.attack import BONUSES, Attack
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed
from armorgui.core.values.words import capitalized
from armorgui.gui.actions import character, dressing
from armorgui.gui.attack.form import WHERE, AttackForm
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.labels import label

_FOLDED = "attack_bonus", "strength", "critical", "flat_footed"
_WHOLE = "weapon", *WHERE, "powder", *_FOLDED
_BONUS_NAMES = {"attack_bonus": "attack bonus", "strength": "Strength"}


class QuestionBar(Panel):
    """The rarer options fold under a link, which names those that are in force."""

    def __init__(self, workspace: Workspace, fields: Sequence[str] = _WHOLE) -> None:
        super().__init__(workspace)
        self.form = form = AttackForm(self, workspace, fields, workspace.ask)
        self.wet = TickBox()
        set_tooltip(self.wet, tip("A wet vest stops less, and stays wet until you dry it."))
        self.wet.edited.connect(partial(dressing.soak_vests, workspace))
        self.more = quiet_button("", "Show or hide the rarer options", self._show_options)
        self.more.setCheckable(True)
        self.keep = quiet_button(
            "",
            "Save these bonuses as the usual ones, which the tailor and the wardrobe go by",
            self._keep_bonuses,
        )
        for link in (self.more, self.keep):
            link.setObjectName("link")

        where = [form.parts[name] for name in fields if name in WHERE]
        link_at_right = holder(row(None, self.more))
        ticks: list[QWidget] = [self.wet, *(form.parts[n] for n in fields if n == "powder")]
        if form.weapon is None:
            lines = [
                Flow(label("Hit"), *where, *ticks, link_at_right, stretchy=link_at_right, gap=5)
            ]
        else:
            self._verb = label()
            opening = holder(row(self._verb, (form.weapon, 1), spacing=6))
            lines = [
                Flow(opening, *where, stretchy=opening, gap=6),
                Flow(*ticks, link_at_right, stretchy=link_at_right, gap=14),
            ]
            workspace.created.connect(self._try_out)
        self._folded = Flow(*(form.parts[n] for n in fields if n in _FOLDED), self.keep, gap=12)
        self.setLayout(column(*lines, self._folded, spacing=5))

    def refresh(self) -> None:
        workspace, loadout, form = self.workspace, self.workspace.loadout, self.form
        gear = loadout.house_rules, loadout.custom, loadout.offered.weapons, loadout.layers
        inputs = workspace.attack, loadout.rules, gear, workspace.units, loadout.character.tailor
        if self.unchanged(*inputs) and not form.fault:
            return
        form.show_attack(workspace.attack)
        self._show_wet()
        self._show_options()
        if form.weapon:
            facts = loadout.rules.weapon_facts(workspace.weapon)
            self._verb.setText("Shot with" if facts.shot else "Hit with")

    def _show_wet(self) -> None:
        loadout = self.workspace.loadout
        wet = [loadout.layers[position].wet for position in edits.soakable(loadout)]
        several = "One vest is wet" if any(wet) and not all(wet) else "Vests are wet"
        self.wet.setText(several if len(wet) > 1 else "Vest is wet")
        self.wet.show_value(any(wet))
        self.wet.setVisible(bool(wet))

    def _show_options(self) -> None:
        attack, usual = self.workspace.attack, self.workspace.loadout.character.tailor
        used = [name for name in _FOLDED if name in self.form.shown]
        in_force, unusual = [], False
        for name in used:
            value = getattr(attack, name)
            if name not in BONUSES:
                in_force += [field_specs(Attack)[name].title.lower()] if value else []
            elif value != (saved := getattr(usual, name)):
                in_force.append(f"{_BONUS_NAMES[name]} {signed(value)} (usually {signed(saved)})")
                unusual = True
            elif value or name == "attack_bonus":
                in_force.append(f"{_BONUS_NAMES[name]} {signed(value)}")
        is_open, folds = self.more.isChecked(), len(used) > 1
        words = "Fewer options" if is_open else capitalized(", ".join([*in_force, "more"]))
        self.more.setText(words)
        self.more.setAccessibleName(words)
        self.more.setVisible(folds)
        saved_text = ", ".join(signed(getattr(usual, name)) for name in used if name in BONUSES)
        self.keep.setText(f"Make it the usual (now {saved_text})")
        self.keep.setVisible(unusual)
        self._folded.setVisible(is_open if folds else bool(used))

    def _keep_bonuses(self) -> None:
        names = [name for name in BONUSES if name in self.form.shown]
        self.form.editors[names[0]].setFocus()  # The link is about to go.
        bonuses = {name: getattr(self.workspace.attack, name) for name in names}
        character.set_threat_bonuses(self.workspace, bonuses)

    def _try_out(self, entry: object) -> None:
        if isinstance(entry, Weapon):
            self.workspace.ask(weapon=entry.id)
