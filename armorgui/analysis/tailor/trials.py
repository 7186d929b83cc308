"""Trying outfits on: whether the tailor may suggest each, and how long it lasts."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import inf
from operator import attrgetter
from typing import NamedTuple

from armorgui.analysis.attackers import Scorer
from armorgui.analysis.endurance import rounded
from armorgui.analysis.tailor.constraints import (
    Constraints,
    armor_piece,
    dexterity_penalty,
    dressed,
    is_hidden,
)
from armorgui.core.campaign.buying import not_owned, spend
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Piece
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.core.work import checkpoint

Armor = tuple[int, ...]
"""What the tailor adds to the clothing and the kept pieces, as sorted indexes of its pieces."""


class Trial(NamedTuple):
    armor: Armor
    attacks_to_down: float
    spend: float
    """Summed exactly, as the weight is, and kept as a float since those compare far faster."""
    weight: float
    moves_freely: bool
    hidden: bool

    def rank(self) -> tuple[object, ...]:
        """Return a sort key: longest lasting first, then cheaper, lighter, and fewer pieces."""
        return -self.attacks_to_down, self.spend, self.weight, len(self.armor), self.armor


class Trials:
    """The outfits tried so far. Each is judged whole, by asking the rules."""

    def __init__(
        self, loadout: Loadout, constraints: Constraints, units: Units = DEFAULT_UNITS
    ) -> None:
        self.constraints, self.limits = constraints, list(constraints.limits_in_force(units))
        self._spare = Counter(loadout.character.owns) - Counter(constraints.keep)
        """How many of each piece are owned, beyond those that must be worn anyway."""
        armor = [piece for piece in loadout.offered.pieces.values() if piece.slot in ARMOR]
        self._for_sale = {piece.id for piece in armor if _is_for_sale(piece, loadout, constraints)}
        usable = (self._for_sale | self._spare.keys()) - constraints.leave_out
        self.pieces = [piece for piece in armor if piece.id in usable]
        self.owned = [index for index, piece in enumerate(self.pieces) if piece.id in self._spare]
        self.asked: dict[Armor, bool] = {}
        self.done: dict[Armor, Trial] = {}
        self._loadout, self._score = loadout, Scorer(loadout, constraints.attackers)
        self._kept = [armor_piece(loadout, id_) for id_ in constraints.keep]
        self._avoided = loadout.rules.ill_fitting - {each.code for each in self.outfit(()).problems}

    def outfit(self, armor: Armor) -> Loadout:
        return dressed(self._loadout, *self._kept, *[self.pieces[index] for index in armor])

    def suits(self, outfit: Loadout) -> bool:
        """Return whether an outfit could be suggested, if there were no limits."""
        fits = outfit.legal and self._avoided.isdisjoint([each.code for each in outfit.problems])
        return fits and (not self.constraints.unnoticed or is_hidden(outfit))

    def allows(self, armor: Armor) -> bool:
        if armor not in self.asked:
            checkpoint()
            outfit = self.outfit(armor)
            self.asked[armor] = self.suits(outfit) and all(x.allows(outfit) for x in self.limits)
        return self.asked[armor]

    def try_on(self, armor: Armor) -> None:
        if armor not in self.done and self.allows(armor):
            outfit = self.outfit(armor)
            figures = rounded(self._score(outfit)), float(spend(outfit)), float(outfit.weight_lb)
            free = not dexterity_penalty(outfit)
            self.done[armor] = Trial(armor, *figures, free, is_hidden(outfit))

    def with_one_more(self, armor: Armor, indexes: Iterable[int]) -> list[Armor]:
        """Return `armor` plus each of these pieces that is to be had, and has a slot and weight."""
        outfit, most = self.outfit(armor), self.constraints.limits
        worn = [piece for piece, _ in outfit.outfit]
        full = {slot for slot, n in Counter(p.slot for p in worn).items() if n >= slot.capacity}
        dollars = _left(most.max_cost_usd, sum(piece.cost_usd for piece in not_owned(outfit)))
        pounds = _left(most.max_weight_lb, sum(piece.weight_lb for piece in worn))
        return [
            tuple(sorted((*armor, index)))
            for index in indexes
            if (piece := self.pieces[index]).weight_lb <= pounds and piece.slot not in full
            if (piece.cost_usd <= dollars and piece.id in self._for_sale)
            or armor.count(index) < self._spare.get(piece.id, 0)
        ]

    def needs_every_piece(self, trial: Trial) -> bool:
        """Return whether the outfit is known to last less long with any one piece off."""
        return all(
            less in self.done and self.done[less].attacks_to_down < trial.attacks_to_down
            for less in with_one_less(trial.armor)
            if self.allows(less)
        )


def with_one_less(armor: Armor) -> list[Armor]:
    return [armor[:off] + armor[off + 1 :] for off in range(len(armor))]


def pareto_front(
    trials: Iterable[Trial], price: Callable[[Trial], float] = attrgetter("spend")
) -> list[Trial]:
    """Each outfit that nothing as cheap outlasts, the cheapest first."""
    found: list[Trial] = []
    for trial in sorted(trials, key=Trial.rank):
        if not found or price(trial) < price(found[-1]):
            found.append(trial)
    return found[::-1]


def _is_for_sale(piece: Piece, loadout: Loadout, constraints: Constraints) -> bool:
    must_be_ordered = constraints.off_the_shelf and piece.made_to_order
    return bool(piece.cost_usd) and piece.id not in loadout.not_for_sale and not must_be_ordered


def _left(limit: float | None, used: float) -> float:
    """Return what is left of a limit, plus a little as floats round. `allows` is the exact test."""
    return inf if limit is None else limit - used + 0.001
