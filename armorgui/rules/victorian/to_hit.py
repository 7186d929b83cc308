"""The d20 roll to hit."""

from fractions import Fraction
from functools import lru_cache

from armorgui.core.attack import Attack, AttackRoll, HitDie
from armorgui.core.dice.dice import Dice
from armorgui.core.values.numbers import signed, written
from armorgui.rules.victorian.armor_class import agility
from armorgui.rules.victorian.house_rules import VictorianLoadout

_D20 = Dice.parse("1d20")
_NATURALS = "A 1 always misses. A 20 always hits, and is critical if a second roll hits too."
_OUT_OF_RANGE = AttackRoll(
    Fraction(0),
    summary="out of range",
    reason="Guns and bows reach 10 range increments, and thrown weapons 5.",
)


def attack_roll(loadout: VictorianLoadout, attack: Attack) -> AttackRoll:
    weapon = loadout.weapon(attack.weapon)
    increments = 0
    if weapon.range_increment_ft:
        # Meters make inexact feet, and 30 m must still be three increments of 10 m.
        ratio = round(weapon.distance(attack) / weapon.range_increment_ft, 13)
        if ratio > weapon.most_increments:
            return _OUT_OF_RANGE
        increments = int(ratio)
    armor_class = agility(loadout, attack.flat_footed).armor_class
    return _roll(armor_class, attack.attack_bonus, -2 * increments)


@lru_cache(maxsize=1024)
def _roll(armor_class: int, bonus: int, range_penalty: int) -> AttackRoll:
    target = armor_class - bonus - range_penalty
    # A natural 1 misses and a natural 20 hits, whatever the numbers.
    needed = min(20, max(2, target))
    hit = Fraction(21 - needed, 20)
    for_range = f", {signed(range_penalty)} for range," if range_penalty else ""
    faces = "only a 20" if needed == 20 else f"{needed} or more"
    counting = f", counting {signed(range_penalty)} for the range" if range_penalty else ""
    return AttackRoll(
        hit_chance=hit,
        critical_chance=hit / 20,
        target=target,
        summary="hits only on a 20" if needed == 20 else f"hits on {needed} or more",
        reason=(
            f"d20 {signed(bonus)} attack bonus{for_range} must reach AC {written(armor_class)}. "
            f"{_NATURALS}"
        ),
        die=HitDie(
            _D20, needed, 20, bonus + range_penalty, f"AC {written(armor_class)}", _NATURALS
        ),
        needs=f"{faces} on a d20{counting}",
    )
