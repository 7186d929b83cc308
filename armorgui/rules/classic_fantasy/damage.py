"""The damage rule: a blade or hammer does what is left over; a point does all or nothing."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.dice.damage import damage_rolls, extra_step, with_extra
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import AtLeast, Formula, Plus, Product, Reaches, Total
from armorgui.core.dice.outcome import STOPPED, Effect, Outcome, Step
from armorgui.core.gear.body import CLOTHING
from armorgui.core.values.numbers import signed, written
from armorgui.rules.classic_fantasy.gear import RESISTANCES, FantasyLoadout, Shape


class FantasyDefense(NamedTuple):
    roll: Dice
    margin: int
    """Strength and the weapon's levels, less the resistance."""
    piercing_damage: int | None
    extra: Dice | None = None
    """It adds to a blow's force, but only to the wound of a point that gets through."""

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return damage_rolls(self.roll, self.extra)

    def outcome(self, totals: tuple[int, ...], /) -> Outcome:
        over, extra = totals[0] + self.margin, totals[1] if self.extra else 0
        damage = over + extra
        if self.piercing_damage is not None:
            damage = self.piercing_damage + extra if over >= 0 and self.piercing_damage else 0
        return Outcome(Effect.WOUND, damage) if damage > 0 else STOPPED

    def formula(self) -> Formula:
        if self.piercing_damage is None:
            return AtLeast(Plus(with_extra(Total(self.roll), self.extra), self.margin), 0)
        wound = with_extra(self.piercing_damage, self.extra) if self.piercing_damage else 0
        return Product(Reaches(Total(self.roll), -self.margin), wound)


def defense(loadout: FantasyLoadout, attack: Attack) -> FantasyDefense:
    weapon = loadout.weapon(attack.weapon)
    resistance = sum([worn.piece.resistance(weapon.shape) for _, worn in loadout.covering(attack)])
    return FantasyDefense(
        roll=loadout.house_rules.roll,
        margin=attack.strength + sum(weapon.levels.values()) - resistance,
        piercing_damage=weapon.damage_level if weapon.shape is Shape.PIERCING else None,
        extra=attack.extra_damage,
    )


def steps(loadout: FantasyLoadout, attack: Attack, totals: Mapping[str, int]) -> Iterator[Step]:
    weapon, mark = loadout.weapon(attack.weapon), loadout.rules.catalog.mark
    source = loadout.house_rules.source("roll")
    force = totals["damage"]
    yield Step("The roll", f"rolled on {source.mark(str(loadout.house_rules.roll))}", "", force)
    for field, level in weapon.levels.items():
        force += level
        reason = f"{field.replace('_', ' ')} {mark(level, weapon, field)}"
        yield Step(weapon.name, reason, signed(level), force, needless=not level)
    if (extra := attack.extra_damage) and weapon.shape is not Shape.PIERCING:
        yield (step := extra_step(extra, totals, force))
        force = step.left
    if attack.strength:
        force += attack.strength
        yield Step("Strength", "the attacker's modifier", signed(attack.strength), max(0, force))
    field, resistance = RESISTANCES[weapon.shape], 0
    for layer, (piece, _) in loadout.covering(attack):
        value = piece.resistance(weapon.shape)
        resistance += value
        reason = f"{field.replace('_', ' ')} {mark(value, piece, field)}"
        left, needless = max(0, force - resistance), piece.slot in CLOTHING and not value
        yield Step(piece.name, reason, written(-value), left, layer, needless=needless)
    if weapon.shape is Shape.PIERCING:
        damage = (weapon.damage_level or 0) if force >= resistance else 0
        if force >= resistance:
            name, reason = (
                "Pierces",
                f"{force} is enough against resistance {resistance}, so it does its full damage",
            )
        else:
            name, reason = (
                "Turned aside",
                f"{written(force)} is not enough against resistance {resistance}",
            )
        yield Step(name, reason, f"={damage}", damage)
        if extra and damage:
            yield extra_step(extra, totals, damage)
