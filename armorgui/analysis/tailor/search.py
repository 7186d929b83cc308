"""Which outfits to try: all of them where that is quick, and otherwise those near the best so far.

More armor can last less long, so nothing can be ruled out unseen. The bounds count outfits and not
seconds, so the same constraints always get the same answer.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from operator import attrgetter

from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.trials import Armor, Trial, Trials, pareto_front, with_one_less
from armorgui.core import limits
from armorgui.core.gear.body import Slot
from armorgui.core.work import checkpoint

MOST_TRIED = 3_100
MOST_ASKED = 30_000
"""Outfits that the rules are asked about, those that they refuse included."""
_FEWEST_STEPS = 300
"""Outfits still to try when a huge wardrobe's single pieces have used up the rest."""
_ROUNDS = ((1, 1), (4, 2), (12, 3), (40, 6), (limits.CUSTOM_ENTRIES, 40))
"""The ever wider rounds: how many pieces of each slot to try, on how many leaders of each card."""
_LEADERS_CHECKED = 20


def search(trials: Trials) -> bool:
    """Try outfits, filling `trials.done`, and return whether every one was tried."""
    if (every := every_outfit(trials)) is not None:
        for count, armor in enumerate(every):
            checkpoint(count / len(every))
            trials.try_on(armor)
        return True
    most = max(MOST_TRIED, len(trials.pieces) + _FEWEST_STEPS)
    most_asked = len(trials.asked) + MOST_ASKED
    for armor in _promising(trials):
        if len(trials.done) >= most or len(trials.asked) >= most_asked:
            break
        checkpoint(len(trials.done) / most)
        trials.try_on(armor)
    for armor in _while_new(partial(_leaders, trials, _LEADERS_CHECKED)):
        for less in with_one_less(armor):  # It may have a spare piece.
            trials.try_on(less)
    return False


def every_outfit(trials: Trials) -> list[Armor] | None:
    """List every outfit that can be put on a piece at a time, in any order. None if too many."""
    found: list[Armor] = [()]
    seen = set(found)
    for armor in found:  # It grows as it is read.
        for more in trials.with_one_more(armor, range(len(trials.pieces))):
            if more not in seen and trials.allows(more):
                seen.add(more)
                found.append(more)
            if len(found) > MOST_TRIED or len(trials.asked) > MOST_ASKED:
                return None
    return found


def _promising(trials: Trials) -> Iterator[Armor]:
    """Yield each piece alone, then each change to the leaders: a piece on, off or exchanged."""
    yield from [(), *trials.with_one_more((), range(len(trials.pieces)))]
    singles = sorted((each for each in trials.done.values() if each.armor), key=Trial.rank)
    for pieces, outfits in _ROUNDS:
        shortlist = _shortlist(trials, singles, pieces)
        for armor in _while_new(partial(_leaders, trials, outfits)):
            yield from trials.with_one_more(armor, shortlist)
            for off, less in zip(armor, with_one_less(armor), strict=True):
                yield less
                rivals = (new for new in shortlist if _competes(trials, armor, off, new))
                yield from trials.with_one_more(less, rivals)
        # Under a tight limit the best may be several modest pieces, far from any leader.
        for armor in _while_new(lambda: _thrifty(trials.done.values())):
            yield from trials.with_one_more(armor, shortlist)


def _shortlist(trials: Trials, singles: list[Trial], most: int) -> list[int]:
    """Pick what is owned, and each slot's best pieces: alone, and for their price or weight."""
    slots: dict[Slot, list[Trial]] = defaultdict(list)
    for single in singles:
        slots[trials.pieces[single.armor[0]].slot].append(single)
    chosen = (each.armor[0] for slot in slots.values() for each in (*slot[:most], *_thrifty(slot)))
    return list(dict.fromkeys([*chosen, *trials.owned]))


def _leaders(trials: Trials, most: int) -> list[Trial]:
    tried = list(trials.done.values())
    return [trial for card in Card for trial in card.leaders(tried, most)]


def _thrifty(tried: Collection[Trial]) -> list[Trial]:
    """Return the trials that nothing as cheap, or nothing as light, outlasts."""
    return [*pareto_front(tried), *pareto_front(tried, attrgetter("weight"))]


def _while_new(choose: Callable[[], list[Trial]]) -> Iterator[Armor]:
    """Yield each outfit that `choose` picks, and ask again until it picks no new one."""
    seen: set[Armor] = set()
    while new := dict.fromkeys(trial.armor for trial in choose() if trial.armor not in seen):
        seen.update(new)
        yield from new


def _competes(trials: Trials, armor: Armor, worn: int, new: int) -> bool:
    """Return whether to try `new` in place of `worn`: if they share a slot or it can't be added."""
    same_slot = trials.pieces[new].slot is trials.pieces[worn].slot
    return same_slot or not trials.allows(tuple(sorted((*armor, new))))
