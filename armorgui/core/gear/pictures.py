"""The drawings in resources/art, and what each says of itself. See docs/art.md."""

import re
from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from armorgui.core.errors import unknown
from armorgui.core.gear.body import Slot
from armorgui.core.resources import RESOURCES, shipped_names, shipped_text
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


class Drawing(NamedTuple):
    """What a drawing's root element says of it."""

    id: str
    name: str
    bodies: tuple[str, ...]
    """Those that it usually suits. Any body can have it."""
    settings: tuple[str, ...]
    """The ids of the rule systems that it belongs in."""
    style_of: str
    """The slot whose pieces can be worn in this style, if it is one."""

    def suits(self, body: str | None, rules_id: str) -> bool:
        return (not self.bodies or body in self.bodies) and self.belongs_in(rules_id)

    def belongs_in(self, rules_id: str) -> bool:
        return not self.settings or rules_id in self.settings


class Folder(StrEnum):
    """A folder of drawings. A file's name is its id."""

    PIECES = auto()
    HAIR = auto()
    WHISKERS = auto()
    HATS = auto()

    @property
    def ids(self) -> tuple[str, ...]:
        return _ids(self)

    def drawing(self, id_: str) -> Drawing:
        return _drawing(self, id_)

    def drawings(self) -> list[Drawing]:
        return [self.drawing(id_) for id_ in self.ids]


def known(what: str, ids: Collection[str], name: str) -> str:
    """Return a name as an id, or raise InputError if it is not among `ids`."""
    if clean_id(name) not in ids:
        raise unknown(what, name, ids)
    return clean_id(name)


def styles_for(slot: Slot, rules_id: str) -> list[Drawing]:
    drawings = Folder.PIECES.drawings()
    return [each for each in drawings if each.style_of == slot and each.belongs_in(rules_id)]


def _style(name: str) -> str:
    if clean_id(name) in Folder.PIECES.ids and Folder.PIECES.drawing(clean_id(name)).style_of:
        return clean_id(name)
    raise unknown("style", name, [each.id for each in Folder.PIECES.drawings() if each.style_of])


Picture = Annotated[str, AfterValidator(lambda name: known("picture", Folder.PIECES.ids, name))]
Style = Annotated[str, AfterValidator(_style)]


@cache
def _ids(folder: Folder) -> tuple[str, ...]:
    files = shipped_names(RESOURCES / "art" / folder, ".svg")
    return tuple(sorted(name.removesuffix(".svg") for name in files))


@cache
def _drawing(folder: Folder, id_: str) -> Drawing:
    with shipped_text(RESOURCES / "art" / folder / f"{id_}.svg") as text:
        root = defaultdict(str, re.findall(r'\sdata-([\w-]+)="([^"]*)"', text.partition(">")[0]))
    return Drawing(
        id_,
        root["name"] or id_.replace("-", " ").capitalize(),
        tuple(root["for"].split()),
        tuple(root["setting"].split()),
        root["style-of"],
    )
