"""A hit's damage as a formula for a dice roller, and as a line to paste in its chat."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.formula import Formula, Nonlethal
from armorgui.core.values.model import Choice
from armorgui.core.values.units import Units
from armorgui.sheets.macros import syntaxes
from armorgui.sheets.macros.simplify import tidy_formula
from armorgui.text.answer import question

# Beside letters and digits. Most other signs mean something in one chat or another.
_HARMLESS_SIGNS = ".,'’-+()"
# Avrae looks for these words anywhere in a command, and then rolls a d20 twice.
_ADVANTAGE = re.compile(r"\b(adv|dis)\b")


class Roller(Choice):
    AVRAE = "avrae"
    ROLL20 = "roll20"
    FOUNDRY = "foundry"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class _Chat(NamedTuple):
    syntax: syntaxes.Syntax
    command: str


_CHATS = {
    Roller.AVRAE: _Chat(syntaxes.Avrae(), "!roll {formula} {label}"),
    Roller.ROLL20: _Chat(syntaxes.Roll20(), "/roll {formula} {label}"),
    Roller.FOUNDRY: _Chat(syntaxes.Foundry(), "/roll {formula} # {label}"),
}


def formula(roller: Roller, defense: Defense, fixed: Mapping[str, int] | None = None) -> str | None:
    """Return the lethal damage as a formula, or None if the roller cannot express it.

    `fixed` has totals rolled at the table.
    """
    whole = defense.formula()
    return _written(roller, 0 if isinstance(whole, Nonlethal) else whole, defense, fixed or {})


def macro(roller: Roller, loadout: Loadout, attack: Attack, units: Units) -> str | None:
    """Return a chat command that rolls the damage that gets through, lethal or not.

    Return None if there is no formula, or the outfit cannot be worn.
    """
    if not loadout.legal:
        return None
    defense = loadout.defense(attack)
    kind, whole = "Lethal", defense.formula()
    if isinstance(whole, Nonlethal):
        kind, whole = "Nonlethal", whole.value
    if (text := _written(roller, whole, defense, {})) is None:
        return None
    return _CHATS[roller].command.format(formula=text, label=_label(kind, loadout, attack, units))


def _written(
    roller: Roller, whole: Formula | None, defense: Defense, fixed: Mapping[str, int]
) -> str | None:
    if whole is None:
        return None
    try:
        return _CHATS[roller].syntax.write(tidy_formula(whole, defense.rolls, fixed))
    except syntaxes.UnsayableError:
        return None


def _label(kind: str, loadout: Loadout, attack: Attack, units: Units) -> str:
    options = loadout.rules.attack_options(loadout.weapon(attack.weapon))
    twists = {
        "powder": attack.powder and f"{attack.powder} powder",
        "strength": attack.strength and f"their Strength {attack.strength:+d}",
        "extra_damage": attack.extra_damage and f"{attack.extra_damage} extra",
        "critical": attack.critical and "critical",
    }
    parts = [question(loadout, attack, units)]
    parts += [words for option, words in twists.items() if words and option in options]
    # The first word is ours, so that no roller can read a name as more of the formula.
    return _inert(f"{kind} damage to {loadout.title} from {', '.join(parts)}")


def _inert(text: str) -> str:
    kept = (
        char if unicodedata.category(char)[0] in "LMN" or char in _HARMLESS_SIGNS else " "
        for char in text
    )
    return _ADVANTAGE.sub(lambda word: word[0].capitalize(), " ".join("".join(kept).split()))
