"""Hand-outs as PDF files."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPainter, QPdfWriter

from armorgui import __version__
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.gui.printing.pages import lay_out
from armorgui.gui.printing.paper import page_layout
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.handout import Handout, Paper, one_line
from armorgui.sheets.party_sheet import party_sheet

# Qt 6.8.0 has "2" in place of the ">>" that closes the Info dictionary, in a fixed string that no
# setting avoids. The repair has the same length, so the offsets of all later objects stay true.
_UNCLOSED_INFO = b"/Trapped /False\n2\nendobj"
_CLOSED_INFO = b"/Trapped /False>>\nendobj"


def pdf_bytes(loadout: Loadout, units: Units, paper: Paper) -> bytes:
    return _pdf(character_sheet(loadout, units), loadout, paper)


def party_pdf_bytes(
    loadouts: Sequence[Loadout], units: Units, paper: Paper, foes: Sequence[Loadout] = ()
) -> bytes:
    return _pdf(party_sheet(loadouts, units, foes), None, paper)


def _pdf(handout: Handout, drawn: Loadout | None, paper: Paper) -> bytes:
    layout = page_layout(paper)
    pages = lay_out(handout, drawn, layout)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(layout)
    writer.setTitle(one_line(handout.title))
    writer.setCreator(f"armorgui {__version__}")
    with QPainter(writer) as painter:
        pages.paint(painter, writer)
    return bytes(buffer.data().data()).replace(_UNCLOSED_INFO, _CLOSED_INFO, 1)
