"""Rows of text and numbers as `.xlsx` or CSV, in which no text can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from armorgui.core import limits
from armorgui.core.work import checkpoint

Values: TypeAlias = Sequence[str | float]

# Where a comma is the decimal sign, Excel starts a new cell at each semicolon.
_CELL_START = r"((?:^|[;\t\r\n])[ \"]*)"
_FORMULA = r"(?='*[-=+@\uff0d\uff1d\uff0b\uff20])"
_NUMBER = r"(?='*[$£€(]?[.,]?\d[\d\s.,:/eE%$£€)+-]*$|'*(?i:true|false)$)"
_WIDEST_COLUMN = 40


class Sheet(NamedTuple):
    name: str
    headers: Sequence[str]
    rows: Sequence[Values]
    formats: Mapping[str, str] = MappingProxyType({})
    """How a column's numbers are shown, by its header, as Excel says it: "0%"."""
    choices: Mapping[str, Sequence[str]] = MappingProxyType({})
    """What a column's drop-down list offers."""


def guarded(text: str, *, numbers_too: bool = False) -> str:
    """Add an apostrophe wherever a spreadsheet would begin a formula, or read ".303" as 0.303."""
    text = re.sub(_CELL_START + _FORMULA, r"\1'", text)
    return re.sub(f"^{_NUMBER}", "'", text) if numbers_too else text


def unguarded(text: str) -> str:
    if "'" not in text:
        return text
    return re.sub(f"{_CELL_START}'{_FORMULA}", r"\1", re.sub(f"^'{_NUMBER}", "", text))


def csv_bytes(rows: Iterable[Values], separator: str = ",") -> bytes:
    """Encode rows as CSV. Their text must already be `guarded`."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without a byte order mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(sheets: Iterable[Sheet]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    file = io.BytesIO()
    book = xlsxwriter.Workbook(file, {"in_memory": True})
    bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#e3efef", "num_format": "@"})
    for sheet in sheets:
        page = book.add_worksheet(sheet.name)
        for place, header in enumerate(sheet.headers):
            values = [row[place] for row in sheet.rows]
            # In a column of text, what the user types there later stays text too.
            is_text = any(values) and all(isinstance(value, str) for value in values)
            look = book.add_format(
                {"num_format": sheet.formats.get(header, "@" if is_text else "General")}
            )
            longest = max([len(header) + 2, *(len(v) for v in values if isinstance(v, str))])
            page.set_column(place, place, min(longest + 2, _WIDEST_COLUMN), look)
            page.write_string(0, place, header, bold)
            for number, value in enumerate(values, start=1):
                checkpoint()
                if value != "":
                    write = page.write_string if isinstance(value, str) else page.write_number
                    write(number, place, value, look)
            if choices := sheet.choices.get(header):
                offer = {"validate": "list", "source": list(choices), "show_error": False}
                page.data_validation(1, place, limits.TABLE_ROWS, place, offer)
        page.freeze_panes(1, 1)
        page.autofilter(0, 0, len(sheet.rows), len(sheet.headers) - 1)
    book.close()
    return file.getvalue()
