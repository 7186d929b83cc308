"""A file's rows of cells, before anything is known of what they mean."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.core.work import checkpoint

# Left free to choose, the detector takes a small table's £ for a Polish Ł.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251"]
_LAST_SHEET_ROW = 2**20 + 2
"""A spreadsheet may save a million empty rows, but no more."""
_LAST_LINE = "\uffff"


class Spoiled(NamedTuple):
    """A cell that no field could take, such as a date."""

    text: str
    cause: str


Content: TypeAlias = str | float | Spoiled


class Grid(NamedTuple):
    name: str
    """A workbook's name for the sheet."""
    rows: dict[int, list[Content]]
    """Those that hold anything, by the number that a spreadsheet gives them."""
    separator: str = ""


def as_text(content: Content) -> str:
    if isinstance(content, Spoiled):
        return content.text
    return content if isinstance(content, str) else repr(content).removesuffix(".0")


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # The best come first, but bytes that are good UTF-8 are never so by chance.
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None:
        raise InputError("it is not a table, or not in a known encoding; save it as UTF-8 or .xlsx")
    return str(match), match.encoding


def split(text: str, separator: str) -> Grid:
    if separator == "|":  # Markdown, whose bold would look like a footnote.
        text = text.replace("**", "")
    lines = io.StringIO(f"{text}\n{_LAST_LINE}", newline="")
    try:
        rows = filled_rows(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError('a cell is too long; is there a " that is never closed?') from error
    number, last = rows.popitem()
    if last != [_LAST_LINE]:
        raise InputError(f'row {number}: a " opens a cell, and is never closed')
    return Grid("", rows, separator)


def filled_rows(rows: Iterable[Iterable[Content]]) -> dict[int, list[Content]]:
    filled = {}
    for number, row in enumerate(rows, start=1):
        if number > _LAST_SHEET_ROW:
            raise too_many_rows()
        checkpoint()
        cells = list(_stripped(row))
        if any(cell != "" for cell in cells):
            filled[number] = cells
        # The true count waits until titles, sections and footnotes are known.
        if len(filled) > 2 * limits.TABLE_ROWS:
            raise too_many_rows()
    return filled


def too_many_rows() -> InputError:
    return InputError(f"it is past the limit of {limits.TABLE_ROWS:,} rows")


def _stripped(row: Iterable[Content]) -> Iterator[Content]:
    for place, cell in enumerate(row):
        content = cell.strip() if isinstance(cell, str) else cell
        if isinstance(content, str) and len(content) > 2 * limits.NOTE_LENGTH:
            content = Spoiled(content[: limits.NAME_LENGTH], "is far too long")
        if place < limits.TABLE_COLUMNS:
            yield content
        elif content != "":
            raise InputError(f"it is past the limit of {limits.TABLE_COLUMNS} columns")
