"""A sheet's rows of cells, before anything is known of what they mean."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.core.work import checkpoint

_LAST_SHEET_ROW = 2**20
"""A spreadsheet may save a million empty rows, but no more."""


class Spoiled(NamedTuple):
    """A cell that no field could take, such as a date."""

    text: str
    cause: str


class Number(NamedTuple):
    """A workbook's number as it is shown, such as "£10.00". Its decimal mark is always a point."""

    text: str


Content: TypeAlias = str | Number | Spoiled


class Grid(NamedTuple):
    name: str
    """A workbook's name for the sheet."""
    rows: dict[int, list[Content]]
    """Those that hold anything, by the number that a spreadsheet gives them."""
    is_text: bool = False
    """Its rows are lines, in which a missing or a stray separator moves the cells."""


def struck_through(content: Content) -> Spoiled:
    return Spoiled(as_text(content), "is struck through, so its row may not be wanted")


def as_text(content: Content) -> str:
    return content if isinstance(content, str) else content.text


def column_letters(place: int) -> str:
    """Return a spreadsheet's letters for a column, counting from 0."""
    return ("" if place < 26 else chr(64 + place // 26)) + chr(65 + place % 26)


def filled_rows(rows: Iterable[tuple[int, Iterable[Content]]]) -> dict[int, list[Content]]:
    """Keep the numbered rows that hold anything, with their cells stripped."""
    filled = {}
    for number, row in rows:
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


def too_many_columns() -> InputError:
    return InputError(f"it is past the limit of {limits.TABLE_COLUMNS} columns")


def _stripped(row: Iterable[Content]) -> Iterator[Content]:
    for place, cell in enumerate(row):
        content = cell.strip() if isinstance(cell, str) else cell
        if len(text := as_text(content)) > 2 * limits.NOTE_LENGTH:
            content = Spoiled(text[: limits.NAME_LENGTH], "is far too long")
        if place < limits.TABLE_COLUMNS:
            yield content
        elif content != "":
            raise too_many_columns()
