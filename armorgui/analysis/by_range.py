"""How a weapon's damage to an outfit changes with range."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.shot import check_wearable
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import odds
from armorgui.core.gear.body import CLOTHING
from armorgui.core.values.units import DEFAULT_UNITS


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


def without_armor(loadout: Loadout) -> Loadout:
    """The same character in their clothing alone."""
    clothing = (layer for layer in loadout.layers if loadout.piece(layer.item).slot in CLOTHING)
    return replace(loadout, layers=tuple(clothing))
