"""The tables in a file, or in pasted text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.words import listed
from armorgui.files.disk import about
from armorgui.files.tables.columns import Told
from armorgui.files.tables.formats import SEPARATORS
from armorgui.files.tables.grids import Grid, decoded, split, too_many_rows
from armorgui.files.tables.layout import Table, find_tables, headers_known
from armorgui.files.tables.vocabulary import vocabularies

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_LINES, _SAMPLE_LINE_LENGTH = 100, 2_000


class Source(NamedTuple):
    tables: tuple[Table, ...]
    ignored: tuple[str, ...]
    """The sheets and rows that were passed over."""
    assumed: tuple[str, ...] = ()


def read_source(path: Path, rules: Rules, told: Told | None = None) -> Source:
    with about(path), path.open("rb") as file:
        return parse_source(file.read(limits.TABLE_BYTES + 1), rules, told or {})


def parse_pasted_table(text: str, rules: Rules) -> Source:
    with about("The pasted text"):
        return parse_source(text.encode("utf-8-sig", errors="replace"), rules, {})


def parse_source(data: bytes, rules: Rules, told: Told) -> Source:
    """Goes by what the file holds, since many a `.xls` is really text."""
    if len(data) > limits.TABLE_BYTES:
        raise InputError(f"it is past the limit of {limits.TABLE_BYTES >> 20} MB")
    if data.startswith(_WORKBOOK_STARTS):
        from armorgui.files.tables.workbooks import read_workbook

        return _source(*read_workbook(data), rules, told)
    text, encoding = decoded(data)
    source = _parse_text(text, rules, told)
    if encoding.startswith("cp"):
        note = f"Its letters are in Windows-{encoding[2:]}. If they look wrong, save it as UTF-8."
        return source._replace(assumed=(note,))
    return source


def _parse_text(text: str, rules: Rules, told: Told) -> Source:
    if not (text := text.removeprefix("\ufeff")).strip():
        raise InputError("it is empty")
    start = [line[:_SAMPLE_LINE_LENGTH] for line in text[: 2**18].splitlines()[:_SAMPLE_LINES]]

    def known(separator: str) -> int:
        return max(headers_known(line.split(separator), rules, told) for line in start)

    # `csv.Sniffer` wants every line alike, which a title or a section is not.
    if not known(separator := max(SEPARATORS, key=known)):
        raise _no_table(rules)
    return _source([split(text, separator)], [], rules, told)


def _source(grids: Sequence[Grid], ignored: list[str], rules: Rules, told: Told) -> Source:
    tables: list[Table] = []
    for grid in grids:
        found, passed_over = find_tables(grid, rules, told)
        if any(table.has_figures for table in found):
            tables += found
            ignored += passed_over
        elif grid.rows:
            ignored.append(f"The sheet {quote(grid.name)}, which has no table of gear")
    if not tables:
        raise _no_table(rules)
    if sum(len(table.rows) for table in tables) > limits.TABLE_ROWS:
        raise too_many_rows()
    return Source(tuple(tables), tuple(ignored))


def _no_table(rules: Rules) -> InputError:
    weapons, pieces = (
        listed([spec.title for spec in words.specs.values() if spec.default is None][:3])
        for words in vocabularies(rules)
    )
    return InputError(
        f"no table of {rules.name} gear was found. It needs rows under headers such as "
        f"{weapons} for weapons, or {pieces} for pieces"
    )
