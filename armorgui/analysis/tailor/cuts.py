"""A cut: which slots are filled. That alone decides legality, Dexterity and the roll to hit."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

from armorgui.analysis.tailor.brief import Brief, dexterity_penalty, dressed
from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Slot
from armorgui.core.work import checkpoint


class Place(NamedTuple):
    """A slot, and how many pieces go in it."""

    slot: Slot
    pieces: int


Cut: TypeAlias = tuple[Place, ...]
Rolls: TypeAlias = Mapping[Attack, AttackRoll]


def allowed_cuts(
    loadout: Loadout, brief: Brief, attacks: Iterable[Attack]
) -> dict[frozenset[Place], Rolls]:
    """Those that are legal, nimble enough and have room for the kept pieces."""
    kept, offered = brief.kept(loadout), brief.on_offer(loadout)
    least = Counter(piece.slot for piece in kept)
    most = least | Counter({piece.slot: piece.slot.capacity for piece in offered})
    sample = {piece.slot: piece for piece in kept + offered}
    limit = brief.limits.max_dex_penalty
    cuts: dict[frozenset[Place], Rolls] = {}
    for counts in product(*(range(least[slot], most[slot] + 1) for slot in sample)):
        checkpoint()
        cut = frozenset(Place(slot, n) for slot, n in zip(sample, counts, strict=True) if n)
        dummy = dressed(loadout, *(sample[slot] for slot, n in cut for _ in range(n)))
        if dummy.legal and (limit is None or dexterity_penalty(dummy) <= limit):
            cuts[cut] = {attack: loadout.rules.attack_roll(dummy, attack) for attack in attacks}
    return cuts


def one_fewer(cut: Cut, place: Place) -> Cut:
    """The cut with one piece taken out of this place."""
    smaller = (Place(each.slot, each.pieces - (each == place)) for each in cut)
    return tuple([each for each in smaller if each.pieces])
