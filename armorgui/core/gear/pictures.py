"""The pictures that a piece can be drawn as."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from armorgui.core.errors import unknown
from armorgui.core.gear.body import Slot
from armorgui.core.resources import RESOURCES, shipped_names
from armorgui.core.values.model import clean_id

SLOT_PICTURES = {
    Slot.SHIRT: "shirt",
    Slot.CORSET: "corset",
    Slot.VEST: "cotton-vest",
    Slot.MAIL: "hauberk",
    Slot.LEATHER: "leather-jerkin",
    Slot.PLATE: "steel-breastplate",
    Slot.JACKET: "uniform-jacket",
    Slot.CLOTHES: "suit",
    Slot.COAT: "winter-coat",
    Slot.HELMET: "steel-helmet",
}


@cache
def picture_names() -> tuple[str, ...]:
    files = shipped_names(RESOURCES / "art" / "pieces", ".svg")
    return tuple(sorted(name.removesuffix(".svg") for name in files))


def _known(name: str) -> str:
    if clean_id(name) not in picture_names():
        raise unknown("picture", name, picture_names())
    return clean_id(name)


Picture = Annotated[str, AfterValidator(_known)]
