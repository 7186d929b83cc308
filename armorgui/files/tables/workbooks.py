"""The sheets of an Excel or LibreOffice workbook."""

import io
import re
import zipfile
import zlib

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.files.tables.grids import Content, Grid, Spoiled, filled_rows

_DAMAGED = CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError
_LAST_ROW = 4 * limits.TABLE_ROWS
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_ODS_REPEAT = re.compile(rb'table:number-(rows|columns)-repeated="(\d+)"')


def read_workbook(data: bytes) -> tuple[list[Grid], list[str]]:
    """The sheets that show, and a note on each that is hidden."""
    grids, notes = [], []
    try:
        if data.startswith(b"PK"):
            _check_size(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for sheet in book.sheets_metadata:
                if sheet.visible != SheetVisibleEnum.Visible:
                    notes.append(f"The hidden sheet {quote(sheet.name)}")
                elif sheet.typ == SheetTypeEnum.WorkSheet:
                    cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.to_python(skip_empty_area=False, preserve_errors=True)
                    grids.append(Grid(sheet.name, filled_rows(map(_content, r) for r in rows)))
    except InputError:
        raise
    except PasswordError as error:
        raise InputError("it has a password; save a copy without one") from error
    except _DAMAGED as error:
        raise InputError("it is not a spreadsheet, or it is damaged") from error
    return grids, notes


def _check_size(data: bytes) -> None:
    """The library makes room for every cell up to the farthest, so that is looked at first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise InputError(f"unpacked, it is past the limit of {limits.UNPACKED_BYTES >> 20} MB")
        for part in parts:
            if part.filename == "content.xml":
                _check_ods(archive.read(part))
            elif part.filename.endswith(".xml"):
                _check_xlsx(archive.read(part))


def _check_xlsx(xml: bytes) -> None:
    for letters, row in (cell.groups() for cell in _XLSX_CELL.finditer(xml)):
        column = letters[-1] - 64 + (26 * (letters[-2] - 64) if letters[1:] else 0)
        _check_place(int(row[:9]), limits.FIGURE if letters[2:] else column)


def _check_ods(xml: bytes) -> None:
    for sheet in xml.split(b"<table:table "):
        number = 0
        for row in sheet.split(b"<table:table-row")[1:]:
            opening, filled = row.partition(b">")[0], row.rpartition(b"office:value-type")[0]
            number += _repeats(opening, b"rows") or 1
            if filled:
                _check_place(number, _repeats(filled, b"columns"))


def _repeats(xml: bytes, of: bytes) -> int:
    return sum(int(count[:9]) for kind, count in _ODS_REPEAT.findall(xml) if kind == of)


def _check_place(row: int, column: int) -> None:
    if row > _LAST_ROW:
        raise InputError(f"it reaches row {row:,}, past the limit of {limits.TABLE_ROWS:,} rows")
    if column > limits.TABLE_COLUMNS:
        raise InputError(f"row {row:,} is past the limit of {limits.TABLE_COLUMNS} columns")


def _content(cell: object) -> Content:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int | float):
        return float(cell)
    if isinstance(cell, CellError):
        return Spoiled(cell.value, "is the spreadsheet's word for a formula that failed")
    return Spoiled(str(cell), "is a date or a time, which the spreadsheet made of what was typed")
