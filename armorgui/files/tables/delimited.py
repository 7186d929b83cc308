"""Text with a separator as a grid: CSV, tab-separated cells, or a Markdown table."""

import csv
import io
import math
import re
from collections.abc import Collection, Iterator, Sequence

from armorgui.core.errors import InputError
from armorgui.files.tables.grids import Content, Grid, filled_rows, struck_through

# Left free to choose, the detector takes a small table's £ for a Polish Ł.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251"]
_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
_MARKDOWN = (
    (re.compile(r"<sup>[^<]{0,9}</sup>|\[\^\w{1,9}\]"), "*"),  # A footnote's mark.
    (re.compile(r"<br ?/?>|&nbsp;"), " "),
    (re.compile(r"\[([^][]{1,200})\]\([^()]{0,500}\)"), r"\1"),
    (re.compile(r"(?<![\\\w])(\*{1,3}|_{1,3})(?=\S)([^*_]{1,200})(?<![\\ ])\1(?!\w)"), r"\2"),
    (re.compile(r"\\([!-/:-@\[-`{-~])"), r"\1"),
)


def decoded(data: bytes) -> tuple[str, str]:
    """Decode bytes, and return the text and the name of its encoding."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # The best come first, but bytes that are good UTF-8 are never so by chance.
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None:
        raise InputError("it is not a table, or not in a known encoding; save it as UTF-8 or .xlsx")
    return str(match), match.encoding


def split(text: str, separator: str, *, pasted: bool = False) -> Grid:
    lines = io.StringIO(text, newline="").readlines()
    records = _markdown(lines) if separator == "|" else _records(lines, separator, pasted)
    return Grid("", filled_rows(enumerate(records, start=1)), is_text=True)


def _markdown(lines: Sequence[str]) -> Iterator[Sequence[Content]]:
    for line in lines:
        cells = _UNESCAPED_BAR.split(re.sub(r"^#+ ", "", line.strip()))
        if cells[2:] and not (cells[0] or cells[-1]):  # It has a bar at each end.
            cells = cells[1:-1]
        for markup, plain in _MARKDOWN:
            cells = [markup.sub(plain, cell) for cell in cells]
        yield [struck_through(c.strip("~ ")) if c.strip().startswith("~~") else c for c in cells]


def _records(lines: Sequence[str], separator: str, pasted: bool) -> Iterator[list[str]]:
    """Read quotes as CSV's, unless the lines make whole rows without that.

    Spreadsheets put a `"` on the clipboard as it is, and so do people who type ditto marks. As CSV,
    two such marks would swallow all the cells between them.
    """
    widths = {line.count(separator) + 1 for line in lines if '"' not in line} - {1}
    at = number = 0
    while at < len(lines):
        number += 1
        cells, count = lines[at].split(separator), 1
        if '"' in lines[at]:
            quoted, spanned = _as_csv(lines, at, separator)
            if quoted is None:
                if separator != "\t" and len(cells) not in widths:
                    raise InputError(f'row {number}: a " opens a cell, and does not end it')
            elif not _quotes_are_plain(lines[at : at + spanned], quoted, separator, widths, pasted):
                cells, count = quoted, spanned
        at += count
        yield cells


def _as_csv(lines: Sequence[str], at: int, separator: str) -> tuple[list[str] | None, int]:
    """Return the CSV record that begins on this line, or None if invalid, and its line count."""
    # People put spaces after a closing quote too, which `strict` would refuse.
    padding = re.compile(rf'(?<=") +(?={separator}|\r?$)')
    first = lines[at] if '""' in lines[at] else padding.sub("", lines[at])
    rest = (first if place == at else lines[place] for place in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 0


def _quotes_are_plain(
    lines: Sequence[str],
    quoted: Sequence[str],
    separator: str,
    widths: Collection[int],
    pasted: bool,
) -> bool:
    first, last = (line.count(separator) + 1 for line in (lines[0], lines[-1]))
    if lines[1:]:
        has_ditto = '"' in (cell.strip() for cell in lines[0].split(separator))
        return first in widths and (last in widths or (has_ditto and last > 1))
    # Excel quotes a cell on the clipboard only if it has a line break or a tab.
    from_a_spreadsheet = pasted and separator == "\t" and len(quoted) == first
    return from_a_spreadsheet or (first in widths and len(quoted) not in widths)
