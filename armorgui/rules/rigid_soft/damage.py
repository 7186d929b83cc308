"""The damage rule: damage less the armor value, or a point of buffeting through soft armor."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.dice.damage import damage_rolls, rolled_steps, with_extra
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import AtLeast, Formula, Outside, Plus, Reaches, Total
from armorgui.core.dice.outcome import STOPPED, Effect, Outcome, Step
from armorgui.core.gear.body import CLOTHING
from armorgui.core.values.numbers import written
from armorgui.rules.rigid_soft.gear import (
    Material,
    RigidSoftHouseRules,
    RigidSoftLoadout,
    RigidSoftPiece,
    Rounding,
)

_BUFFETING = Outcome(Effect.BUFFETING, 1)


class RigidSoftDefense(NamedTuple):
    damage: Dice
    strength: int
    armor_value: int
    impenetrable: bool
    """The armor value is above the weapon's maximum penetration."""
    soft: bool
    """Every covering piece is soft."""
    extra: Dice | None = None

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return damage_rolls(self.damage, self.extra)

    @property
    def buffets_from(self) -> int:
        """The least damage that buffets: above 0, and at least half of the armor value."""
        return max(1, (self.armor_value + 1) // 2)

    def outcome(self, totals: tuple[int, ...], /) -> Outcome:
        damage = sum(totals) + self.strength
        if damage > self.armor_value and not self.impenetrable:
            return Outcome(Effect.WOUND, damage - self.armor_value)
        return _BUFFETING if self.soft and damage >= self.buffets_from else STOPPED

    def formula(self) -> Formula:
        damage = Plus(with_extra(Total(self.damage), self.extra), self.strength)
        lowest = sum(max(0, roll.dice.lowest) for roll in self.rolls) + self.strength
        highest = sum(max(0, roll.dice.highest) for roll in self.rolls) + self.strength
        if not self.soft or not self.armor_value:
            return 0 if self.impenetrable else AtLeast(Plus(damage, -self.armor_value), 0)
        if self.impenetrable or highest <= self.armor_value + 1:
            return Reaches(damage, self.buffets_from)
        if lowest >= self.buffets_from:
            return AtLeast(Plus(damage, -self.armor_value), 1)
        # Nothing, then a run of 1s, then a rising wound. Flatten the run to 0 and lift it to 1.
        shift = self.armor_value + 1
        flattened = Outside(Plus(damage, -shift), self.buffets_from - shift, 0)
        return AtLeast(Plus(flattened, 1), 0)


def armor_value(piece: RigidSoftPiece, halves_woven: bool, house_rules: RigidSoftHouseRules) -> int:
    if halves_woven and piece.material is Material.WOVEN:
        return (piece.armor_value + (house_rules.woven_rounding is Rounding.UP)) // 2
    return piece.armor_value


def defense(loadout: RigidSoftLoadout, attack: Attack) -> RigidSoftDefense:
    weapon = loadout.weapon(attack.weapon)
    pieces = [worn.piece for _, worn in loadout.covering(attack)]
    total = sum([armor_value(piece, weapon.halves_woven, loadout.house_rules) for piece in pieces])
    limit = weapon.penetration
    return RigidSoftDefense(
        damage=weapon.damage,
        strength=attack.strength if weapon.uses_strength else 0,
        armor_value=total,
        impenetrable=limit is not None and total > limit,
        soft=all(piece.material is not Material.RIGID for piece in pieces),
        extra=attack.extra_damage,
    )


def steps(loadout: RigidSoftLoadout, attack: Attack, totals: Mapping[str, int]) -> Iterator[Step]:
    weapon, numbers = loadout.weapon(attack.weapon), defense(loadout, attack)
    mark = loadout.rules.catalog.mark
    dice = mark(weapon.damage, weapon, "damage")
    opening = rolled_steps(weapon.name, dice, totals, numbers.strength, numbers.extra)
    yield from opening
    left = damage = opening[-1].left
    for layer, (piece, _) in loadout.covering(attack):
        value = armor_value(piece, weapon.halves_woven, loadout.house_rules)
        reason = f"{piece.material}, AV {mark(piece.armor_value, piece, 'armor_value')}"
        if value != piece.armor_value:
            reason += f"; halved, rounded {loadout.house_rules.woven_rounding}"
        left = max(0, left - value)
        needless = piece.slot in CLOTHING and not piece.armor_value
        yield Step(piece.name, reason, written(-value), left, layer, needless=needless)
    armor = f"AV {numbers.armor_value}"
    if left and numbers.impenetrable:
        limit = mark(weapon.penetration, weapon, weapon.penetration_field)
        yield Step("Maximum penetration", f"{armor} is above its {limit}", written(-left), 0)
    effect = numbers.outcome(tuple(totals[roll.name] for roll in numbers.rolls)).effect
    if effect is Effect.BUFFETING:
        yield Step("Buffeting", f"all soft, and {damage} is at least half of {armor}", "+1", 1)
    elif effect is Effect.STOPPED and damage:
        why = f"{damage} is under half of {armor}" if numbers.soft else "rigid armor takes the blow"
        yield Step("No buffeting", why, "0", 0)
