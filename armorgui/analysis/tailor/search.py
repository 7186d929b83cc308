"""Which outfits to try: all of them where that is quick, and otherwise those near the best so far.

More armor can last less long, so nothing can be ruled out unseen. The bounds count outfits and not
seconds, so the same brief always gets the same answer.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.trials import Armor, Trial, Trials, bargains, with_one_less
from armorgui.core import limits
from armorgui.core.gear.body import Slot
from armorgui.core.work import checkpoint

MOST_TRIED = 3_600
MOST_ASKED = 40_000
_FEWEST_STEPS = 1_000
"""Outfits still to try when a huge wardrobe's single pieces have used up the rest."""
_ROUNDS = ((1, 1), (4, 2), (12, 3), (40, 6), (limits.CUSTOM_ENTRIES, 40))
"""Ever wider: how many pieces of each slot are tried, and on how many of the leading outfits."""


def search(trials: Trials) -> bool:
    """Fills `trials.done`. Returns whether every outfit was tried."""
    if (every := every_outfit(trials)) is None:
        _try_the_most_promising(trials)
        return False
    for count, armor in enumerate(every):
        checkpoint(count / len(every))
        trials.of(armor)
    return True


def every_outfit(trials: Trials) -> list[Armor] | None:
    """All that can be put on a piece at a time, in any order. None if there are too many."""
    found: list[Armor] = [()]
    seen = set(found)
    for armor in found:  # It grows as it is read.
        for more in trials.with_one_more(armor, range(len(trials.pieces))):
            if more not in seen and trials.allows(more):
                seen.add(more)
                found.append(more)
            if len(found) > MOST_TRIED or trials.asked > MOST_ASKED:
                return None
    return found if trials.allows(()) else found[1:]


def _try_the_most_promising(trials: Trials) -> None:
    alone = [(), *trials.with_one_more((), range(len(trials.pieces)))]
    singles = [trials.of(armor) for armor in alone if trials.allows(armor)]
    most = max(MOST_TRIED, len(singles) + _FEWEST_STEPS)
    most_asked = trials.asked + MOST_ASKED
    for armor in _promising(trials, singles):
        checkpoint(len(trials.done) / most)
        if len(trials.done) >= most or trials.asked >= most_asked:
            return
        if trials.allows(armor):
            trials.of(armor)


def _promising(trials: Trials, singles: list[Trial]) -> Iterator[Armor]:
    """One change to each card's leading outfits, until no change makes a new leader."""
    for pieces, outfits in _ROUNDS:
        shortlist = _shortlist(trials, singles, pieces)
        changed: set[Armor] = set()
        while leaders := [a for a in _leaders(trials, outfits) if a not in changed]:
            changed.update(leaders)
            for armor in leaders:
                yield from _one_change_from(trials, armor, shortlist)


def _shortlist(trials: Trials, singles: list[Trial], most: int) -> list[int]:
    """Of each slot, the pieces that last longest alone, and the best for their price or weight."""
    slots: dict[Slot, list[Trial]] = defaultdict(list)
    for single in sorted(singles, key=Trial.rank):
        for place in single.armor:
            slots[trials.pieces[place].slot].append(single)
    chosen = (
        single.armor[0]
        for slot in slots.values()
        for single in (*slot[:most], *bargains(slot), *bargains(slot, attrgetter("weight")))
    )
    return list(dict.fromkeys(chosen))


def _leaders(trials: Trials, most: int) -> list[Armor]:
    tried, bare = list(trials.done.values()), trials.with_no_armor
    leading = (trial.armor for card in Card for trial in card.leaders(tried, bare, most))
    return list(dict.fromkeys(leading))


def _one_change_from(trials: Trials, armor: Armor, shortlist: list[int]) -> Iterator[Armor]:
    """A piece off, a piece on, or one in place of another."""
    yield from trials.with_one_more(armor, shortlist)
    for off, less in zip(armor, with_one_less(armor), strict=True):
        yield less
        for place in shortlist:
            # Where a piece can simply be added, it is not worth trying in another slot's place.
            same_slot = trials.pieces[place].slot is trials.pieces[off].slot
            if same_slot or not all(map(trials.allows, trials.with_one_more(armor, [place]))):
                yield from trials.with_one_more(less, [place])
