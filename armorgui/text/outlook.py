"""The verdict on one attack: how many hits drop them, how often it hits, and any setback."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.endurance import NEVER, hits_to_down, lasts_longer, rounded, with_unit
from armorgui.analysis.shot import Shot, shot, weapon_at_range
from armorgui.analysis.threats import Danger, ThreatGrid
from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import Odds
from armorgui.core.values.numbers import percent, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized
from armorgui.text.answer import headline
from armorgui.text.pronouns import pronouns

_FEW_HITS = 3.5
_TWO_OR_THREE = 2.15, 2.85
"""A mean between these is too far from either number to be called about that."""
_A_MILLION = 1_000_000


class Risk(Enum):
    LOW = auto()
    SOME = auto()
    HIGH = auto()


class Outlook(NamedTuple):
    risk: Risk
    verdict: str
    reason: str
    """How often it hits and why. Where every attack hits, what hits do."""
    setback: str = ""
    """What defeats the armor here, or else what would at a closer range."""


def outlook(
    loadout: Loadout, attack: Attack, result: Shot, units: Units, *, by_name: bool = False
) -> Outlook:
    """Word the verdict, from the hit points left. `by_name` names the target in its first line."""
    roll, left = result.attack_roll, loadout.character.hit_points_left
    risk, words = verdict(loadout, result, by_name=by_name)
    if not roll.hit_chance:
        return Outlook(risk, words, roll.reason)
    hits = hits_to_down(result, left)
    if hits == NEVER:
        return Outlook(risk, words, headline(result))
    fired = loadout.rules.weapon_facts(loadout.weapon(attack.weapon)).shot
    reason = how_often(roll, fired) or headline(result)
    if not left:
        return Outlook(risk, words, reason)
    drops = _chance_to_drop(result.odds, left)
    if result.odds is not result.ordinary:
        reason = reason if drops else f"Not even a critical does it at once. {reason}"
    elif drops and round(hits) > 1:
        reason = f"On average it takes {_hits(hits)}. {reason}"
    setback = _setback(loadout, attack, hits, units) or _closer(loadout, attack, hits, units)
    return Outlook(risk, words, reason, setback)


def verdict(loadout: Loadout, result: Shot, *, by_name: bool = False) -> tuple[Risk, str]:
    """Say how many hits drop the character, such as "It takes about 7 hits to drop her."."""
    person, left = pronouns(loadout.character), loadout.character.hit_points_left
    them = loadout.title if by_name else person.them
    if not result.attack_roll.hit_chance:
        return Risk.LOW, headline(result)
    if not left:
        they_are = f"{them} is" if by_name else f"{person.they.capitalize()} {person.are}"
        return Risk.HIGH, f"{they_are} already down."
    if (hits := hits_to_down(result, left)) == NEVER:
        return Risk.LOW, f"It cannot hurt {them}."
    kind = "hit" if result.odds is result.ordinary else "critical hit"
    if at_once := _at_once(kind, result.odds, left, them):
        return Risk.HIGH, f"{capitalized(at_once)}."
    if rounded(hits) < _FEW_HITS:
        return Risk.SOME, f"{capitalized(_hits(hits))} drop {them}."
    if _chance_to_drop(result.critical, left):
        return Risk.SOME, f"It takes {_hits(hits)} to drop {them}, but one critical can."
    return Risk.LOW, f"It takes {_hits(hits)} to drop {them}."


def how_often(roll: AttackRoll, fired: bool) -> str:
    """Say how often an attack hits, and why. It is empty where there is no roll to hit."""
    if not roll.summary:
        return ""
    share = "Half the" if roll.hit_chance == Fraction(1, 2) else f"{percent(roll.hit_chance)} of"
    needs = roll.needs or f"it {roll.summary}"
    return f"{share} {'shots' if fired else 'attacks'} hit: {needs}."


def worst_threat(loadout: Loadout, grid: ThreatGrid, units: Units) -> Outlook:
    """Name the worst of the ticked threats, or of all weapons if none is, and give its verdict."""
    ticked = [row for row in grid.rows if row.weapon.id in loadout.threats]
    cells = [row.worst for row in ticked or grid.rows]
    worst = min(cells, key=lambda cell: rounded(cell.attacks_to_down), default=None)
    person = pronouns(loadout.character)
    among = f"{person.their} threats" if ticked else "these weapons"
    if worst is None or worst.attacks_to_down == NEVER:
        return Outlook(Risk.LOW, f"None of {among} can hurt {person.them} here.", "")
    risk, words = verdict(loadout, worst.shot)
    if loadout.character.is_down:
        return Outlook(Risk.HIGH, words, "")
    if worst.shot.attack_roll.hit_chance < 1:
        attacks = with_unit(worst.text(Danger.ATTACKS_TO_DOWN))
        words += f" With misses, {person.they} last{person.s} {attacks}."
    name = weapon_at_range(loadout, worst.attack, units)
    return Outlook(risk, f"Worst of {among}: {name}.", words)


def _chance_to_drop(odds: Odds, left: int) -> Fraction:
    return Fraction(
        sum(ways for each, ways in odds.ways.items() if each.damage >= left), odds.cases
    )


def _at_once(kind: str, odds: Odds, left: int, them: str) -> str:
    """Say whether one hit of this kind drops them. It is empty if none can."""
    if (drops := _chance_to_drop(odds, left)) == 1:
        return f"any {kind} drops {them}"
    return f"one {kind} can drop {them} ({percent(drops)})" if drops else ""


def _hits(hits: float) -> str:
    """Word a mean number of hits, to no more than two digits: "2 or 3 hits", "about 140 hits"."""
    if _TWO_OR_THREE[0] < hits < _TWO_OR_THREE[1]:
        return "2 or 3 hits"
    if hits > _A_MILLION:
        return "over a million hits"
    count = float(f"{int(rounded(hits) + 0.5):.2g}")
    return f"about {written(count)} hit{'' if count == 1 else 's'}"


def _setback(loadout: Loadout, attack: Attack, hits: float, units: Units) -> str:
    setbacks = list(loadout.rules.setbacks(loadout, attack, units))
    sentences = [each.cause for each in setbacks]
    if len(setbacks) == 1 and setbacks[0].otherwise:
        when, outfit, milder = setbacks[0].otherwise
        otherwise = hits_to_down(shot(outfit, milder), loadout.character.hit_points_left)
        if otherwise == NEVER:
            sentences.append(f"{when} it could not hurt {pronouns(loadout.character).them}.")
        elif lasts_longer(otherwise, hits) and _hits(otherwise) != _hits(hits):
            sentences.append(f"{when} it would take {_hits(otherwise)}.")
    return " ".join(sentences)


def _closer(loadout: Loadout, attack: Attack, hits: float, units: Units) -> str:
    """Warn of the next range inside which the armor fails."""
    rules, left = loadout.rules, loadout.character.hit_points_left
    increment = rules.weapon_facts(loadout.weapon(attack.weapon)).range_increment_ft
    feet = attack.distance(increment or 0)
    passed = [each for each in rules.range_breaks(loadout, attack, units) if each.feet <= feet]
    if not passed:
        return ""
    nearer = shot(loadout, attack.but(range_ft=passed[-2].feet if passed[1:] else 0))
    there, them = hits_to_down(nearer, left), pronouns(loadout.character).them
    warning = f"Closer than {passed[-1].distance} {passed[-1].nearer}"
    if not lasts_longer(hits, there):
        return f"{warning}."
    outcome = _at_once("hit", nearer.ordinary, left, them) or f"{_hits(there)} drop {them}"
    return f"{warning}, and {outcome}."
