"""Bullet-resistant vests: what they work against, and how much they stop."""

from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import Formula, Times, Total
from armorgui.rules.victorian.bores import bore_of_gauge
from armorgui.rules.victorian.house_rules import VictorianHouseRules
from armorgui.rules.victorian.weapons import Ammunition, VictorianWeapon

_LARGEST_PISTOL = 0.45
_LARGEST_SHOT = bore_of_gauge(12)


class Works(Enum):
    AT_EVERY_RANGE = auto()
    BEYOND_POINT_BLANK = auto()
    NEVER = auto()


def where_it_works(gun: VictorianWeapon) -> Works:
    match gun.ammunition:
        case Ammunition.LIGHT_PISTOL:
            return Works.AT_EVERY_RANGE
        case Ammunition.PISTOL if gun.bore <= _LARGEST_PISTOL:
            return Works.BEYOND_POINT_BLANK
        case Ammunition.SHOT if gun.bore <= _LARGEST_SHOT:
            return Works.BEYOND_POINT_BLANK
        case _:
            return Works.NEVER


def point_blank_ft(gun: VictorianWeapon, house_rules: VictorianHouseRules) -> float:
    """Return the range in feet below which a shot from this gun is at point blank."""
    if house_rules.point_blank_ft is not None:
        return house_rules.point_blank_ft
    return gun.range_increment_ft or 0


class Vest(NamedTuple):
    """One vest against one attack. A fixed DR is dice with nothing to roll."""

    dice: Dice
    doubled: bool = False
    smokeless: bool = False
    wet: bool = False

    def reduction(self, total: int) -> int:
        if self.doubled:
            total += (total + 1) // 2
        if self.smokeless:
            total //= 2
        if self.wet:
            total //= 2
        return total

    def formula(self) -> Formula:
        if not self.dice.groups:
            return self.reduction(max(0, self.dice.bonus))
        value: Formula = Total(self.dice)
        if self.doubled:
            value = Times(value, Fraction(3, 2), round_up=True)
        if halvings := self.smokeless + self.wet:
            value = Times(value, Fraction(1, 2**halvings))
        return value


@lru_cache(maxsize=1024)
def mean_reduction(vest: Vest) -> Fraction:
    weights = vest.dice.weights()
    stopped = sum(vest.reduction(max(0, total)) * ways for total, ways in weights)
    return Fraction(stopped, sum(ways for _, ways in weights))
