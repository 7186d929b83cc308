"""How a character looks under their clothes. It changes no number."""

from collections.abc import Callable
from random import Random
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder, known
from armorgui.core.values.model import Frozen

NONE = "none"
"""No hair, no whiskers or no hat."""
_CHANCE_OF_NONE = {Folder.HAIR: 0.0, Folder.WHISKERS: 0.35, Folder.HATS: 0.4}
_DARK_SKINS = "tan", "brown", "dark"
_DARK_HAIR = "black", "black", "dark-brown", "gray"


def _one_of(what: str, folder: Folder) -> Callable[[str], str]:
    return lambda name: known(what, (NONE, *folder.ids), name)


class Appearance(Frozen):
    """Whatever is absent is as usual for the body."""

    skin: Annotated[str, AfterValidator(Palette.SKIN.checked)] | None = Field(
        default=None, title="Skin"
    )
    hair: Annotated[str, AfterValidator(_one_of("hair", Folder.HAIR))] | None = Field(
        default=None, title="Hair"
    )
    hair_color: Annotated[str, AfterValidator(Palette.HAIR.checked)] | None = Field(
        default=None, title="Hair color"
    )
    whiskers: Annotated[str, AfterValidator(_one_of("whiskers", Folder.WHISKERS))] | None = Field(
        default=None, title="Whiskers"
    )
    hat: Annotated[str, AfterValidator(_one_of("hat", Folder.HATS))] | None = Field(
        default=None, title="Hat"
    )

    def on(self, body: str) -> "Face":
        """Return the appearance with nothing absent."""
        return _USUAL[body]._replace(**{name: value for name, value in self if value})


class Face(NamedTuple):
    """An `Appearance` in full, as ids."""

    skin: str
    hair: str
    hair_color: str
    whiskers: str
    hat: str


_USUAL = {
    "woman": Face("warm", "bun", "chestnut", NONE, NONE),
    "man": Face("warm", "side-parting", "dark-brown", "mustache", NONE),
}


def random_appearance(rng: Random, body: str, rules_id: str) -> Appearance:
    """Draw an appearance that suits a body and a setting."""

    def pick(folder: Folder) -> str:
        ids = [each.id for each in folder.drawings() if each.suits(body, rules_id)]
        return rng.choice(ids) if ids and rng.random() >= _CHANCE_OF_NONE[folder] else NONE

    skin = rng.choice(list(Palette.SKIN.swatches))
    return Appearance(
        skin=skin,
        hair=pick(Folder.HAIR),
        hair_color=rng.choice(_DARK_HAIR if skin in _DARK_SKINS else list(Palette.HAIR.swatches)),
        whiskers=pick(Folder.WHISKERS),
        hat=pick(Folder.HATS),
    )
