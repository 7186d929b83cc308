"""Rows of text that have more or fewer cells than their header, so that some may have slipped."""

from collections import Counter
from functools import cached_property

from armorgui.files.tables.cells import has_dice, is_dash, is_numeric
from armorgui.files.tables.grids import Content
from armorgui.files.tables.questions import Question
from armorgui.files.tables.table import Row, Table

_TOO_MANY = "it has more cells than the header; put quotes round any cell with a separator in it"
_SLIPPED = "it has fewer cells than the header, and they seem to have slipped; check each one"
_SHORT_ROWS = Question(
    "short rows",
    "Some rows have fewer cells than the header. Are only their last ones left out?",
    ("yes",),
    "yes",
)


class RaggedRows:
    def __init__(self, table: Table) -> None:
        self._table = table

    def fault(self, row: Row) -> str:
        """Return why a row's cells cannot be trusted until the user checks them, or ""."""
        if row.surplus > 0:
            return _TOO_MANY
        pairs = zip(map(_sort_of, row.cells), self._sorts, strict=True)
        return _SLIPPED if row.surplus and any(a and b and a != b for a, b in pairs) else ""

    def question(self, row: Row) -> Question | None:
        """Return a question if a cell missing mid-row could have shifted a number unnoticed."""
        table, length = self._table, len(row.cells) + min(0, row.surplus)
        fields = [meaning.fields[0] if meaning else "" for meaning in table.meanings]
        lost = (at for at in range(length, len(fields)) if table.headers[at] or fields[at])
        if all(fields[place] == "note" for place in lost):
            return None
        # Dice are in their own column or else have been refused, so all before them is in place.
        start = max((at + 1 for at in range(length) if has_dice(row.cells[at])), default=0)
        figures = (at for at in range(start, length) if _sort_of(row.cells[at]) == "number")
        return (
            _SHORT_ROWS
            if any(fields[place] not in ("", "name", "id") for place in figures)
            else None
        )

    @cached_property
    def _sorts(self) -> list[str]:
        """What each column holds in the whole rows, if it is all of one sort and not free text."""
        table, sorts = self._table, []
        for place, meaning in enumerate(table.meanings):
            seen = Counter(_sort_of(row.cells[place]) for row in table.rows if not row.surplus)
            del seen[""]
            is_free = meaning and table.words.specs[meaning.fields[0]].kind is str
            sorts.append(next(iter(seen)) if len(seen) == 1 and not is_free else "")
        return sorts


def _sort_of(cell: Content) -> str:
    if cell == "" or is_dash(cell):
        return ""
    return "dice" if has_dice(cell) else "number" if is_numeric(cell) else "words"
