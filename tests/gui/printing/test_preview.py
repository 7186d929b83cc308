import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintPreviewDialog, QPrintPreviewWidget
from PySide6.QtWidgets import QGraphicsView, QMessageBox, QWidget

from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.gui.printing import Paper, show_party_preview, show_print_preview
from armorgui.sheets.party_sheet import Lineup
from tests.gui.printing.themes import dark_theme
from tests.sheets.samples import EXAMPLES, long_one


@pytest.fixture
def previewing(qtbot):
    """Opens a preview, does something in it, closes it, and returns what that gave."""
    parent = QWidget()
    qtbot.addWidget(parent)

    def run(show, subject, act):
        results = []

        def inside():
            dialog = parent.findChild(QPrintPreviewDialog)
            try:
                results.append(act(dialog, dialog.findChild(QPrintPreviewWidget)))
            finally:
                dialog.reject()

        QTimer.singleShot(0, inside)
        show(parent, subject, DEFAULT_UNITS, Paper.A4)
        assert parent.findChild(QPrintPreviewDialog) is None
        return results[0]

    return run


@pytest.mark.parametrize(
    ("show", "subject"),
    [(show_print_preview, EXAMPLES[0]), (show_party_preview, Lineup(EXAMPLES[:2]))],
)
def test_it_previews_and_prints_the_page(previewing, show, subject, tmp_path):
    def print_(dialog, preview):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        preview.print_()
        return preview.pageCount()

    assert previewing(show, subject, print_) == 1
    (page,) = PdfReader(tmp_path / "printed.pdf").pages
    assert "MissAshcombe" in "".join(page.extract_text().split())


def test_the_title_is_black_in_the_dark_theme(previewing, qapp):
    def page(dialog, preview):
        preview.fitToWidth()
        view = preview.findChild(QGraphicsView)
        view.verticalScrollBar().setValue(0)
        image = view.viewport().grab().toImage()
        return image.copy(0, 0, image.width() // 2, image.height() // 2)

    light = previewing(show_print_preview, EXAMPLES[0], page)
    with dark_theme():
        assert previewing(show_print_preview, EXAMPLES[0], page) == light


def test_it_follows_a_change_of_paper(previewing):
    def count_pages(dialog, preview):
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A5))
        preview.updatePreview()
        upright = preview.pageCount()
        preview.setOrientation(QPageLayout.Orientation.Landscape)
        preview.updatePreview()
        return upright, preview.pageCount()

    assert previewing(show_print_preview, EXAMPLES[0], count_pages) == (1, 2)


def test_it_prints_only_the_pages_asked_for(previewing, tmp_path):
    def print_(dialog, preview):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.printer().setFromTo(2, 2)
        preview.print_()

    previewing(show_print_preview, long_one(), print_)
    (page,) = PdfReader(tmp_path / "printed.pdf").pages
    assert "page2of" in "".join(page.extract_text().split())


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_target_that_cannot_be_written_gives_a_message(previewing, tmp_path, monkeypatch):
    messages = []
    monkeypatch.setattr(QMessageBox, "warning", lambda *arguments: messages.append(arguments[2]))

    def print_(dialog, preview):
        dialog.printer().setOutputFileName(str(tmp_path / "missing" / "printed.pdf"))
        preview.print_()

    previewing(show_print_preview, EXAMPLES[0], print_)
    assert messages == ["The printer or the file cannot be written to."]
