"""Exact odds: a defense's damage rule, applied to every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import lcm, prod

from armorgui.core.dice.defense import Defense, Roll
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.work import checkpoint

_SEVERITY = {effect: rank for rank, effect in enumerate(Effect)}


@dataclass(frozen=True)
class Odds:
    ways: Mapping[Outcome, int]
    """How many of the equally likely cases give each outcome."""
    cases: int

    @cached_property
    def outcomes(self) -> dict[Outcome, Fraction]:
        """Each outcome's chance, the mildest first."""
        ordered = sorted(self.ways, key=lambda o: (_SEVERITY[o.effect], o.damage))
        return {outcome: Fraction(self.ways[outcome], self.cases) for outcome in ordered}

    @cached_property
    def mean_damage(self) -> Fraction:
        """The mean damage of a hit, counting lethal damage only."""
        return Fraction(sum(o.lethal * ways for o, ways in self.ways.items()), self.cases)

    @cached_property
    def harm(self) -> tuple[tuple[int, float], ...]:
        """The chance of each cost in hit points above 0, lethal or not."""
        ways: dict[int, int] = defaultdict(int)
        for outcome, count in self.ways.items():
            ways[outcome.damage] += count
        return tuple((points, count / self.cases) for points, count in ways.items() if points)

    @property
    def worst_damage(self) -> int:
        return max(outcome.lethal for outcome in self.ways)

    def chance(self, effect: Effect) -> Fraction:
        ways = sum(ways for outcome, ways in self.ways.items() if outcome.effect is effect)
        return Fraction(ways, self.cases)


def odds(defense: Defense, fixed: Mapping[str, int] | None = None) -> Odds:
    """The odds of one hit. `fixed` has totals rolled at the table; others' names are ignored."""
    if not fixed:
        return _odds(defense, ())
    known = ((r.name, r.check(fixed[r.name])) for r in defense.rolls if r.name in fixed)
    return _odds(defense, tuple(known))


def mixed_odds(parts: Sequence[tuple[Fraction, Odds]]) -> Odds:
    """Return the odds of one of several hits, each with its chance. The chances add up to 1."""
    cases = lcm(*(chance.denominator * each.cases for chance, each in parts))
    ways: dict[Outcome, int] = defaultdict(int)
    for chance, each in parts:
        for outcome, count in each.ways.items():
            ways[outcome] += int(chance * cases / each.cases) * count
    return Odds(dict(ways), cases)


@lru_cache(maxsize=2048, typed=True)
def _odds(defense: Defense, fixed: tuple[tuple[str, int], ...]) -> Odds:
    rolls = defense.rolls
    *outer, inner = (_counted(roll, dict(fixed)) for roll in rolls if roll.sizes is None)
    ways: dict[Outcome, int] = defaultdict(int)
    rule = defense.outcome
    for combination in product(*outer):
        checkpoint()
        totals = tuple([total for total, _ in combination])
        weight = prod([count for _, count in combination])
        for total, count in inner:
            ways[rule((*totals, total))] += weight * count
    for roll in rolls:
        if roll.sizes is not None:
            ways = _sized(ways, roll, _counted(roll, dict(fixed)))
    return Odds(dict(ways), sum(ways.values()))


def _counted(roll: Roll, fixed: Mapping[str, int]) -> list[tuple[int, int]]:
    weights = [(fixed[roll.name], 1)] if roll.name in fixed else roll.dice.weights()
    return [(max(0, total), count) for total, count in weights]


def _sized(
    ways: Mapping[Outcome, int], roll: Roll, totals: list[tuple[int, int]]
) -> dict[Outcome, int]:
    """Split the cases that wait for this roll by its totals."""
    cases = sum(count for _, count in totals)
    split: dict[Outcome, int] = defaultdict(int)
    for outcome, weight in ways.items():
        if roll.is_due(outcome):
            for total, count in totals:
                split[Outcome(outcome.effect, total)] += weight * count
        else:
            split[outcome] += weight * cases
    return split
