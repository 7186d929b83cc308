"""An outfit: pieces from the skin outward."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from pydantic import Field

from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import P_co
from armorgui.core.gear.palettes import ClothColor
from armorgui.core.gear.pictures import Style
from armorgui.core.values.model import Frozen, Id


class Layer(Frozen):
    """A worn piece as it is saved: by id."""

    item: Id = Field(description="The id of a built-in piece, or of one in `custom`.")
    wet: bool = False
    color: ClothColor | None = None
    style: Style | None = Field(default=None, description="One for another slot is ignored.")


class Worn(NamedTuple, Generic[P_co]):
    """A worn piece with its stats looked up."""

    piece: P_co
    wet: bool = False

    @property
    def name(self) -> str:
        return f"{self.piece.name} (wet)" if self.wet else self.piece.name


def positions(outfit: Sequence[Worn], *slots: Slot) -> tuple[int, ...]:
    """Where the pieces of these slots are, innermost first."""
    return tuple(index for index, worn in enumerate(outfit) if worn.piece.slot in slots)
