"""The ways to fill each slot, sorted into front-runners and the understudies behind them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from operator import ge

from armorgui.analysis.tailor.cuts import Place
from armorgui.analysis.tailor.picks import Pick, Tape
from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.work import checkpoint


class Wardrobe:
    def __init__(self, tape: Tape, kept: Iterable[Piece], offered: Iterable[Piece]) -> None:
        self._tape = tape
        self._kept, self._offered = self._by_slot(kept), self._by_slot(offered)
        self._leading = {slot: self._best_of_each_kind(self._offered[slot]) for slot in Slot}
        self.front_runners = cache(self._front_runners)

    def singles(self, slot: Slot) -> list[Pick]:
        """Every piece that could be alone in the slot."""
        return self._kept[slot] or self._offered[slot]

    def makes_no_difference(self, slot: Slot) -> bool:
        pieces = self._kept[slot] + self._offered[slot]
        return not any(any(pick.points) or any(pick.traits) for pick in pieces)

    def understudies(self, pick: Pick) -> Iterator[Pick]:
        """Those next behind a pick. There can be millions of pairs, so they are made on demand."""
        yield from pick.understudies
        if pick.halves:
            (inner, outer), pair = pick.halves, self._tape.pair
            if not pick.inner_settled:
                yield from (pair(other, outer) for other in inner.understudies)
            yield from (pair(inner, other, inner_settled=True) for other in outer.understudies)

    def _front_runners(self, place: Place) -> list[Pick]:
        """The picks that no other is sure to beat. The rest are understudies, at some remove."""
        kept, leading = self._kept[place.slot], self._leading[place.slot]
        seats = [[pick] for pick in kept] + [leading] * (place.pieces - len(kept))
        if place.pieces == 1:
            # Copies, because a better trait is sure to be better alone, but not as half of a pair.
            picks = [replace(pick, understudies=[*pick.understudies]) for pick in seats[0]]
        else:
            # Which vest is outside can matter, so pairs come both ways round.
            orders = permutations(seats) if kept else [tuple(seats)]
            pairs = (self._tape.pair(*halves) for order in orders for halves in product(*order))
            picks = self._best_of_each_kind(pairs)
        return self._sort_out(picks)

    def _by_slot(self, pieces: Iterable[Piece]) -> dict[Slot, list[Pick]]:
        picks: dict[Slot, list[Pick]] = {slot: [] for slot in Slot}
        for piece in pieces:
            checkpoint()
            picks[piece.slot].append(self._tape.single(piece))
        return picks

    def _best_of_each_kind(self, picks: Iterable[Pick]) -> list[Pick]:
        kinds: dict[Hashable, list[Pick]] = defaultdict(list)
        for pick in picks:
            checkpoint()
            kinds[pick.traits, bool(pick.halves) or pick.in_the_way].append(pick)
        return [pick for rivals in kinds.values() for pick in self._sort_out(rivals)]

    def _sort_out(self, rivals: list[Pick]) -> list[Pick]:
        """Return the front-runners, and put each other pick behind the nearest that beats it."""
        leading: list[Pick] = []
        ahead: list[Pick] = []
        for pick in sorted(rivals, key=lambda pick: (pick.cost, pick.weight, pick.ids)):
            checkpoint()
            better = next((other for other in reversed(ahead) if self._beats(other, pick)), None)
            (better.understudies if better else leading).append(pick)
            ahead.append(pick)
        return leading

    def _beats(self, cheaper: Pick, other: Pick) -> bool:
        return (
            (cheaper.weight <= other.weight or not self._tape.load.is_limited)
            and all(map(ge, cheaper.points, other.points))
            and self._tape.traits_outdo(cheaper.traits, other.traits)
            # A pick that does not help may be passed over, and its understudies with it.
            and (cheaper.helps or not other.helps)
        )
