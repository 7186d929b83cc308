"""The named colors for skin, hair and cloth."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from armorgui.core.errors import unknown
from armorgui.core.resources import RESOURCES, shipped_text
from armorgui.core.values.model import clean_id


class Swatch(NamedTuple):
    name: str
    value: str
    """As "#rrggbb"."""


class Palette(StrEnum):
    SKIN = auto()
    HAIR = auto()
    CLOTH = auto()

    @property
    def swatches(self) -> dict[str, Swatch]:
        return _palettes()[self]

    def checked(self, id_: str) -> str:
        if clean_id(id_) not in self.swatches:
            raise unknown(f"{self} color", id_, self.swatches)
        return clean_id(id_)


ClothColor = Annotated[str, AfterValidator(Palette.CLOTH.checked)]


@cache
def _palettes() -> dict[Palette, dict[str, Swatch]]:
    with shipped_text(RESOURCES / "art" / "colors.toml") as text:
        tables = tomllib.loads(text)
        return {
            palette: {id_: Swatch(e["name"], e["value"]) for id_, e in tables[palette].items()}
            for palette in Palette
        }
