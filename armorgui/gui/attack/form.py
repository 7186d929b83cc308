"""The boxes that describe an attack, each with the words that lead up to it in a sentence."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.attack import Attack, Powder, check_extra_damage
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.fields import field_specs
from armorgui.core.values.readers import DiceReader, Style
from armorgui.gui.look.text import tip
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import holder, row
from armorgui.gui.widgets.forms.choices import PickBox, TickBox
from armorgui.gui.widgets.forms.editors import Editor, editor_for, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import Label, label

PLACE = "place"
"""One choice for an attack's location and facing."""
WHERE = "range_ft", PLACE
ANYWHERE = "anywhere"
"""A further choice of place, where a form has this among its fields."""

_LEADS = {
    "range_ft": "at",
    PLACE: "in the",
    "to_hit": "To hit",
    "extra_damage": "Extra damage",
    "strength": "Their Strength",
    "attack_bonus": "Their attack bonus",
}
_NAMES = {
    PLACE: "Hit location",
    "to_hit": "Modifier to hit",
    "strength": "The attacker's Strength",
    "attack_bonus": "The attacker's attack bonus",
}
_TIPS = {
    "range_ft": "The distance to the attacker. You can type a unit too, such as 6 m.",
    "powder": "Loaded with smokeless powder, not black powder.",
    "critical": "Show the odds of a critical hit.",
    "flat_footed": "Caught unawares, and so without a bonus to Armor Class from Dexterity.",
    "strength": "The attacker's Strength modifier.",
    "attack_bonus": "What the attacker adds to the d20.",
    "to_hit": "A modifier for this attack only, such as −2 for cover.",
    "extra_damage": "A number or dice for this attack only, such as 2d6 for a sneak attack.",
}


class _ExtraDamageReader(DiceReader):
    def read(self, text: str, style: Style) -> Dice:
        return check_extra_damage(super().read(text, style))


class AttackForm(QObject):
    """Shows an attack and edits it. Its owner lays out the `parts` and the `weapon`."""

    fault_changed = Signal()

    def __init__(
        self,
        owner: QWidget,
        workspace: Workspace,
        fields: Sequence[str],
        change: Callable[..., None],
    ) -> None:
        """`fields` are what to ask for, `PLACE` or those of `Attack`, which `change` takes.

        Without "weapon" among them, a box shows if it bears on any weapon.
        """
        super().__init__(owner)
        self._workspace, self._change = workspace, change
        self._attack = workspace.attack
        self.editors: dict[str, Editor] = {}
        self.parts: dict[str, QWidget] = {}
        self._leads: dict[str, Label] = {}
        self._offers_anywhere = ANYWHERE in fields
        self.shown: set[str] = set()
        """The fields whose boxes bear on the attack."""
        self.weapon = WeaponBox(workspace, "Weapon") if "weapon" in fields else None
        if self.weapon:
            self.weapon.picked.connect(lambda weapon: change(weapon=weapon.id))
        # A whole question has an answer box in which to explain a mistake.
        explained_by = ExplainedBy.PANEL if self.weapon else ExplainedBy.BOX
        for name in fields:
            if name not in ("weapon", ANYWHERE):
                self._add(name, explained_by)

    @property
    def fault(self) -> str:
        """Why a box is refused. Meanwhile, any answer would be to a question no longer asked."""
        return first_fault(self.editors.values())

    def show_attack(
        self,
        attack: Attack,
        *,
        hidden: Collection[str] = (),
        carried: Sequence[str] = (),
        rolled: bool = False,
    ) -> None:
        """Fill in the boxes, and hide those that make no difference.

        `carried` heads the list of weapons. `rolled` says that the attack's place came by chance.
        """
        self._attack, loadout = attack, self._workspace.loadout
        rules, weapon = loadout.rules, loadout.weapon(attack.weapon)
        weapons = [weapon] if self.weapon else loadout.offered.weapons.values()
        used = {PLACE}.union(*map(rules.all_attack_options, weapons))
        facts = rules.weapon_facts(weapon)
        values = dict(attack) | {
            "powder": (attack.powder or facts.powder) is Powder.SMOKELESS,
            "range_ft": attack.distance(facts.range_increment_ft or 0),
        }
        if isinstance(box := self.editors.get(PLACE), PickBox):
            places = _places(loadout)
            box.set_choices(places | {ANYWHERE: "anywhere"} if self._offers_anywhere else places)
            values[PLACE] = attack.place if attack.place in places else (attack.location, None)
            lead = "rolled" if rolled else _LEADS[PLACE]
            if attack.anywhere and not rolled:
                values[PLACE], lead = ANYWHERE, "aimed"
            self._show_place_lead(lead)
        self.shown = used.intersection(self.editors).difference(hidden)
        for name, editor in self.editors.items():
            self.parts[name].setVisible(name in self.shown)
            show_value(editor, values[name], self._workspace.units)
        if self.weapon:
            self.weapon.show_weapon(weapon, carried)

    def start_choosing(self) -> None:
        """Open the list of weapons."""
        if self.weapon:
            self.weapon.setFocus()
            self.weapon.showPopup()

    def _show_place_lead(self, words: str) -> None:
        lead = self._leads[PLACE]
        lead.setText(words)
        if self._offers_anywhere:  # One width for all three, so that the box stays put.
            widths = map(lead.fontMetrics().horizontalAdvance, (_LEADS[PLACE], "aimed", "rolled"))
            lead.setFixedWidth(max(widths) + 1)

    def _add(self, name: str, explained_by: ExplainedBy) -> None:
        editor: Editor
        if name == PLACE:
            editor = PickBox({})
            editor.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToContents)
        elif name == "powder":
            editor = TickBox("Smokeless powder")
        elif name == "extra_damage":
            editor = FigureBox(_ExtraDamageReader(), explained_by, optional=True)
            editor.setAccessibleName(_LEADS[name])
            editor.setPlaceholderText("none")
        else:
            editor = editor_for(field_specs(Attack)[name], explained_by)
        set_tooltip(editor, tip(_TIPS.get(name, "")))
        if name in _NAMES:
            editor.setAccessibleName(_NAMES[name])
        editor.edited.connect(partial(self._edited, name))
        if isinstance(editor, FigureBox):
            editor.fault_changed.connect(self.fault_changed)
        self.editors[name] = self.parts[name] = editor
        if lead := _LEADS.get(name):
            words = self._leads[name] = label(lead, "" if name in WHERE else "note")
            self.parts[name] = holder(row(words, editor, spacing=6))

    def _edited(self, name: str, value: Any) -> None:
        if name == "powder":
            # With the weapon, since the one showing may only stand in for one from other rules.
            powder = Powder.SMOKELESS if value else Powder.BLACK
            self._change(weapon=self._attack.weapon, powder=powder)
        elif name == PLACE and value == ANYWHERE:
            self._change(anywhere=True, location=Location.TORSO, facing=Facing.FRONT)
        elif name == PLACE:
            location, facing = value
            self._change(anywhere=False, location=location, facing=facing or self._attack.facing)
        else:
            self._change(**{name: value})


def _places(loadout: Loadout) -> dict[object, str]:
    """Name each (location, facing) to choose from. The facing is None where both are alike."""
    places: dict[object, str] = {
        (Location.TORSO, Facing.FRONT): "chest",
        (Location.TORSO, Facing.BACK): "back",
    }
    for location in Location:
        if location is Location.TORSO:
            continue
        if len({loadout.layers_over(location, facing) for facing in Facing}) == 1:
            places[location, None] = location.label
        else:
            places |= {(location, side): f"{side} of the {location}" for side in Facing}
    return places
