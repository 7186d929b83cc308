"""Clothes that have another name and picture on some wearers, such as a dress on a woman."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from armorgui.core import limits
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.gear.pictures import Folder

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
        shown: P = _shown_as(piece, name, look.picture if usual else piece.drawn_as, piece.color)
        return shown


def styled(piece: P, layer: Layer, *, has_own_name: bool) -> P:
    """Return a piece in its layer's color and style. A style names it, unless the user did."""
    if layer.color is None and layer.style is None:
        return piece
    name, picture = piece.name, piece.drawn_as
    if layer.style and (style := Folder.PIECES.drawing(layer.style)).style_of == piece.slot:
        name, picture = name if has_own_name else style.name, style.id
    shown: P = _shown_as(piece, name, picture, layer.color or piece.color)
    return shown


@lru_cache(maxsize=2 * limits.CUSTOM_ENTRIES)
def _shown_as(piece: P, name: str, picture: str, color: str | None) -> P:
    is_same = (name, picture, color) == (piece.name, piece.drawn_as, piece.color)
    return piece if is_same else piece.shown_as(name, picture, color)
