"""The tables in a file, or in pasted text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.core.ruleset.parts import Rules
from armorgui.files.disk import about, opened
from armorgui.files.tables.columns import ColumnOverrides
from armorgui.files.tables.delimited import decoded, split
from armorgui.files.tables.formats import SEPARATORS
from armorgui.files.tables.grids import Grid, too_many_rows
from armorgui.files.tables.layout import Layout
from armorgui.files.tables.table import Table

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_LINES, _SAMPLE_LINE_LENGTH = 100, 2_000


class TableSource(NamedTuple):
    tables: tuple[Table, ...]
    ignored: tuple[str, ...]
    """The sheets and rows that were passed over."""
    assumed: tuple[str, ...] = ()


def read_source(path: Path, rules: Rules, overrides: ColumnOverrides | None = None) -> TableSource:
    with opened(path) as file:
        return parse_source(file.read(limits.TABLE_BYTES + 1), rules, overrides or {})


def parse_pasted_table(text: str, rules: Rules) -> TableSource:
    with about("The pasted text"):
        _check_size(len(text))
        # Half of an emoji could not be saved.
        return _parse_text(text.encode(errors="replace").decode(), Layout(rules, {}), pasted=True)


def parse_source(data: bytes, rules: Rules, overrides: ColumnOverrides) -> TableSource:
    """Find the tables in a file, going by its contents, since many a `.xls` is really text."""
    _check_size(len(data))
    layout = Layout(rules, overrides)
    if data.startswith(_WORKBOOK_STARTS):
        from armorgui.files.tables.workbooks.reading import read_workbook

        return _source(*read_workbook(data), layout)
    text, encoding = decoded(data)
    source = _parse_text(text, layout)
    if encoding.startswith("cp"):
        note = f"Its letters are in Windows-{encoding[2:]}. If they look wrong, save it as UTF-8."
        return source._replace(assumed=(note,))
    return source


def _check_size(size: int) -> None:
    if size > limits.TABLE_BYTES:
        raise InputError(f"it is past the limit of {limits.TABLE_BYTES >> 20} MB")


def _parse_text(text: str, layout: Layout, *, pasted: bool = False) -> TableSource:
    text = text.removeprefix("\ufeff")
    start = [line[:_SAMPLE_LINE_LENGTH] for line in text[: 2**18].splitlines()[:_SAMPLE_LINES]]

    def merit(separator: str) -> tuple[int, int]:
        """Score a separator by the most headers it finds in a line, then by the lines it splits."""
        parted = [line.split(separator) for line in start if separator in line]
        known = max(map(layout.headers_known, parted), default=0)
        return known if known > 1 else 0, len(parted)

    # `csv.Sniffer` wants every line alike, which a title or a section is not.
    return _source([split(text, max(SEPARATORS, key=merit), pasted=pasted)], [], layout)


def _source(grids: Sequence[Grid], hidden: Sequence[str], layout: Layout) -> TableSource:
    grids = [grid for grid in grids if grid.rows]
    tables: list[Table] = []
    ignored = list(hidden)
    for grid in grids:
        found, passed_over = layout.find_tables(grid)
        if any(table.has_numbers for table in found):
            tables += found
            ignored += passed_over
        else:
            ignored.append(f"The sheet {quote(grid.name)}, which has no table of gear")
    if not tables:  # The user can still say what the columns are.
        ignored = list(hidden)
        for found, passed_over in map(layout.as_one_table, grids):
            tables += found
            ignored += passed_over
    if not tables:
        raise InputError("it is empty")
    if sum(len(table.rows) for table in tables) > limits.TABLE_ROWS:
        raise too_many_rows()
    return TableSource(tuple(tables), tuple(ignored))
