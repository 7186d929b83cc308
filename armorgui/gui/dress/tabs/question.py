"""The question, as a sentence to fill in. Several tabs show all of it or a part."""

from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.attack import Attack
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.fields import field_specs
from armorgui.gui.look.text import tip
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.panels.hit.attack_boxes import box_values, powder_for
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.forms.editors import Editor, editor_for, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label

_SENTENCE = {"range_ft": "at", "location": "in the", "facing": ""}
_OPTIONS = {
    "powder": "",
    "critical": "",
    "flat_footed": "",
    "strength": "Their Strength",
    "attack_bonus": "Their attack bonus",
}
_NAMES = {"strength": "The attacker's Strength", "attack_bonus": "The attacker's attack bonus"}
_TIPS = {
    "range_ft": "The distance to the attacker. You can type a unit too, such as 6 m.",
    "powder": "Loaded with smokeless powder, not black powder.",
    "critical": "Show the odds of a critical hit.",
    "flat_footed": "Caught unawares, and so without a bonus to Armor Class from Dexterity.",
    "strength": "The attacker's Strength modifier.",
    "attack_bonus": "What the attacker adds to the d20.",
}


class QuestionBar(Panel):
    """With no `fields`, the whole question; else just those, as they bear on any weapon."""

    fault_changed = Signal()

    def __init__(self, workspace: Workspace, fields: Collection[str] = ()) -> None:
        super().__init__(workspace)
        self.editors: dict[str, Editor] = {}
        self._explained_by = ExplainedBy.BOX if fields else ExplainedBy.PANEL
        self._parts: dict[str, QWidget] = {}
        sentence, options = (
            [
                self._part(name, words)
                for name, words in parts.items()
                if not fields or name in fields
            ]
            for parts in (_SENTENCE, _OPTIONS)
        )
        self.weapon = None if fields else WeaponBox(workspace, "Weapon")
        if self.weapon is None:
            self.setLayout(column(Flow(*([label("Hit")] if sentence else []), *sentence, *options)))
            return
        self.weapon.picked.connect(self._try_out)
        workspace.created.connect(self._try_out)
        self._verb, self._figures = label(), label(role="note")
        opening = holder(row(self._verb, (self.weapon, 1), spacing=6))
        from_the = label("from the")
        first = Flow(
            opening,
            *sentence[:-1],
            from_the,
            sentence[-1],
            stretchy=opening,
            optional=from_the,
            gap=6,
        )
        self.setLayout(
            column(
                first,
                Flow(self._figures, *options, stretchy=self._figures, optional=self._figures),
                spacing=5,
            )
        )

    @property
    def fault(self) -> str:
        """While there is one, any answer would be to a question that is no longer asked."""
        return first_fault(self.editors.values())

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        attack, rules = workspace.attack, loadout.rules
        gear = loadout.house_rules, loadout.custom, loadout.offered.weapons
        if self.unchanged(attack, rules, gear, workspace.units) and not self.fault:
            return
        weapons = [workspace.weapon] if self.weapon else loadout.offered.weapons.values()
        used = {"location", "facing"}.union(*(rules.attack_options(each) for each in weapons))
        facts = rules.weapon_facts(workspace.weapon)
        values = box_values(attack, facts)
        for name, editor in self.editors.items():
            self._parts[name].setVisible(name in used)
            show_value(editor, values[name], workspace.units)
        if self.weapon:
            self.weapon.show_weapon(workspace.weapon)
            self._verb.setText("Shot with" if facts.shot else "Hit with")
            self._figures.setText(facts.summary)
            set_tooltip(self._figures, self.weapon.toolTip())

    def start_choosing(self) -> None:
        if self.weapon:
            self.weapon.setFocus()
            self.weapon.showPopup()

    def _try_out(self, entry: object) -> None:
        if isinstance(entry, Weapon):
            self.workspace.ask(weapon=entry.id)

    def _part(self, name: str, words: str) -> QWidget:
        spec = field_specs(Attack)[name]
        editor = TickBox(spec.title) if name == "powder" else editor_for(spec, self._explained_by)
        self.editors[name] = editor
        set_tooltip(editor, tip(_TIPS.get(name, "")))
        if name in _NAMES:
            editor.setAccessibleName(_NAMES[name])
        editor.edited.connect(partial(self._edited, name))
        if isinstance(editor, FigureBox):
            editor.fault_changed.connect(self.fault_changed)
        role = "note" if name in _OPTIONS else ""
        self._parts[name] = holder(row(label(words, role), editor, spacing=6)) if words else editor
        return self._parts[name]

    def _edited(self, name: str, value: Any) -> None:
        workspace = self.workspace
        if name == "powder":
            # The weapon showing may only stand in for one from other rules.
            workspace.ask(weapon=workspace.weapon.id, powder=powder_for(value))
        else:
            workspace.ask(**{name: value})
