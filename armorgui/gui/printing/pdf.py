"""Hand-outs as PDF files."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPainter, QPdfWriter

from armorgui import __version__
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.core.work import checkpoint
from armorgui.gui.printing.pages import Pages, lay_out
from armorgui.gui.printing.paper import page_layout
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.handout import Paper, one_line
from armorgui.sheets.party_sheet import Lineup, party_sheet

# Qt 6.8.0 has "2" in place of the ">>" that closes the Info dictionary, in a fixed string that no
# setting avoids. The repair has the same length, so the offsets of all later objects stay true.
# The print dialog's own "print to file" still has the fault.
_UNCLOSED_INFO = b"/Trapped /False\n2\nendobj"
_CLOSED_INFO = b"/Trapped /False>>\nendobj"


def pdf_bytes(loadout: Loadout, units: Units, paper: Paper) -> bytes:
    return _pdf(loadout.title, _sheets([loadout], units, paper), paper)


def sheets_pdf_bytes(loadouts: Sequence[Loadout], units: Units, paper: Paper) -> bytes:
    """Return one PDF of the players' sheets. Each begins a page and has its own page numbers."""
    return _pdf("The players' sheets", _sheets(loadouts, units, paper), paper)


def party_pdf_bytes(lineup: Lineup, units: Units, paper: Paper) -> bytes:
    handout = party_sheet(lineup, units)
    return _pdf(handout.title, [lay_out(handout, None, page_layout(paper))], paper)


def _sheets(loadouts: Sequence[Loadout], units: Units, paper: Paper) -> Iterator[Pages]:
    """Lay out the sheets one at a time, so a large party takes no more memory than its file."""
    for done, loadout in enumerate(loadouts):
        checkpoint(done / len(loadouts))
        yield lay_out(character_sheet(loadout, units), loadout, page_layout(paper))


def _pdf(title: str, handouts: Iterable[Pages], paper: Paper) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(page_layout(paper))
    writer.setTitle(one_line(title))
    writer.setCreator(f"armorgui {__version__}")
    with QPainter(writer) as painter:
        for index, pages in enumerate(handouts):
            if index:
                writer.newPage()
            pages.paint(painter, writer)
    return bytes(buffer.data().data()).replace(_UNCLOSED_INFO, _CLOSED_INFO, 1)
