"""What the tailor is asked."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from armorgui.analysis.attackers import Attackers
from armorgui.core import limits
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.body import ARMOR, CLOTHING
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.notice import Shows


@dataclass(frozen=True)
class Brief:
    attackers: Attackers
    limits: Limits = field(default_factory=Limits)
    keep: tuple[str, ...] = ()
    """The ids of armor that must be worn. A vest may be named twice."""
    leave_out: frozenset[str] = frozenset()
    """The ids of armor that the tailor may not add."""
    unnoticed: bool = False
    top: int = 5

    @classmethod
    def of(cls, loadout: Loadout, top: int) -> Self:
        """As it is saved with the character."""
        wishes = loadout.character.tailor
        keep = tuple(id_ for id_ in wishes.keep if loadout.piece(id_).slot in ARMOR)
        return cls(Attackers.of(loadout), wishes, keep, frozenset(wishes.leave_out), top=top)

    def kept(self, loadout: Loadout) -> list[Piece]:
        return [armor_piece(loadout, id_) for id_ in self.keep]

    def on_offer(self, loadout: Loadout) -> list[Piece]:
        pieces = loadout.offered.pieces.values()
        return [p for p in pieces if p.slot in ARMOR and p.id not in self.leave_out]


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


def dexterity_penalty(loadout: Loadout) -> int:
    return loadout.rules.figures(loadout).get("dexterity_penalty", 0)


def is_hidden(loadout: Loadout) -> bool:
    notice = loadout.rules.notice(loadout)
    return notice is None or notice.shows is Shows.HIDDEN


@lru_cache(maxsize=limits.CUSTOM_ENTRIES)
def _dry_layer(id_: str) -> Layer:
    return Layer(item=id_)
