"""How a weapon's damage to an outfit, and how long the wearer lasts, change with range."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.endurance import lasts
from armorgui.analysis.shot import check_wearable
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import odds
from armorgui.core.gear.body import CLOTHING
from armorgui.core.values.units import DEFAULT_UNITS

_MOST_INCREMENTS = 20


class Stretch(NamedTuple):
    """The mean damage of a hit from one range on, until the next stretch begins."""

    from_ft: float
    mean_damage: Fraction


def damage_by_range(loadout: Loadout, attack: Attack) -> list[Stretch]:
    check_wearable(loadout)
    rules = loadout.rules
    starts = [0, *(change.feet for change in rules.range_breaks(loadout, attack, DEFAULT_UNITS))]
    attacks = (attack.model_copy(update={"range_ft": feet}) for feet in starts)
    return [
        Stretch(feet, odds(loadout.defense(there)).mean_damage)
        for feet, there in zip(starts, attacks, strict=True)
    ]


def attacks_by_range(loadout: Loadout, attack: Attack, end_ft: float) -> list[tuple[float, float]]:
    """Return (feet, attacks to down) for each range where the defense or roll to hit may change."""
    rules = loadout.rules
    increment = rules.weapon_facts(loadout.weapon(attack.weapon)).range_increment_ft or end_ft
    starts = {change.feet for change in rules.range_breaks(loadout, attack, DEFAULT_UNITS)}
    starts.update(increment * step for step in range(_MOST_INCREMENTS))
    return [
        (feet, lasts(loadout, attack.model_copy(update={"range_ft": feet})))
        for feet in sorted(starts)
        if feet < end_ft
    ]


def without_armor(loadout: Loadout) -> Loadout:
    """The same character in their clothing alone."""
    clothing = (layer for layer in loadout.layers if loadout.piece(layer.item).slot in CLOTHING)
    return replace(loadout, layers=tuple(clothing))
