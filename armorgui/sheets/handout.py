"""A hand-out as plain text in headings, paragraphs and tables. Markdown and the PDF show it."""

import re
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.outfits import worn_title
from armorgui.core.gear.catalog import LEGEND, Source
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.model import Choice

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
_LONGEST_OUTFIT_NAME = 32
_LONGEST_CALLING = 48


class Paper(Choice):
    A4 = "a4"
    LETTER = "letter"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Emphasis(Enum):
    PLAIN = auto()
    STRONG = auto()
    ASIDE = auto()


class Paragraph(NamedTuple):
    text: str
    tone: Emphasis = Emphasis.PLAIN


class TableBlock(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    labels: int = 1
    """How many of the first columns hold words. The rest hold numbers.

    A row whose first cell is empty belongs with the row above.
    """
    over_numbers: str = ""
    """A heading that spans the columns of numbers."""


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""


class Tiles(NamedTuple):
    """A few stats that should catch the eye."""

    tiles: tuple[Tile, ...]


class Blanks(NamedTuple):
    """Boxes to write in. A box's value, if it has one, is printed at its start."""

    tiles: tuple[Tile, ...]


Block: TypeAlias = Paragraph | TableBlock | Tiles | Blanks


class Section(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
    parts: tuple["Section", ...] = ()
    """Smaller sections after the blocks, which a page may set side by side."""


class Handout(NamedTuple):
    title: str
    subtitle: str
    beside_figure: tuple[Section, ...] = ()
    under_figure: tuple[Section, ...] = ()
    full_width: tuple[Section, ...] = ()

    @property
    def sections(self) -> tuple[Section, ...]:
        return (*self.beside_figure, *self.under_figure, *self.full_width)


def one_line(text: str) -> str:
    """Replace line breaks, and codes that could hide or reverse what follows, with spaces."""
    return _UNPRINTABLE.sub(" ", text).strip()


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def outfit_name(loadout: Loadout) -> str:
    """Return what to call the worn outfit, or "" if that is private or not worth saying."""
    if loadout.character.worn_outfit.private:
        return ""
    return shortened(one_line(worn_title(loadout)), _LONGEST_OUTFIT_NAME)


def outfit_phrase(loadout: Loadout) -> str:
    """Return words such as "Wearing “Ball”", or "" if there is no `outfit_name`."""
    name = outfit_name(loadout)
    return name and f"Wearing “{name}”"


def calling_and_level(loadout: Loadout) -> list[str]:
    """Return words such as "Detective" and "Level 2", as far as the character has them."""
    character = loadout.character
    level = character.level and loadout.rules.extra(ClassTable) and f"Level {character.level}"
    calling = shortened(one_line(character.calling), _LONGEST_CALLING)
    return [words for words in (calling, level) if words]


def legend_for(text: str) -> str:
    """Return the legend if the text marks an estimate, and otherwise nothing."""
    return LEGEND if Source.ESTIMATE.sign in text else ""
