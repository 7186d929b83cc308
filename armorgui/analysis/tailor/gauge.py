"""Damage by points and traits. The rules work out each figure once, on a real outfit."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from armorgui.analysis.shot import Shot, shot
from armorgui.analysis.tailor.brief import dressed
from armorgui.analysis.tailor.picks import Pick, pieces_of
from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.loadout import Loadout

Damage: TypeAlias = int | Fraction
"""Damage per attack times a constant, which is all that ranking needs."""

# Scaled by this, the odds of all the usual dice are whole numbers, which add and compare far
# faster than fractions. Those of a d7 stay fractions, and so stay exact.
_SCALE = 60**24


class Gauge:
    """One attack, on outfits that it is equally likely to hit."""

    def __init__(self, attacker: "Attacker", roll: AttackRoll) -> None:
        self._attacker = attacker
        self.roll = roll
        self._known: dict[tuple[int, int], Damage] = {}

    def damage(self, points: int, traits: int, example: Iterable[Pick]) -> Damage:
        """`example` is any legal outfit with these points and traits."""
        damage = self._known.get((points, traits))
        if damage is None:
            result = self._attacker.shot(points, traits, example)._replace(attack_roll=self.roll)
            scaled = result.damage_per_attack * self._attacker.scale
            damage = self._known[points, traits] = (
                int(scaled) if scaled.denominator == 1 else scaled
            )
        return damage


class Attacker:
    """One attack, on every outfit."""

    def __init__(self, loadout: Loadout, attack: Attack, scale: Fraction) -> None:
        self._loadout = loadout
        self._attack = attack
        self.scale = scale * _SCALE
        self._shots: dict[tuple[int, int], Shot] = {}
        self._gauges: dict[tuple[Fraction, Fraction], Gauge] = {}

    def gauge(self, roll: AttackRoll) -> Gauge:
        return self._gauges.setdefault((roll.hit_chance, roll.critical_chance), Gauge(self, roll))

    def shot(self, points: int, traits: int, example: Iterable[Pick]) -> Shot:
        if (points, traits) not in self._shots:
            worn = dressed(self._loadout, *pieces_of(example))
            self._shots[points, traits] = shot(worn, self._attack)
        return self._shots[points, traits]
