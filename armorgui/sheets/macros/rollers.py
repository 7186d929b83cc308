"""A hit's lethal damage as a formula for a dice roller, and as a line to paste in its chat."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Defense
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
    """None where the roller's syntax cannot say it. `fixed` has totals rolled at the table."""
    tidy = tidy_formula(defense, fixed or {})
    try:
        return None if tidy is None else _CHATS[roller].syntax.write(tidy)
    except syntaxes.UnsayableError:
        return None


def macro(roller: Roller, loadout: Loadout, attack: Attack, units: Units) -> str | None:
    """None where there is no formula, or the outfit cannot be worn."""
    text = formula(roller, loadout.rules.defense(loadout, attack)) if loadout.legal else None
    if text is None:
        return None
    return _CHATS[roller].command.format(formula=text, label=_label(loadout, attack, units))


def _label(loadout: Loadout, attack: Attack, units: Units) -> str:
    options = loadout.rules.attack_options(loadout.weapon(attack.weapon))
    twists = {
        "powder": attack.powder and f"{attack.powder} powder",
        "strength": attack.strength and f"Strength {attack.strength:+d}",
        "critical": attack.critical and "critical",
    }
    parts = [question(loadout, attack, units)]
    parts += [words for option, words in twists.items() if words and option in options]
    # The first word is ours, so that no roller can read a name as more of the formula.
    return _inert(f"Lethal damage to {loadout.title} from {', '.join(parts)}")


def _inert(text: str) -> str:
    kept = (
        char if unicodedata.category(char)[0] in "LMN" or char in _HARMLESS_SIGNS else " "
        for char in text
    )
    return _ADVANTAGE.sub(lambda word: word[0].capitalize(), " ".join("".join(kept).split()))
