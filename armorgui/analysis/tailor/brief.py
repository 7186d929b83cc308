"""What the tailor is asked, and what it answers."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from armorgui.core import limits
from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.body import CLOTHING
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.values.checking import checked

UP_CLOSE_FT = 5


class Threat(NamedTuple):
    weapon: str
    range_ft: float | None = None
    """None for half up close and half at one range increment, since vests fail up close."""


@dataclass(frozen=True)
class Brief:
    threats: tuple[Threat, ...]
    limits: Limits = field(default_factory=Limits)
    keep: tuple[str, ...] = ()
    """The ids of armor that must be worn. A vest may be named twice."""
    leave_out: frozenset[str] = frozenset()
    """The ids of armor that the tailor may not add."""
    attack_bonus: int = 0
    strength: int = 0
    top: int = 5

    def attacks(self, loadout: Loadout) -> dict[Attack, Fraction]:
        """The attacks on the front of the torso, each with its share of the whole."""
        if not self.threats:
            raise InputError("The tailor needs at least one threat.")
        attacker = {"attack_bonus": self.attack_bonus, "strength": self.strength}
        shares: dict[Attack, Fraction] = defaultdict(Fraction)
        for weapon, range_ft in self.threats:
            ranged = loadout.rules.weapon_facts(loadout.weapon(weapon)).range_increment_ft
            ranges = (UP_CLOSE_FT, ranged) if ranged and range_ft is None else (range_ft,)
            for feet in ranges:
                attack = checked(Attack, {"weapon": weapon, "range_ft": feet, **attacker})
                shares[attack] += Fraction(1, len(ranges) * len(self.threats))
        return dict(shares)

    def kept(self, loadout: Loadout) -> list[Piece]:
        return [armor_piece(loadout, id_) for id_ in self.keep]

    def on_offer(self, loadout: Loadout) -> list[Piece]:
        pieces = loadout.offered.pieces.values()
        return [p for p in pieces if p.slot not in CLOTHING and p.id not in self.leave_out]


class Suggestion(NamedTuple):
    loadout: Loadout
    """The loadout that was asked about, with the new layers."""
    damage_per_attack: Fraction
    bruise_chance: Fraction
    """That a hit bruises. Like the damage, it is averaged over the threats."""
    dexterity_penalty: int


class Advice(NamedTuple):
    best: tuple[Suggestion, ...]
    """The least damage first; ties go to the cheaper, the lighter, then the fewer pieces."""
    bargains: tuple[Suggestion, ...]
    """Each outfit that nothing as cheap can beat, the cheapest first."""
    binding: str
    """Which limit is in the way, if no armor fits; otherwise empty."""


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


@lru_cache(maxsize=limits.CUSTOM_ENTRIES)
def _dry_layer(id_: str) -> Layer:
    return Layer(item=id_)
