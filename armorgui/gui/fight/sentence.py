"""The next attack, as a sentence to fill in."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.attack import Attack
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.fields import field_specs
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.panels.hit.attack_boxes import box_values, powder_for
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import PickBox, TickBox
from armorgui.gui.widgets.forms.editors import Editor, editor_for, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import heading, label
from armorgui.text.fight import possessive, verb

_WORDS = {
    "range_ft": "at",
    "location": "in the",
    "facing": "from the",
    "powder": "",
    "flat_footed": "",
    "attack_bonus": "Their attack bonus",
    "strength": "Their Strength",
}
_FROM_THE_ATTACKER = "attack_bonus", "strength"
_WIDEST_NAME_LINES = 10


class Sentence(QWidget):
    fault_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.attacker, self.target = PickBox({}), PickBox({})
        for name, box in (("Attacker", self.attacker), ("Target", self.target)):
            box.setAccessibleName(name)
            box.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToContents)
        self.attacker.edited.connect(self._attacker_picked)
        self.target.edited.connect(self._target_picked)
        self.weapon = WeaponBox(workspace, "Weapon")
        self.weapon.picked.connect(self._weapon_picked)
        self._verb, self._with = label(), label()
        weapon = holder(row(self._with, (self.weapon, 1), spacing=6))
        opening = Flow(self.attacker, self._verb, self.target, weapon, stretchy=weapon, gap=6)
        opening.setObjectName("sentence")
        self.editors: dict[str, Editor] = {}
        self._parts = {name: self._part(name, words) for name, words in _WORDS.items()}
        bonuses = [self._parts[name] for name in _FROM_THE_ATTACKER]
        rest = [part for part in self._parts.values() if part not in bonuses]
        # Beside the title, where their coming and going moves nothing.
        self._top = holder(row(heading("Next attack"), None, *bonuses))
        self.setLayout(column(self._top, opening, Flow(*rest), spacing=5))

    @property
    def fault(self) -> str:
        return first_fault(self.editors.values())

    def refresh(self) -> None:
        workspace, loadout = self._workspace, self._workspace.loadout
        attacker, attack = next_attack.attacker(workspace), next_attack.attack(workspace)
        weapon = loadout.weapon(attack.weapon)
        facts, alone = loadout.rules.weapon_facts(weapon), len(workspace.campaign.members) == 1
        names: dict[object, str] = {each.key: each.title for each in workspace.campaign.members}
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
        words = f"with {possessive(attacker.character)}" if attacker and own else "with"
        self._with.setText(f"{'Shot' if facts.shot else 'Attacked'} with" if alone else words)
        self.weapon.show_weapon(weapon, carried=attacker.character.weapons if attacker else ())
        used = {"location", "facing", *loadout.rules.attack_options(weapon)}
        used -= set(_FROM_THE_ATTACKER if attacker else ())
        self._top.setFixedHeight(self.editors["strength"].sizeHint().height())
        values = box_values(attack, facts)
        for name, editor in self.editors.items():
            self._parts[name].setVisible(name in used)
            show_value(editor, values[name], workspace.units)

    def start_choosing(self) -> None:
        self.weapon.setFocus()
        self.weapon.showPopup()

    def _part(self, name: str, words: str) -> QWidget:
        spec = field_specs(Attack)[name]
        editor = TickBox(spec.title) if name == "powder" else editor_for(spec, ExplainedBy.PANEL)
        self.editors[name] = editor
        editor.edited.connect(partial(self._edited, name))
        if isinstance(editor, FigureBox):
            editor.fault_changed.connect(self.fault_changed)
        role = "note" if name in _FROM_THE_ATTACKER else ""
        return holder(row(label(words, role), editor, spacing=6)) if words else editor

    def _attacker_picked(self, key: int | None) -> None:
        member = None if key is None else self._workspace.campaign.member(key)
        next_attack.choose_attacker(self._workspace, member)

    def _target_picked(self, key: int) -> None:
        if member := self._workspace.campaign.member(key):
            next_attack.choose_target(self._workspace, member)

    def _weapon_picked(self, weapon: Weapon) -> None:
        next_attack.change(self._workspace, weapon=weapon.id)

    def _edited(self, name: str, value: Any) -> None:
        workspace = self._workspace
        if name == "powder":
            # The weapon showing may only stand in for one from other rules.
            next_attack.change(
                workspace, weapon=next_attack.attack(workspace).weapon, powder=powder_for(value)
            )
        else:
            next_attack.change(workspace, **{name: value})
