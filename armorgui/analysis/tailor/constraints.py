"""What the tailor is asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from armorgui.analysis.attackers import Attackers
from armorgui.core import limits
from armorgui.core.campaign.buying import spend
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.body import ARMOR, CLOTHING
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.notice import Shows
from armorgui.core.values.numbers import exact, written
from armorgui.core.values.units import Units


class Limit(NamedTuple):
    name: str
    most: Fraction
    measure: Callable[[Loadout], Fraction | int]
    write: Callable[[Fraction | int], str]

    def __str__(self) -> str:
        return f"the {self.name} of {self.write(self.most)}"

    def allows(self, outfit: Loadout) -> bool:
        return self.measure(outfit) <= self.most


@dataclass(frozen=True)
class Constraints:
    attackers: Attackers
    limits: Limits = field(default_factory=Limits)
    keep: tuple[str, ...] = ()
    """The ids of armor that must be worn. A vest may be named twice."""
    leave_out: frozenset[str] = frozenset()
    """The ids of armor that the tailor may not add."""
    unnoticed: bool = False
    top: int = 5
    off_the_shelf: bool = False
    """Nothing that is made to order may be bought."""

    @classmethod
    def of(cls, loadout: Loadout, top: int, attackers: Attackers | None = None) -> Self:
        """Return the constraints saved with the character, but for any `attackers` given."""
        wishes = loadout.character.tailor
        keep = tuple(id_ for id_ in wishes.keep if loadout.piece(id_).slot in ARMOR)
        attackers, leave_out = attackers or Attackers.of(loadout), frozenset(wishes.leave_out)
        return cls(attackers, wishes, keep, leave_out, wishes.unnoticed, top, wishes.off_the_shelf)

    @property
    def limits_more_than_money(self) -> bool:
        figures = self.limits.max_weight_lb, self.limits.max_dex_penalty
        wishes = self.keep, self.leave_out, self.unnoticed, self.off_the_shelf
        return figures != (None, None) or any(wishes)

    def limits_in_force(self, units: Units) -> Iterator[Limit]:
        if (cost := self.limits.max_cost_usd) is not None:
            yield Limit("budget", exact(cost), spend, units.dollars)
        if (weight := self.limits.max_weight_lb) is not None:
            yield Limit("weight limit", exact(weight), lambda worn: worn.weight_lb, units.pounds)
        if (penalty := self.limits.max_dex_penalty) is not None:
            yield Limit("Dexterity penalty limit", Fraction(penalty), dexterity_penalty, written)


def armor_piece(loadout: Loadout, id_: str) -> Piece:
    piece = loadout.piece(id_)
    if piece.slot in CLOTHING:
        raise InputError(f"{quote(id_)} is clothing, and the tailor chooses only armor")
    return piece


def dressed(loadout: Loadout, *armor: Piece) -> Loadout:
    """The loadout's clothing with this armor: dry, and in wearing order."""
    clothing = [worn.piece for worn in loadout.outfit if worn.piece.slot in CLOTHING]
    pieces = sorted([*clothing, *armor], key=lambda piece: piece.slot.order)
    return replace(loadout, layers=tuple([_dry_layer(piece.id) for piece in pieces]))


def armor_of(loadout: Loadout) -> list[Piece]:
    """Return the worn armor without its dyes, so that one piece is equal in any two outfits."""
    return [piece.as_saved for piece, _ in loadout.outfit if piece.slot in ARMOR]


def is_hidden(loadout: Loadout) -> bool:
    notice = loadout.rules.notice(loadout)
    return notice is None or notice.shows is Shows.HIDDEN


def dexterity_penalty(loadout: Loadout) -> int:
    return loadout.rules.dexterity_penalty(loadout) or 0


@lru_cache(maxsize=limits.CUSTOM_ENTRIES)
def _dry_layer(id_: str) -> Layer:
    return Layer(item=id_)
