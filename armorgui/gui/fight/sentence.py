"""The next attack, as a sentence to fill in."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.core.attack import BONUSES, Attack
from armorgui.gui.attack.form import ANYWHERE, WHERE, AttackForm
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.flow import GAP_DOWN, Flow
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.labels import label
from armorgui.text.fight import verb
from armorgui.text.pronouns import pronouns

_FIELDS = "weapon", *WHERE, ANYWHERE, "to_hit", "extra_damage", "powder", "flat_footed", *BONUSES
_WIDEST_NAME_LINES = 10


class Sentence(QWidget):
    """Who attacks whom, and with what. Its owner lays out the rest of the sentence, `details`."""

    def __init__(self, workspace: Workspace, change: Callable[..., None]) -> None:
        super().__init__()
        self._workspace = workspace
        self.attacker, self.target = PickBox({}), PickBox({})
        for name, box in (("Attacker", self.attacker), ("Target", self.target)):
            box.setAccessibleName(name)
            box.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToContents)
        self.target.setPlaceholderText("whom?")
        self.attacker.edited.connect(self._attacker_picked)
        self.target.edited.connect(self._target_picked)
        self.form = form = AttackForm(self, workspace, _FIELDS, change)
        assert form.weapon
        self._verb, self._with = label(), label()
        weapon = holder(row(self._with, (form.weapon, 1), spacing=6))
        opening = Flow(self.attacker, self._verb, self.target, weapon, stretchy=weapon, gap=6)
        opening.setObjectName("sentence")
        self.setLayout(column(opening))
        self.details = holder(column(Flow(*form.parts.values(), gap=10), None, spacing=0))
        self.details.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_attack(self, attack: Attack, *, rolled: bool) -> None:
        """Fill in the boxes. `rolled` says that the attack's place came by chance."""
        workspace, loadout = self._workspace, self._workspace.loadout
        attacker = next_attack.attacker(workspace)
        weapon = loadout.weapon(attack.weapon)
        facts, alone = loadout.rules.weapon_facts(weapon), len(workspace.campaign.members) == 1
        names: dict[object, str] = {each.key: each.title for each in workspace.campaign.here()}
        self.attacker.set_choices({None: "Someone"} | names)
        self.attacker.show_value(attacker.key if attacker else None)
        self.target.set_choices(names)
        self.target.show_value(workspace.member.key)
        for part in (self.attacker, self._verb, self.target):
            part.setVisible(not alone)
        for box in (self.attacker, self.target):
            box.setMaximumWidth(self.fontMetrics().height() * _WIDEST_NAME_LINES)
        self._verb.setText(verb(facts.shot))
        own = attacker is not None and weapon.id in attacker.character.weapons
        words = f"with {pronouns(attacker.character).their}" if attacker and own else "with"
        self._with.setText(f"{'Shot' if facts.shot else 'Attacked'} with" if alone else words)
        hidden, carried = (BONUSES, attacker.character.weapons) if attacker else ((), ())
        self.form.show_attack(attack, hidden=hidden, carried=carried, rolled=rolled)
        # As much room for a knife's few boxes as for a gun's, so that the rolls below stay put.
        line = self.form.editors["to_hit"].sizeHint().height()
        self.details.setMinimumHeight(2 * line + GAP_DOWN if "to_hit" in self.form.shown else 0)

    def _attacker_picked(self, key: int | None) -> None:
        member = None if key is None else self._workspace.campaign.member(key)
        next_attack.choose_attacker(self._workspace, member)

    def _target_picked(self, key: int) -> None:
        if member := self._workspace.campaign.member(key):
            next_attack.choose_target(self._workspace, member)
