"""What a workbook's reader finds on one sheet, and the grid that a person would see."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.core.values.words import some_of
from armorgui.files.tables.grids import (
    Content,
    Grid,
    Spoiled,
    column_letters,
    filled_rows,
    too_many_columns,
)

LAST_ROW = 4 * limits.TABLE_ROWS
_MOST_LISTED = 12
_MOST_MERGED_CELLS = 200_000


def failed_formula(text: str) -> Spoiled:
    return Spoiled(text, "is the spreadsheet's word for a formula that failed")


def date(text: str) -> Spoiled:
    return Spoiled(text, "is a date or a time, which the spreadsheet made of what was typed")


def uncalculated(formula: str) -> Spoiled:
    cause = "is a formula that was never calculated, until the file is saved from a spreadsheet"
    return Spoiled(formula, cause)


class Span(NamedTuple):
    """Merged cells. Rows count from 1, and columns from 0."""

    rows: range
    columns: range


@dataclass
class RawSheet:
    name: str
    is_hidden: bool = False
    cells: dict[int, dict[int, Content]] = field(default_factory=dict)
    """By row and column. Those that are empty are left out."""
    spans: list[Span] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, content: Content) -> None:
        if not (isinstance(content, str) and not content.strip()):
            check_place(row, column)
            self.cells.setdefault(row, {})[column] = content

    def as_shown(self) -> tuple[Grid, list[str]]:
        """Return the visible grid, and notes on the hidden rows and columns that held anything."""
        self._fill_the_spans()
        rows = sorted(self.cells.keys() & self.hidden_rows)
        used = set[int]().union(*self.cells.values())
        columns = sorted(used & self.hidden_columns)
        hidden = {"row": [*map(str, rows)], "column": [*map(column_letters, columns)]}
        notes = [
            f"The hidden {what}{'s' if names[1:] else ''} {some_of(names, _MOST_LISTED)} "
            f"of {quote(self.name)}"
            for what, names in hidden.items()
            if names
        ]
        shown = ((n, self._row(n)) for n in sorted(self.cells.keys() - self.hidden_rows))
        return Grid(self.name, filled_rows(shown)), notes

    def _row(self, number: int) -> list[Content]:
        cells = self.cells[number]
        return ["" if c in self.hidden_columns else cells.get(c, "") for c in range(max(cells) + 1)]

    def _fill_the_spans(self) -> None:
        """Copy each merged cell across its span. A title or heading alone in its row stays one."""
        room, last_row = _MOST_MERGED_CELLS, max(self.cells, default=0)
        alone = {number for number, cells in self.cells.items() if len(cells) == 1}
        for rows, columns in self.spans:
            content = self.cells.get(rows.start, {}).get(columns.start)
            if content is None or (rows.start in alone and len(columns) > 1):
                continue
            rows = range(rows.start, min(rows.stop, last_row + 1))
            columns = range(columns.start, min(columns.stop, limits.TABLE_COLUMNS))
            if (room := room - len(rows) * len(columns)) < 0:
                raise InputError(f"it is past the limit of {_MOST_MERGED_CELLS:,} merged cells")
            for row in rows:
                # Two rows that are merged all across are one.
                if row == rows.start or row in self.cells:
                    self.cells[row] |= dict.fromkeys(columns, content)


def check_place(row: int, column: int) -> None:
    if row > LAST_ROW:
        raise InputError(f"it reaches row {row:,}, past the limit of {limits.TABLE_ROWS:,} rows")
    if column >= limits.TABLE_COLUMNS:
        raise too_many_columns()


@contextmanager
def on_sheet(name: str) -> Iterator[None]:
    """Name the sheet in any error inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"the sheet {quote(name)}: {error}") from error
