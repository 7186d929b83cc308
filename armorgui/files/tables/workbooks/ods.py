"""The sheets of an `.ods` workbook.

Its XML holds each cell's text as it is shown, so no library is needed to apply a format.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from armorgui.core import limits
from armorgui.core.work import checkpoint
from armorgui.files.tables.grids import Content, Number, struck_through
from armorgui.files.tables.workbooks import sheet as sheets
from armorgui.files.tables.workbooks.number_formats import general
from armorgui.files.tables.workbooks.sheet import RawSheet, Span

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n", f"{_TEXT}s": " "}
_ONE_NUMBER = re.compile(r"(\D*?)([.,]?\d(?:[\d.,\u2019\u00a0\u202f' ]*\d)?)(\D*)")


def read_sheets(archive: ZipFile, data: bytes) -> Iterator[RawSheet]:
    hidden_styles, struck_styles = set[str | None](), set[str | None]()
    sheet, row, column = RawSheet(""), 1, 0
    with archive.open("content.xml") as source:
        for event, element in iterparse(source, ("start", "end")):
            tag = element.tag.removeprefix(_TABLE)
            if event == "start":
                if tag == "table":
                    is_hidden = element.get(f"{_TABLE}style-name") in hidden_styles
                    sheet, row, column = RawSheet(element.get(f"{_TABLE}name", ""), is_hidden), 1, 0
            elif tag == f"{_STYLE}style":
                if element.find(f"*[@{_TABLE}display='false']") is not None:
                    hidden_styles.add(element.get(f"{_STYLE}name"))
                lines = (each.get(f"{_STYLE}text-line-through-style", "none") for each in element)
                if any(line != "none" for line in lines):
                    struck_styles.add(element.get(f"{_STYLE}name"))
            elif tag == "table-column":
                start, column = column, column + _count(element, "columns-repeated")
                if _is_hidden(element):
                    sheet.hidden_columns.update(range(start, min(column, limits.TABLE_COLUMNS)))
            elif tag == "table-row":
                start, row = row, row + _count(element, "rows-repeated")
                if not sheet.is_hidden:
                    with sheets.on_sheet(sheet.name):
                        _read_rows(element, range(start, row), sheet, struck_styles)
                element.clear()
            elif tag == "table":
                yield sheet


def _read_rows(
    element: Element, rows: range, sheet: RawSheet, struck_styles: set[str | None]
) -> None:
    """Read a row element into the sheet. One element stands for a run of identical rows."""
    checkpoint()
    column = 0
    for cell in element:
        columns = range(column, column := column + _count(cell, "columns-repeated"))
        if cell.tag != f"{_TABLE}table-cell" or (content := _content(cell)) == "":
            continue
        if cell.get(f"{_TABLE}style-name") in struck_styles:
            content = struck_through(content)
        sheets.check_place(rows[-1], columns[-1])
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if (down, across) != (1, 1):
            sheet.spans.append(
                Span(range(rows[0], rows[0] + down), range(columns[0], columns[0] + across))
            )
        for row in rows:
            for place in columns:
                sheet.put(row, place, content)
    if _is_hidden(element):
        sheet.hidden_rows.update(range(rows.start, min(rows.stop, sheets.LAST_ROW + 1)))


def _content(cell: Element) -> Content:
    kind, lines = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, lines)) if lines else cell.get(f"{_OFFICE}string-value", "")
    if cell.get(_CALC_TYPE) == "error":
        return sheets.failed_formula(text)
    if not (kind or lines) and (formula := cell.get(f"{_TABLE}formula")):
        return sheets.uncalculated(formula.removeprefix("of:"))
    if kind in ("date", "time"):
        return sheets.date(cell.get(f"{_OFFICE}{kind}-value", text))
    if kind == "boolean":
        return "yes" if cell.get(f"{_OFFICE}boolean-value") == "true" else "no"
    if kind in ("float", "currency"):
        value = float(cell.attrib[f"{_OFFICE}value"])
        return _number(text, value) if lines else Number(general(value))
    return text


def _number(text: str, value: float) -> Content:
    """Convert a number as shown in any locale, using `value` to identify its decimal mark."""
    if not (parts := _ONE_NUMBER.fullmatch(text)):
        return text
    before, digits, after = parts.groups()
    readings = (re.sub(rf"[^\d{mark}]", "", digits).replace(mark, ".") for mark in ".,")
    possible = [each for each in readings if each.count(".") < 2] or [re.sub(r"\D", "", digits)]
    return Number(before + min(possible, key=lambda each: abs(float(each) - abs(value))) + after)


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        count = min(int(child.get(f"{_TEXT}c", 1)), limits.NOTE_LENGTH)
        parts += (
            _SPACES[child.tag] * count if child.tag in _SPACES else _text(child),
            child.tail or "",
        )
    return "".join(parts)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")
