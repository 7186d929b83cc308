"""An attack worked out from its rolls, as far as they have been made."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from armorgui.analysis.shot import Walk, check_wearable, walk
from armorgui.core.attack import Attack, HitDie
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Roll, due_rolls
from armorgui.core.errors import InputError
from armorgui.core.values.model import Choice
from armorgui.core.values.units import DEFAULT_UNITS, Units

TO_HIT, CONFIRMATION = "attack", "confirmation"


class Landing(Choice):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


class Resolution(NamedTuple):
    rolls: tuple[Roll, ...]
    """The rolls that the attack is known to need, in the order that they are made."""
    totals: Mapping[str, int]
    """The totals of the rolls that have been made, by name."""
    die: HitDie | None = None
    """None if no roll to hit is made."""
    landing: Landing | None = None
    """None until the roll to hit is settled."""
    hit: Walk | None = None
    """None for a miss, and until every roll is in."""

    @property
    def lands(self) -> bool:
        """Whether the attack is known to hit."""
        return self.landing in (Landing.HIT, Landing.CRITICAL)

    @property
    def missing(self) -> list[Roll]:
        return [roll for roll in self.rolls if roll.name not in self.totals]


def check_attack(target: Loadout, attack: Attack, units: Units) -> None:
    """Raise InputError if the outfit cannot be worn, or the target is out of range."""
    check_wearable(target)
    if not target.attack_roll(attack).hit_chance:
        weapon = target.weapon(attack.weapon)
        reach = target.rules.weapon_facts(weapon).reach_ft
        reaches = f" The {weapon.name} reaches {units.feet(reach)}." if reach else ""
        raise InputError(f"Out of range.{reaches}")


def every_roll(target: Loadout, attack: Attack) -> tuple[Roll, ...]:
    """Return every roll that the attack may call for."""
    die = target.attack_roll(attack).die
    return *(_rolls_to_hit(die) if die else ()), *target.defense(attack).rolls


def resolve_attack(
    target: Loadout,
    attack: Attack,
    totals: Mapping[str, int],
    declared_result: Landing | None = None,
    units: Units = DEFAULT_UNITS,
) -> Resolution:
    """Work out an attack from the totals so far, ignoring any that the dice cannot show.

    `declared_result` takes the place of the roll to hit.
    """
    check_attack(target, attack, units)
    die = None if declared_result else target.attack_roll(attack).die
    rolls, landing = _to_hit(die, totals) if die else ((), declared_result or Landing.HIT)
    if landing is Landing.MISS:
        return Resolution(rolls, _valid_totals(rolls, totals), die, landing)
    attack = attack.model_copy(update={"critical": landing is Landing.CRITICAL})
    hit = resolve_hit(target, attack, totals, units)
    known_totals = {**_valid_totals(rolls, totals), **hit.totals}
    return Resolution(
        (*rolls, *hit.rolls), known_totals, die, landing, hit.hit if landing else None
    )


def resolve_hit(
    target: Loadout, attack: Attack, totals: Mapping[str, int], units: Units = DEFAULT_UNITS
) -> Resolution:
    """Work out an attack that is known to hit, from the totals so far.

    Dice with only one total are not asked for, nor a bruise's dice until the hit is a bruise.
    """
    defense = target.defense(attack)
    asked = [roll for roll in defense.rolls if roll.dice.lowest < roll.dice.highest]
    rolls = tuple(roll for roll in asked if roll.sizes is None)
    known = {roll.name: roll.dice.lowest for roll in defense.rolls} | _valid_totals(
        tuple(asked), totals
    )
    if len(_valid_totals(rolls, totals)) == len(rolls):
        rolls += tuple(roll for roll in due_rolls(defense, known) if roll in asked)
    known_totals = _valid_totals(rolls, totals)
    hit = walk(target, attack, known, units).brief() if len(known_totals) == len(rolls) else None
    return Resolution(
        rolls, known_totals, None, Landing.CRITICAL if attack.critical else Landing.HIT, hit
    )


def roll_the_rest(
    target: Loadout,
    attack: Attack,
    totals: Mapping[str, int],
    rng: random.Random,
    declared_result: Landing | None = None,
) -> Mapping[str, int]:
    """Roll whatever the attack still needs, and return those totals with the given that count."""
    while missing := (so_far := resolve_attack(target, attack, totals, declared_result)).missing:
        totals = {**totals, missing[0].name: missing[0].dice.roll(rng)}
    return so_far.totals


def _rolls_to_hit(die: HitDie) -> tuple[Roll, ...]:
    return Roll(TO_HIT, die.dice), Roll(CONFIRMATION, die.dice)


def _to_hit(die: HitDie, totals: Mapping[str, int]) -> tuple[tuple[Roll, ...], Landing | None]:
    rolls = _rolls_to_hit(die)
    known_totals = _valid_totals(rolls, totals)
    if TO_HIT not in known_totals:
        return rolls[:1], None
    if not die.threatens(known_totals[TO_HIT]):
        return rolls[:1], Landing.HIT if die.hits(known_totals[TO_HIT]) else Landing.MISS
    if CONFIRMATION not in known_totals:
        return rolls, None
    return rolls, Landing.CRITICAL if die.hits(known_totals[CONFIRMATION]) else Landing.HIT


def _valid_totals(rolls: tuple[Roll, ...], totals: Mapping[str, int]) -> dict[str, int]:
    given = ((roll, totals[roll.name]) for roll in rolls if roll.name in totals)
    return {r.name: total for r, total in given if r.dice.lowest <= total <= r.dice.highest}
