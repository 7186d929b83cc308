"""A hand-out as plain text in headings, paragraphs and tables. Markdown and the PDF show it."""

import re
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from armorgui.core.values.model import Choice

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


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


class Table(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    labels: int = 1
    """How many of the first columns hold words. The rest hold figures."""


class Tile(NamedTuple):
    label: str
    figure: str
    note: str = ""


class Tiles(NamedTuple):
    """A few figures that should catch the eye."""

    tiles: tuple[Tile, ...]


Block: TypeAlias = Paragraph | Table | Tiles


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
    """Line breaks become spaces, as do the codes that could hide or reverse what follows."""
    return _UNPRINTABLE.sub(" ", text).strip()
