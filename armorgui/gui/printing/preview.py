"""The print preview, from which a hand-out is printed."""

import shiboken6
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QMessageBox, QWidget

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.gui.printing.pages import lay_out
from armorgui.gui.printing.paper import default_paper, page_layout
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.handout import Handout, Paper, one_line
from armorgui.sheets.party_sheet import Lineup, party_sheet


def show_print_preview(
    parent: QWidget | None, loadout: Loadout, units: Units, paper: Paper | None = None
) -> None:
    """Show the print preview of a character's sheet, and return when the dialog is closed."""
    _show(parent, character_sheet(loadout, units), loadout, paper)


def show_party_preview(
    parent: QWidget | None, lineup: Lineup, units: Units, paper: Paper | None = None
) -> None:
    """Show the print preview of the game master's page, and return when it is closed."""
    _show(parent, party_sheet(lineup, units), None, paper)


def _show(
    parent: QWidget | None, handout: Handout, drawn: Loadout | None, paper: Paper | None
) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageLayout(page_layout(paper or default_paper()))
    printer.setDocName(one_line(handout.title))
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.setWindowTitle("Print preview")
    # The zoom box's editor would get the theme's padding on top of the box's own, and be clipped.
    dialog.setStyleSheet("QComboBox QLineEdit { padding: 0; border: none; }")
    dialog.resize(QSize(860, 760).boundedTo(dialog.screen().availableSize() * 0.9))

    def paint() -> None:
        # Laid out each time, since the dialog can change the paper.
        pages, ranges = lay_out(handout, drawn, printer.pageLayout()), printer.pageRanges()
        wanted = [page for page in range(pages.count) if ranges.contains(page + 1)]
        painter = QPainter()
        if not painter.begin(printer):
            QMessageBox.warning(dialog, "Print", "The printer or the file cannot be written to.")
            return
        try:
            pages.paint(painter, printer, wanted or None)
        finally:
            painter.end()

    dialog.paintRequested.connect(paint)
    dialog.exec()
    # The dialog only borrows the printer, so it must not outlive this call.
    dialog.paintRequested.disconnect(paint)
    shiboken6.delete(dialog)
