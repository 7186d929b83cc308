"""Plays the same fight many times over, and counts how it ends."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from random import Random

from armorgui.analysis.forecast.matchups import DamageTable, Matchups
from armorgui.core.work import checkpoint

_SEED = 1

_Tables = list[list[DamageTable | None]]
"""By attacker and then by target, at one range. Each is filled in when it is first needed."""


@dataclass
class Tally:
    fights: int
    down: list[int]
    """For each fighter, the number of fights in which they went down."""
    wins: int = 0
    losses: int = 0
    rounds: int = 0


class Simulation:
    """One fight's start. Fighters are known by their position, and the party comes first."""

    def __init__(
        self, matchups: Matchups, hit_points: list[int], party_size: int, ranges: Sequence[float]
    ) -> None:
        """`ranges` has the range in each round, for as many rounds as a fight may last."""
        self._matchups, self._hit_points, self._party_size = matchups, hit_points, party_size
        tables: dict[float, _Tables] = {
            feet: [[None] * len(hit_points) for _ in hit_points] for feet in set(ranges)
        }
        self._rounds = [(feet, tables[feet]) for feet in ranges]

    def run(self, fights: int, priority: Sequence[int] | None = None) -> Tally:
        """Play the fights. The party goes for the foes in order of `priority`, or at random."""
        rng, tally = Random(_SEED), Tally(fights, [0] * len(self._hit_points))
        for _ in range(fights):
            self._play(rng, priority, tally)
        return tally

    def _play(self, rng: Random, priority: Sequence[int] | None, tally: Tally) -> None:
        # The inner loop runs millions of times, so it keeps to local names and few calls.
        left, size, draw = self._hit_points.copy(), self._party_size, rng.random
        party, foes = list(range(size)), list(priority or range(size, len(left)))
        order = sorted(party + foes, key=lambda _: draw())
        for feet, tables in self._rounds:
            checkpoint()
            tally.rounds += 1
            for attacker in order:
                if left[attacker] <= 0:
                    continue
                if attacker >= size:
                    target = party[floor(draw() * len(party))]
                else:
                    target = foes[0] if priority else foes[floor(draw() * len(foes))]
                table = tables[attacker][target]
                if table is None:
                    table = tables[attacker][target] = self._matchups.best(attacker, target, feet)
                if (roll := draw()) < table.hurts:
                    left[target] -= table.points[bisect(table.bounds, roll)]
                    if left[target] <= 0:
                        tally.down[target] += 1
                        (party if target < size else foes).remove(target)
                        if not (party and foes):
                            tally.wins += not foes
                            tally.losses += not party
                            return
            if len(order) > len(party) + len(foes):
                order = [each for each in order if left[each] > 0]
