"""Clothes that have another name and picture on some wearers, such as a dress on a woman."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from armorgui.core import limits
from armorgui.core.gear.entries import Piece

ANYONE = "anyone"

P = TypeVar("P", bound=Piece)


class Look(NamedTuple):
    name: str
    picture: str


@dataclass(frozen=True)
class Looks:
    """A built-in piece of clothing, and its looks by body or for `ANYONE` else."""

    built_in: Piece
    by_body: Mapping[str, Look]

    def on(self, body: str | None, piece: P) -> P:
        """Return the piece with this body's name and picture, except where the user chose them."""
        look = self.by_body.get(body or ANYONE) or self.by_body.get(ANYONE)
        if look is None:
            return piece
        same, built_in = piece.id == self.built_in.id, self.built_in
        name = look.name if same and piece.name == built_in.name else piece.name
        usual = piece.picture is None or (same and piece.picture == built_in.picture)
        shown: P = _shown_as(piece, name, look.picture if usual else piece.drawn_as)
        return shown


@lru_cache(maxsize=2 * limits.CUSTOM_ENTRIES)
def _shown_as(piece: P, name: str, picture: str) -> P:
    return (
        piece if (name, picture) == (piece.name, piece.drawn_as) else piece.shown_as(name, picture)
    )
