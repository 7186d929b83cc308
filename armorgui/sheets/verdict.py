"""One sentence on what an outfit stops and what it does not, worked out from the damage rule.

It names the hardest-hitting weapon that is stopped at least half of the time, and the one that is
stopped least often. A hit is stopped if it does not wound, though it may still bruise.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import odds
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import ARMOR, Facing, Location, Place
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.numbers import percent
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed
from armorgui.core.work import checkpoint
from armorgui.text.pronouns import pronouns

_HALF = Fraction(1, 2)
# The sentence is about the first of these that has armor over it.
_PLACES: dict[Place, str] = {
    (Location.TORSO, Facing.FRONT): "chest",
    (Location.HEAD, Facing.FRONT): "head",
    (Location.ARMS, Facing.FRONT): "arms",
    (Location.LEGS, Facing.FRONT): "legs",
}


class _Trial(NamedTuple):
    """How one weapon fares against the armor."""

    name: str
    stopped: Fraction
    only_from: str
    """The range from which `stopped` holds, or "" if it holds at any."""
    power: Fraction
    """Its mean damage to someone who wears nothing."""
    still_hurts: bool
    """A hit that is stopped can cost hit points all the same."""

    @property
    def how_often(self) -> str:
        often = "every time" if self.stopped == 1 else f"{percent(self.stopped)} of the time"
        return often + self.where

    @property
    def where(self) -> str:
        return self.only_from and f" at {self.only_from} or more"


def verdict(loadout: Loadout, units: Units) -> str:
    """Say what a legal outfit stops of ordinary hits with no Strength bonus, and what it misses."""
    armor = [worn.piece for worn in loadout.outfit if worn.piece.slot in ARMOR]
    place = next((each for each in _PLACES if any(p.protects(*each) for p in armor)), None)
    if place is None:
        return "No armor at all, so it is best not to be hit."
    their = pronouns(loadout.character).their
    opening = f"Over the {_PLACES[place]}, {their} armor"
    if not (trials := list(_trials(loadout, place, units))):
        return f"{their.capitalize()} armor covers the {_PLACES[place]}."
    best = max(trials, key=lambda each: (min(each.stopped, _HALF), each.power))
    worst = min(trials, key=lambda each: (each.stopped, bool(each.only_from), each.power))
    if not best.stopped:
        return f"{opening} never stops a hit outright, even from {worst.name}{worst.where}."
    bare = [part for part in Location if not any(part in piece.covers for piece in armor)]
    if not worst.stopped:
        but = f", but never {worst.name}{worst.where}"
    elif worst.stopped < min(best.stopped, _HALF):
        but = f", but {worst.name} only {worst.how_often}"
    else:
        but = f", but does not cover the {listed(bare, 'or')}" if bare else ""
    hurts = " Even a stopped hit can hurt." if best.still_hurts else ""
    return f"{opening} stops {best.name} {best.how_often}{but}.{hurts}"


def _trials(loadout: Loadout, place: Place, units: Units) -> Iterator[_Trial]:
    rules, naked = loadout.rules, replace(loadout, layers=())
    for weapon in _weapons(loadout):
        checkpoint()
        attack = Attack(weapon=weapon.id, location=place[0], facing=place[1], range_ft=0)
        unarmored = odds(naked.defense(attack))
        if unarmored.chance(Effect.WOUND) <= _HALF:  # Armor gets no credit for stopping a fist.
            continue
        reach = rules.weapon_facts(weapon).reach_ft
        breaks = [
            each
            for each in rules.range_breaks(loadout, attack, units)
            if reach is None or each.feet <= reach
        ]
        *nearer, farthest = (
            odds(loadout.defense(attack.but(range_ft=feet)))
            for feet in (0, *(each.feet for each in breaks))
        )
        wounds = farthest.chance(Effect.WOUND)
        range_matters = any(each.chance(Effect.WOUND) != wounds for each in nearer)
        yield _Trial(
            _in_a_sentence(loadout, weapon),
            1 - wounds,
            breaks[-1].distance if range_matters else "",
            unarmored.mean_damage,
            any(each.damage and each.effect is not Effect.WOUND for each in farthest.ways),
        )


def _weapons(loadout: Loadout) -> list[Weapon]:
    """Return the setting's weapons that armor bears on, and no homebrew but what is carried."""
    private = {*loadout.withheld, *loadout.custom.weapons, *loadout.not_in_setting}
    private -= set(loadout.character.weapons)
    weapons = [weapon for id_, weapon in loadout.gear.weapons.items() if id_ not in private]
    # A rule system need not give its weapons rows.
    return [each for each in weapons if loadout.rules.weapon_facts(each).protection_row] or weapons


def _in_a_sentence(loadout: Loadout, weapon: Weapon) -> str:
    """Return "the knife", but "the Martini-Henry rifle", and a homebrew name as it was typed."""
    is_common_noun = weapon.id not in loadout.custom.weapons and weapon.name[1:].islower()
    return f"the {weapon.name.lower() if is_common_noun else weapon.name}"
