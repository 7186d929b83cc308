"""The damage rule: dice and Strength, less each layer's DR, times the multipliers."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.dice.damage import damage_rolls, with_extra
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import AtLeast, Formula, Minus, Nonlethal, Plus, Times, Total
from armorgui.core.dice.outcome import STOPPED, Effect, Outcome
from armorgui.core.values.numbers import exact
from armorgui.rules.victorian.guards import guards
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.vests import Vest
from armorgui.rules.victorian.weapons import GUNS, MUSCLE_POWERED, DamageType

_IMPALING = 1.5
_BRUISE_ROLL = Roll("bruise", Dice.parse("1d4"), sizes=Effect.BRUISE)
_BRUISE = Outcome(Effect.BRUISE)


class Multiplier(NamedTuple):
    """A fraction as two integers, which hash and multiply several times faster."""

    numerator: int = 1
    denominator: int = 1

    def apply(self, damage: int) -> int:
        return damage * self.numerator // self.denominator


@lru_cache(maxsize=64)
def _multiplier(factor: float) -> Multiplier:
    return Multiplier(*exact(factor).as_integer_ratio())


class VictorianDefense(NamedTuple):
    damage: Dice
    strength: int
    outside: int
    """The DR met before a vest that stops bullets; all of it, if there is none."""
    vest: Vest | None
    inside: int
    by_type: Multiplier
    by_critical: Multiplier
    gets_through_as: Effect
    extra: Dice | None = None

    @property
    def rolls(self) -> tuple[Roll, ...]:
        damage = damage_rolls(self.damage, self.extra)
        if self.vest is None:
            return damage
        return *damage, Roll("vest", self.vest.dice), _BRUISE_ROLL

    def outcome(self, totals: tuple[int, ...], /) -> Outcome:
        rolled = totals[0] + totals[1] if self.extra else totals[0]
        left = at_the_vest = rolled + self.strength - self.outside
        if self.vest:
            left -= self.vest.reduction(totals[-1]) + self.inside
        if left > 0:
            return Outcome(self.gets_through_as, self.by_critical.apply(self.by_type.apply(left)))
        return _BRUISE if self.vest and at_the_vest > 0 else STOPPED

    def formula(self) -> Formula | Nonlethal:
        rolled = with_extra(Total(self.damage), self.extra)
        left: Formula = Plus(rolled, self.strength - self.outside - self.inside)
        if self.vest:
            left = Minus(left, self.vest.formula())
        left = Times(Times(AtLeast(left, 0), Fraction(*self.by_type)), Fraction(*self.by_critical))
        return Nonlethal(left) if self.gets_through_as is Effect.BRUISE else left


def defense(loadout: VictorianLoadout, attack: Attack) -> VictorianDefense:
    weapon, house_rules = loadout.weapon(attack.weapon), loadout.house_rules
    outside = inside = 0
    vest = None
    for guard in guards(loadout, attack):
        if guard.vest and weapon.kind in GUNS:
            vest = guard.vest
        elif vest:
            inside += guard.dr
        else:
            outside += guard.vest.reduction(guard.vest.dice.bonus) if guard.vest else guard.dr
    by_type = by_critical = _multiplier(1)
    if weapon.damage_type is DamageType.IMPALING:
        by_type = _multiplier(_IMPALING)
    elif weapon.damage_type is DamageType.CUTTING:
        by_type = _multiplier(house_rules.cutting_multiplier)
    if attack.critical:
        by_critical = _multiplier(house_rules.critical_multiplier)
    strength = attack.strength if weapon.kind in MUSCLE_POWERED else 0
    effect = Effect.BRUISE if weapon.nonlethal else Effect.WOUND
    return VictorianDefense(
        weapon.damage,
        strength,
        outside,
        vest,
        inside,
        by_type,
        by_critical,
        effect,
        attack.extra_damage,
    )
