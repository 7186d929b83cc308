"""The sheet as Markdown, for wikis."""

import re
from collections.abc import Iterator

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.catalog import LEGEND
from armorgui.core.values.units import Units
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.handout import (
    Blanks,
    Block,
    Emphasis,
    Paragraph,
    Section,
    TableBlock,
    Tiles,
    one_line,
)

# "$" is among them because wikis read what stands between two of them as mathematics.
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$@]")
_STARTS_A_LIST = re.compile(r"^(\d*)(?=[-+.)](?: |$))")
# Cells are padded to line up where Markdown is shown as it is typed, but not to match a long name.
_WIDEST_PADDING = 40


def markdown(loadout: Loadout, units: Units) -> str:
    sheet = character_sheet(loadout, units)
    chunks = [f"# {_text(sheet.title)}", _text(sheet.subtitle)]
    for section in sheet.sections:
        chunks += _section(section, level=2)
    return "\n\n".join(filter(None, (*chunks, LEGEND))) + "\n"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def _section(section: Section, level: int) -> Iterator[str]:
    yield f"{'#' * level} {_text(section.title)}"
    yield from map(_block, section.blocks)
    for part in section.parts:
        yield from _section(part, level + 1)


def _block(block: Block) -> str:
    match block:
        case Paragraph(text, Emphasis.STRONG):
            return f"**{_text(text)}**"
        case Paragraph(text):
            return _STARTS_A_LIST.sub(r"\1\\", _text(text))
        case Tiles(tiles):
            return "\n".join(
                f"- {_text(label)}: **{_text(value)}**" + (f" ({_text(note)})" if note else "")
                for label, value, note in tiles
            )
        case Blanks(tiles):
            return "\n".join(
                f"- {_text(label)}:" + (value and f" **{_text(value)}**")
                for label, value, _ in tiles
            )
        case TableBlock():
            return _table(block)


def _table(table: TableBlock) -> str:
    head, *body = ([_text(cell) for cell in row] for row in (table.columns, *table.rows))
    if table.over_numbers:  # Markdown has no cell that spans columns.
        head[table.labels] = f"{_text(table.over_numbers)}: {head[table.labels]}"
    widths = [
        min(max(3, *map(len, column)), _WIDEST_PADDING) for column in zip(head, *body, strict=True)
    ]
    rule = ["-" * w if i < table.labels else f":{'-' * (w - 2)}:" for i, w in enumerate(widths)]
    return "\n".join(
        f"| {' | '.join(map(str.ljust, row, widths))} |" for row in (head, rule, *body)
    )
