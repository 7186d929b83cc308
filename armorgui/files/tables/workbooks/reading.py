"""A workbook's sheets as grids, whatever its format."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.files.tables.grids import Grid
from armorgui.files.tables.workbooks.sheet import on_sheet

# openpyxl lets out whatever a damaged part makes it stumble over.
_DAMAGED = (
    *(zipfile.BadZipFile, zlib.error, ParseError, OSError, EOFError),
    *(RuntimeError, ValueError, TypeError, LookupError, ArithmeticError, AttributeError),
)
_SAVE_AGAIN = "open it, and save it as .xlsx or .ods"


def read_workbook(data: bytes) -> tuple[list[Grid], list[str]]:
    """Return the grids of the visible sheets, and notes on all that is hidden."""
    if not data.startswith(b"PK"):
        raise InputError(
            "it is an old .xls workbook, or has a password, so its units and hidden rows cannot "
            f"be read; {_SAVE_AGAIN} with no password"
        )
    grids, notes = [], []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive)
            if "content.xml" in archive.namelist():
                from armorgui.files.tables.workbooks.ods import read_sheets
            else:
                from armorgui.files.tables.workbooks.xlsx import read_sheets
            for sheet in read_sheets(archive, data):
                if sheet.is_hidden:
                    notes.append(f"The hidden sheet {quote(sheet.name)}")
                else:
                    with on_sheet(sheet.name):
                        grid, hidden = sheet.as_shown()
                    grids.append(grid)
                    notes += hidden
    except InputError:
        raise
    except _DAMAGED as error:
        raise InputError("it is not a spreadsheet, or it is damaged") from error
    return grids, notes


def _check(archive: zipfile.ZipFile) -> None:
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        raise InputError(f"unpacked, it is past the limit of {limits.UNPACKED_BYTES >> 20} MB")
    names = archive.namelist()
    if "xl/workbook.bin" in names:
        raise InputError(f"it is an .xlsb workbook; {_SAVE_AGAIN}")
    manifest = "META-INF/manifest.xml"
    if manifest in names and b"encryption-data" in archive.read(manifest):
        raise InputError("it has a password; save a copy without one")
