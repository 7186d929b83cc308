"""Hand-outs that are drawn: the PDF, the print preview and the portrait card."""

from armorgui.gui.printing.paper import default_paper
from armorgui.gui.printing.pdf import party_pdf_bytes, pdf_bytes, sheets_pdf_bytes
from armorgui.gui.printing.picture import picture_image, png_bytes
from armorgui.gui.printing.preview import show_party_preview, show_print_preview
from armorgui.sheets.handout import Paper

__all__ = [
    "Paper",
    "default_paper",
    "party_pdf_bytes",
    "pdf_bytes",
    "picture_image",
    "png_bytes",
    "sheets_pdf_bytes",
    "show_party_preview",
    "show_print_preview",
]
