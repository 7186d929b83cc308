"""Sets sections down a column, with their parts two abreast where the tables allow it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armorgui.gui.printing.blocks import section_strips
from armorgui.gui.printing.flow import Column, Strip, height_of
from armorgui.gui.printing.fonts import Fonts, TextStyle
from armorgui.gui.printing.tables import natural_width
from armorgui.sheets.handout import Section, TableBlock

GUTTER = 16


class _Part(NamedTuple):
    x: float
    width: float
    strips: list[Strip]


def add_sections(column: Column, sections: Sequence[Section], fonts: Fonts) -> None:
    for section in sections:
        strips = list(section_strips(section, fonts, column.width))
        rows = list(_rows(section.parts, fonts, column.width))
        if rows:
            column.make_room(height_of(strips) + _start(rows[0], column))
        column.add(strips)
        for row in rows:
            column.make_room(_start(row, column))
            columns = [column.part(part.x, part.width) for part in row]
            for own, part in zip(columns, row, strict=True):
                own.add(part.strips)
            column.go_below(*columns)


def _rows(parts: Sequence[Section], fonts: Fonts, width: float) -> Iterator[list[_Part]]:
    def needs(part: Section) -> float:
        tables = (block for block in part.blocks if isinstance(block, TableBlock))
        return max([width / 3, *(natural_width(table, fonts) for table in tables)])

    def set_at(part: Section, x: float, span: float) -> _Part:
        return _Part(x, span, list(section_strips(part, fonts, span, TextStyle.SUBHEADING)))

    both = width - GUTTER
    waiting = [(part, needs(part)) for part in parts]
    while waiting:
        first, first_needs = waiting.pop(0)
        if partner := next((each for each in waiting if first_needs + each[1] <= both), None):
            waiting.remove(partner)
            left = min(max(first_needs, both / 2), both - partner[1])
            yield [set_at(first, 0, left), set_at(partner[0], left + GUTTER, both - left)]
        else:
            yield [set_at(first, 0, both / 2 if first_needs <= both / 2 else width)]


def _start(row: Sequence[_Part], column: Column) -> float:
    """Return the height that a row needs to begin: all of it, but at most half a page."""
    return min(max(height_of(part.strips) for part in row), column.page_height / 2)
