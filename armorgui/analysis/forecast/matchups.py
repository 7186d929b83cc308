"""What each fighter's best attack does to each other fighter, at any range."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from armorgui.analysis.endurance import Harm, mean_attacks, mixed, rounded
from armorgui.analysis.fight.weapons import weapons_at_hand
from armorgui.analysis.forecast.ranges import is_usable
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.odds import odds
from armorgui.core.ruleset.hit_spread import PLACES
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.core.work import checkpoint


class DamageTable:
    """The odds of one attack, with misses, critical hits and the place that is hit all counted."""

    __slots__ = "_attacks", "_harm", "bounds", "hurts", "points"

    def __init__(self, harm: dict[int, float]) -> None:
        self._harm = harm
        self._attacks: dict[int, float] = {}
        self.points = tuple(harm)
        self.bounds = tuple(accumulate(harm.values()))
        """A uniform draw from 0 to 1 costs the `points` of the first bound above it, if any."""
        self.hurts = self.bounds[-1] if harm else 0.0

    def attacks_to_down(self, hit_points: int) -> float:
        if hit_points not in self._attacks:
            self._attacks[hit_points] = rounded(mean_attacks(self._harm, hit_points))
        return self._attacks[hit_points]


_HARMLESS = DamageTable({})


_Wielded = tuple[str, float | None, int]
"""A weapon's id, the range and the wielder's Strength, each only if it makes a difference.

It is a plain tuple, which the garbage collector soon stops walking. A walk holds up the window.
"""


class Matchups:
    """A calculator of damage tables, which knows fighters by their position.

    Two hundred fighters make 20,000 pairs, so each step is cached by no more than it depends on.
    """

    def __init__(self, fighters: Sequence[Loadout], nearest_ft: float) -> None:
        self._fighters, self._nearest_ft = fighters, nearest_ft
        spread = fighters[0].house_rules.hit_spread.shares()
        self._places = {PLACES[name]: share for name, share in spread.items()}
        self._harms: list[Harm] = []
        self._arms = cache(self._arms_at)
        self._attack = cache(self._attack_with)
        self._hits = cache(self._hits_with)
        self._harm_ids = cache(self._harm_ids_on)
        self._harm_id = cache(self._add_harm)
        self._table = cache(self._table_against)
        self._mixture = cache(self._mix)
        self._breaks = cache(self._breaks_for)

    def close(self) -> None:
        """Free the caches now. They refer back to this object, so they would otherwise linger."""
        vars(self).clear()

    def best(self, attacker: int, target: int, feet: float) -> DamageTable:
        """Return the table of the weapon that needs the fewest attacks, at full hit points."""
        bonus = self._fighters[attacker].character.attack_bonus
        tables = [self._table(each, bonus, target) for each in self._arms(attacker, feet)]
        if len(tables) < 2:
            return tables[0] if tables else _HARMLESS
        hit_points = self._fighters[target].character.hit_points
        return min(tables, key=lambda table: table.attacks_to_down(hit_points))

    def _arms_at(self, attacker: int, feet: float) -> list[_Wielded]:
        fighter = self._fighters[attacker]
        rules, arms = fighter.rules, []
        for id_ in weapons_at_hand(fighter.character, rules):
            if is_usable(rules, weapon := fighter.weapon(id_), feet):
                options = rules.attack_options(weapon)
                strength = fighter.character.strength if "strength" in options else 0
                arms.append((id_, feet if "range_ft" in options else None, strength))
        return arms

    def _attack_with(self, wielded: _Wielded, bonus: int) -> Attack:
        weapon, feet, strength = wielded
        return Attack(weapon=weapon, range_ft=feet, strength=strength, attack_bonus=bonus)

    def _hits_with(self, wielded: _Wielded, critical: bool) -> list[Attack]:
        attack = self._attack(wielded, 0)
        return [
            attack.model_copy(update={"location": location, "facing": facing, "critical": critical})
            for location, facing in self._places
        ]

    def _table_against(self, wielded: _Wielded, bonus: int, target: int) -> DamageTable:
        checkpoint()
        outfit = self._fighters[target]
        chances = outfit.attack_roll(self._attack(wielded, bonus)).chances
        weapon, feet, strength = wielded
        if feet and feet > self._nearest_ft:  # Between two breaks, one range stands for all.
            passed = (each for each in self._breaks(weapon, target) if each <= feet)
            wielded = weapon, max([self._nearest_ft, *passed]), strength
        return self._mixture(
            *[
                (chance, self._harm_ids(wielded, critical, target))
                for chance, critical in zip(chances, (False, True), strict=True)
                if chance
            ]
        )

    def _breaks_for(self, weapon: str, target: int) -> tuple[float, ...]:
        """Return the ranges at which the target's defense changes, at any place."""
        outfit, hits = self._fighters[target], self._hits((weapon, None, 0), False)
        breaks = (outfit.rules.range_breaks(outfit, hit, DEFAULT_UNITS) for hit in hits)
        return tuple({each.feet for found in breaks for each in found})

    def _harm_ids_on(self, wielded: _Wielded, critical: bool, target: int) -> int:
        return self._harm_id(*map(self._fighters[target].defense, self._hits(wielded, critical)))

    def _add_harm(self, *defenses: Defense) -> int:
        """Store the harm of a hit anywhere, given each place's defense. Its id is quick to hash."""
        harms = (odds(defense).harm for defense in defenses)
        self._harms.append(mixed(zip(self._places.values(), harms, strict=True)).items())
        return len(self._harms) - 1

    def _mix(self, *parts: tuple[float, int]) -> DamageTable:
        return DamageTable(mixed((chance, self._harms[id_]) for chance, id_ in parts))
