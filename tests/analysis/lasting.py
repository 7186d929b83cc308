"""Attacks to down, read a second time: in fractions, and with nothing imported from the product."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf

from tests.rules import second_reading

USUAL_SPREAD = {"chest": 60, "back": 10, "arms": 12, "legs": 12, "head": 6}
PLAIN = {"dexterity": 10, "defensive_adjustment": 0, "defense_bonus": 0, "hit_points": 10}


def attacks_to_down(costs, hit_points):
    """`costs` has the chance of each number of hit points that one attack may cost."""
    hurts = {points: chance for points, chance in costs.items() if points and chance}
    if hit_points and not hurts:
        return inf
    mean = [0]
    for left in range(1, hit_points + 1):
        later = sum(chance * mean[max(0, left - points)] for points, chance in hurts.items())
        mean.append((1 + later) / sum(hurts.values()))
    return mean[hit_points]


@dataclass
class Target:
    """A character under some rules. Outfits and weapons are as in `second_reading`."""

    system: str
    character: dict
    house_rules: dict = field(default_factory=dict)
    known: dict = field(default_factory=dict)

    @property
    def combine(self):
        return sum if self.house_rules.get("dexterity_penalties") == "sum" else max

    def costs(self, outfit, weapon, feet=0, attack_bonus=0, flat_footed=False, **where):
        """Of one attack, which may miss. `where` has the location, the facing and the Strength."""
        kinds = {False: 1}
        if self.system == "victorian":
            character = PLAIN | self.character
            target = second_reading.armor_class(outfit, character, flat_footed, self.combine)
            hit, critical = second_reading.chances(weapon, feet, attack_bonus, target)
            kinds = {False: hit - critical, True: critical}
        costs = Counter()
        for critical, share in kinds.items():
            for (_, points), chance in self.one_hit(outfit, weapon, feet, critical, where).items():
                costs[points] += share * chance
        return costs

    def one_hit(self, outfit, weapon, feet, critical, where):
        place = where.get("location", "torso"), where.get("facing", "front")
        key = repr((second_reading.covering(outfit, *place), weapon, feet, critical, where))
        if key not in self.known:
            house = self.house_rules
            if self.system == "victorian":
                odds = second_reading.victorian(
                    outfit, weapon, feet=feet, critical=critical, **where, **house
                )
            elif self.system == "rigid-soft":
                rounding = house.get("woven_rounding", "up")
                odds = second_reading.rigid_soft(outfit, weapon, rounding=rounding, **where)
            else:
                roll = house.get("roll", "1d6")
                odds = second_reading.classic_fantasy(outfit, weapon, roll=roll, **where)
            self.known[key] = odds
        return self.known[key]

    def against_threats(self, outfit, threats, attack_bonus=0, strength=0, number=Fraction):
        """Each threat is a weapon and its range or None. `number=float` is quicker."""
        spread = self.house_rules.get("hit_spread", USUAL_SPREAD)
        costs = Counter()
        for weapon, given in threats:
            increment = weapon.get("range_increment_ft")
            ranges = [5, increment] if increment and given is None else [given or 0]
            for feet in ranges:
                for place, weight in spread.items():
                    share = number(weight) / sum(spread.values()) / len(ranges) / len(threats)
                    where = {
                        "location": "torso" if place in ("chest", "back") else place,
                        "facing": "back" if place == "back" else "front",
                        "strength": strength,
                    }
                    for points, chance in self.costs(
                        outfit, weapon, feet, attack_bonus, **where
                    ).items():
                        costs[points] += share * chance
        return attacks_to_down(costs, (PLAIN | self.character)["hit_points"])


def case_lasts(case, attack=None, outfit=None):
    """For a case of `tests.rules.homebrew`: against its one question, or another."""
    attack, weapon = attack or case.attack, case.weapon
    if attack.powder and weapon.get("kind") in second_reading.GUNS:
        weapon = weapon | {"powder": attack.powder}
    feet = weapon.get("range_increment_ft", 0) if attack.range_ft is None else attack.range_ft
    costs = Target(case.loadout.rules.id, case.character, case.house_rules).costs(
        case.outfit if outfit is None else outfit,
        weapon,
        feet,
        attack.attack_bonus + attack.to_hit,
        attack.flat_footed,
        location=attack.location,
        facing=attack.facing,
        strength=attack.strength,
        extra=str(attack.extra_damage or 0),
    )
    return attacks_to_down(costs, case.character["hit_points"])
