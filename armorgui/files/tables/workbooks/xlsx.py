"""The sheets of an `.xlsx` workbook.

openpyxl's usual mode makes an object for every cell of a merged range, however large, and reads
hidden sheets too. Its read-only mode does neither, but says nothing of merged or hidden cells. So a
first pass over the sheet's XML finds those, and how far the values reach.
"""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from armorgui.core import limits
from armorgui.core.work import checkpoint
from armorgui.files.tables.grids import Content, struck_through
from armorgui.files.tables.workbooks import sheet as sheets
from armorgui.files.tables.workbooks.number_formats import as_shown
from armorgui.files.tables.workbooks.sheet import RawSheet, Span

# They are about what saving would lose, and nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")

_TRUE = ("1", "true")
_CONTROL_CHARACTER = re.compile(r"_x(00[01][0-9A-F])_")


def read_sheets(archive: ZipFile, data: bytes) -> Iterator[RawSheet]:
    # A program that cannot calculate stores 0 for each formula, and asks the spreadsheet to.
    zero_is_unknown = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for page in book.worksheets:
            sheet = RawSheet(page.title, page.sheet_state != "visible")
            if not sheet.is_hidden:
                with sheets.on_sheet(sheet.name):
                    _read(page, sheet, zero_is_unknown)
            yield sheet


def _read(page: Any, sheet: RawSheet, zero_is_unknown: bool) -> None:
    with page._get_source() as source:  # It has no public way to a sheet's XML.
        last_row = _read_layout(source, sheet, zero_is_unknown)
    page.reset_dimensions()  # Some programs get them wrong.
    for number, cells in zip(range(1, last_row + 1), page.iter_rows(), strict=False):
        checkpoint()
        for column, cell in enumerate(cells):
            if cell.value is not None and column not in sheet.cells.get(number, ()):
                content = _content(cell)
                sheet.put(number, column, struck_through(content) if cell.font.strike else content)


def _content(cell: Any) -> Content:
    value = cell.value
    if cell.data_type == "e":
        return sheets.failed_formula(value)
    if isinstance(value, str):
        return _CONTROL_CHARACTER.sub(lambda code: chr(int(code[1], 16)), value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return as_shown(value, cell.number_format)
    return sheets.date(str(value).removesuffix(" 00:00:00"))


def _read_layout(source: IO[bytes], sheet: RawSheet, zero_is_unknown: bool) -> int:
    """Record what is hidden, merged or uncalculated. Return the last row that has a value."""
    number = last_row = 0
    for _, element in iterparse(source):
        match element.tag.rpartition("}")[2]:
            case "row":
                checkpoint()
                number = int(element.get("r", number + 1))
                if element.get("hidden") in _TRUE and number <= sheets.LAST_ROW:
                    sheet.hidden_rows.add(number)
                if _read_row(element, number, sheet, zero_is_unknown):
                    last_row = number
                element.clear()
            case "col" if element.get("hidden") in _TRUE:
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                sheet.hidden_columns.update(range(first - 1, min(last, limits.TABLE_COLUMNS)))
            case "mergeCell":
                left, top, right, bottom = (n or 1 for n in range_boundaries(element.attrib["ref"]))
                sheet.spans.append(Span(range(top, bottom + 1), range(left - 1, right)))
    return last_row


def _read_row(row: Element, number: int, sheet: RawSheet, zero_is_unknown: bool) -> bool:
    """Record a row's uncalculated formulas, and return whether the row holds anything."""
    filled = [(place, cell) for place, cell in enumerate(row) if len(cell)]
    for place, cell in filled:
        if cell[0].tag.endswith("}f"):
            value = cell.findtext("{*}v")
            # Text that a formula made may well be empty.
            if (not value and cell.get("t") != "str") or (value == "0" and zero_is_unknown):
                formula = sheets.uncalculated(f"={cell[0].text or ''}")
                sheet.put(number, _column(cell, place), formula)
    if filled:
        sheets.check_place(number, _column(filled[-1][1], filled[-1][0]))
    return bool(filled)


def _column(cell: Element, place: int) -> int:
    reference = cell.get("r")
    return coordinate_to_tuple(reference)[1] - 1 if reference else place
