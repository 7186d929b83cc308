"""What if's verdict: can one hit drop them, and how long do they last?"""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.endurance import (
    NEVER,
    attacks_text,
    attacks_to_down,
    lasts,
    lasts_longer,
    with_unit,
)
from armorgui.analysis.shot import Shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import Odds
from armorgui.core.values.numbers import percent
from armorgui.core.values.units import Units
from armorgui.text.answer import headline
from armorgui.text.pronouns import Pronouns, pronouns

_FEW_ATTACKS, _A_LONG_FIGHT = 5, 20


class Risk(Enum):
    LOW = auto()
    SOME = auto()
    HIGH = auto()


class Outlook(NamedTuple):
    risk: Risk
    verdict: str
    hits: str
    """How often it hits, and what hits do."""
    setback: str
    """What defeats the armor here, if anything does."""


def outlook(loadout: Loadout, attack: Attack, shot: Shot, units: Units) -> Outlook:
    person, left = pronouns(loadout.character), loadout.character.hit_points_left
    if not shot.attack_roll.hit_chance:
        return Outlook(Risk.LOW, headline(shot), shot.attack_roll.reason, "")
    hits = headline(shot)
    if roll := shot.attack_roll.summary:
        hits = f"It {roll} ({percent(shot.attack_roll.hit_chance)}). {hits}"
    if not left:
        verdict = f"{person.they.capitalize()} {'is' if person.s else 'are'} already down."
        return Outlook(Risk.HIGH, verdict, hits, "")
    attacks = attacks_to_down(shot, left)
    setback = _setback(loadout, attack, attacks, person, units)
    return Outlook(*_verdict(shot, attacks, left, person), hits, setback)


def _verdict(shot: Shot, attacks: float, left: int, person: Pronouns) -> tuple[Risk, str]:
    they, them, s = person.they, person.them, person.s
    if attacks == NEVER:
        return Risk.LOW, f"It cannot hurt {them}."
    # "Such", since the Lasts tile has another number, for a mix of attacks.
    lasting = f"last{s} {_about(attacks, left)}".replace(" attacks", " such attacks")
    kind = "hit" if shot.odds is shot.ordinary else "critical hit"
    drops = _chance_to_drop(shot.odds, left)
    if drops:
        how = f"Any {kind} drops" if drops == 1 else f"{percent(drops)} of {kind}s drop"
        return Risk.HIGH, f"{how} {them} at once. {they.capitalize()} {lasting}."
    lucky = _chance_to_drop(shot.critical, left)
    risk = Risk.SOME if lucky or attacks < _A_LONG_FIGHT else Risk.LOW
    verdict = f"{they.capitalize()} survive{s} any one hit, and {lasting}."
    if lucky:
        verdict = f"Only a critical can drop {them} at once. {they.capitalize()} {lasting}."
    return (Risk.HIGH if attacks < _FEW_ATTACKS else risk), verdict


def _chance_to_drop(odds: Odds, left: int) -> Fraction:
    return Fraction(
        sum(ways for each, ways in odds.ways.items() if each.damage >= left), odds.cases
    )


def _about(attacks: float, left: int) -> str:
    text = with_unit(attacks_text(attacks, left))
    return f"about {text}" if text[0].isdigit() and attacks != 1 else text


def _setback(
    loadout: Loadout, attack: Attack, attacks: float, person: Pronouns, units: Units
) -> str:
    setbacks = list(loadout.rules.setbacks(loadout, attack, units))
    sentences = [each.cause for each in setbacks]
    if len(setbacks) == 1 and setbacks[0].otherwise:
        when, outfit, milder = setbacks[0].otherwise
        if lasts_longer(otherwise := lasts(outfit, milder), attacks):
            lasting = _about(otherwise, loadout.character.hit_points_left)
            sentences.append(f"{when} {person.they} would last {lasting}.")
    return " ".join(sentences)
