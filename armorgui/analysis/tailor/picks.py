"""A pick: what fills one slot, boiled down to the few numbers that the search adds and compares."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import floor, lcm

from armorgui.analysis.tailor.brief import Brief, dressed
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.values.numbers import exact


@dataclass(eq=False, slots=True)
class Pick:
    """A piece, or a pair of them with the inner first."""

    pieces: tuple[Piece, ...]
    ids: tuple[str, ...]
    cost: int
    weight: int
    points: tuple[int, ...]
    """Against each attack: see `RuleSet.cover`."""
    traits: tuple[int, ...]
    """Against each attack, a bit for its trait, so that an outfit's set of traits is an `|`."""
    halves: tuple["Pick", ...] = ()
    """Of a pair."""
    inner_settled: bool = False
    """Of a pair: its understudies vary only the outer half, so that none comes up twice."""
    understudies: list["Pick"] = field(default_factory=list)
    """In any outfit, each of these would rank below this pick."""

    @property
    def helps(self) -> bool:
        return any(self.traits) or any(points > 0 for points in self.points)

    @property
    def in_the_way(self) -> bool:
        """Of a single piece."""
        return self.pieces[0].protects(Location.TORSO, Facing.FRONT)


class Allowance:
    """A limit on cost or weight, counted in a unit so small that every piece is a whole number."""

    def __init__(self, limit: float | None, clothing: Fraction, amounts: Sequence[float]) -> None:
        self._parts = lcm(*(exact(amount).denominator for amount in amounts))
        self.is_limited = limit is not None
        if limit is None:
            self.for_armor = 2 * sum(map(self.whole, amounts))  # Enough for two of everything.
        else:
            self.for_armor = floor((exact(limit) - clothing) * self._parts)

    def whole(self, amount: float) -> int:
        return int(exact(amount) * self._parts)


class Tape:
    """Measures pieces against one brief's attacks, over one loadout's clothing."""

    def __init__(self, loadout: Loadout, brief: Brief, attacks: Sequence[Attack]) -> None:
        self._clothed = clothed = dressed(loadout)
        self._attacks = attacks
        self._bare = [loadout.rules.cover(clothed, attack) for attack in attacks]
        self._bits: list[dict[Hashable, int]] = [{cover.trait: 0} for cover in self._bare]
        self._traits = [{0: cover.trait} for cover in self._bare]
        self._pair_covers: dict[Hashable, tuple[int, int]] = {}
        self.traits_outdo = cache(self._traits_outdo)

        pieces, limits = brief.kept(loadout) + brief.on_offer(loadout), brief.limits
        self.money = Allowance(limits.max_cost_usd, clothed.cost_usd, [p.cost_usd for p in pieces])
        weights = [piece.weight_lb for piece in pieces]
        self.load = Allowance(limits.max_weight_lb, clothed.weight_lb, weights)

    def single(self, piece: Piece) -> Pick:
        worn = dressed(self._clothed, piece)
        covers = [self._cover(worn, attack) for attack in range(len(self._attacks))]
        cost, weight = self.money.whole(piece.cost_usd), self.load.whole(piece.weight_lb)
        return Pick((piece,), (piece.id,), cost, weight, *_unzipped(covers))

    def pair(self, inner: Pick, outer: Pick, *, inner_settled: bool = False) -> Pick:
        pieces, covers = inner.pieces + outer.pieces, []
        # Against one attack there are few kinds of piece, so the rules are seldom asked.
        in_the_way = inner.in_the_way, outer.in_the_way
        kinds = zip(inner.points, inner.traits, outer.points, outer.traits, strict=True)
        for attack, kind in enumerate(kinds):
            key = attack, kind, in_the_way
            if key not in self._pair_covers:
                self._pair_covers[key] = self._cover(dressed(self._clothed, *pieces), attack)
            covers.append(self._pair_covers[key])
        return Pick(
            pieces,
            inner.ids + outer.ids,
            inner.cost + outer.cost,
            inner.weight + outer.weight,
            *_unzipped(covers),
            halves=(inner, outer),
            inner_settled=inner_settled,
        )

    def _traits_outdo(self, ours: tuple[int, ...], theirs: tuple[int, ...]) -> bool:
        """Whether one pick's traits are as good as another's against every attack."""
        return all(
            a == b or self._clothed.rules.outdoes(traits[a], traits[b])
            for traits, a, b in zip(self._traits, ours, theirs, strict=True)
        )

    def _cover(self, worn: Loadout, attack: int) -> tuple[int, int]:
        points, trait = worn.rules.cover(worn, self._attacks[attack])
        bit = self._bits[attack].setdefault(trait, 1 << len(self._bits[attack]))
        self._traits[attack][bit] = trait
        return points - self._bare[attack].points, bit


def pieces_of(picks: Iterable[Pick]) -> list[Piece]:
    return [piece for pick in picks for piece in pick.pieces]


def _unzipped(covers: list[tuple[int, int]]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return tuple([points for points, _ in covers]), tuple([trait for _, trait in covers])
