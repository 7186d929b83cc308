"""Lays a hand-out out on pages, and paints them on a printer or a PDF."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QTransform

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.catalog import LEGEND
from armorgui.core.work import checkpoint
from armorgui.gui.printing.flow import Column, Placed, Strip
from armorgui.gui.printing.fonts import TEXT_COLOR, Fonts, TextStyle
from armorgui.gui.printing.labelled_figure import LabelledFigure
from armorgui.gui.printing.sections import GUTTER, add_sections
from armorgui.sheets.handout import Handout

_DPI = 96
# A smaller page, such as one chosen in the print preview, gets the same layout scaled down.
_SMALLEST = QSizeF(700, 700)
# Slightly smaller print is better than a few lines on a second page.
_SQUEEZES = (0.95, 0.9, 0.86)
_FOOTER = 20
_FIGURE = QSizeF(260, 284)


class Pages:
    def __init__(self, handout: Handout, drawn: Loadout | None, room: QSizeF, zoom: float) -> None:
        self._zoom = zoom
        self._size = QSizeF(room.width() / zoom, room.height() / zoom)
        self._title, self._legend = handout.title, LEGEND
        self._fonts = Fonts()
        self._placed: list[Placed] = []
        column = Column(self._placed, 0, self._size.width(), self._size.height() - _FOOTER)
        column.add([self._masthead(handout, column.width)])
        if drawn is not None:
            left = column.part(0, _FIGURE.width())
            right = column.part(left.width + GUTTER, column.width - left.width - GUTTER)
            left.add([self._figure(drawn)])
            add_sections(right, handout.beside_figure, self._fonts)
            add_sections(left, handout.under_figure, self._fonts)
            column.go_below(left, right)
        add_sections(column, handout.full_width, self._fonts)
        self.count = max(each.page for each in self._placed) + 1

    def paint(
        self, painter: QPainter, device: QPagedPaintDevice, pages: Sequence[int] | None = None
    ) -> None:
        """Paint the given pages, counted from 0, or all of them if `pages` is None."""
        scale = device.logicalDpiX() / _DPI * self._zoom
        # The preview records only changes of pen, and plays them back starting from the theme's
        # text color. Black is a new painter's pen, so without this it would not count as a change.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setTransform(QTransform.fromScale(scale, scale))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, page in enumerate(range(self.count) if pages is None else pages):
            if index:
                device.newPage()
            for each in self._placed:
                if each.page == page:
                    checkpoint()
                    painter.save()
                    painter.translate(each.x, each.y)
                    each.paint(painter)
                    painter.restore()
            self._paint_footer(painter, page)

    def _masthead(self, handout: Handout, width: float) -> Strip:
        """Return the title, with the subtitle beside it if there is room, and else under it."""
        fonts = self._fonts
        needs = fonts.width(handout.title, TextStyle.TITLE)
        aside = fonts.width(handout.subtitle, TextStyle.BODY)
        is_beside = needs + GUTTER + aside <= width
        style = TextStyle.TITLE if needs <= width else TextStyle.NUMBER
        title = fonts.text(handout.title, style, width)
        subtitle = fonts.text(handout.subtitle, TextStyle.BODY, width)
        height = title.height if is_beside else title.height + subtitle.height + 4

        def paint(painter: QPainter) -> None:
            title.paint(painter, 0, 0)
            subtitle.paint(painter, width - aside if is_beside else 0, height - subtitle.height - 3)
            painter.fillRect(QRectF(0, height + 2, width, 1.2), TEXT_COLOR)

        return Strip(height + 3, paint)

    def _figure(self, loadout: Loadout) -> Strip:
        rect = QRectF(0, 8, _FIGURE.width(), _FIGURE.height())
        return Strip(rect.bottom(), LabelledFigure(loadout, rect, self._fonts).paint)

    def _paint_footer(self, painter: QPainter, page: int) -> None:
        width, fonts = self._size.width(), self._fonts
        name = fonts.elided(self._title, TextStyle.SMALL, width / 3)
        folio = f"{name} · page {page + 1} of {self.count}"
        for words, align in (
            (self._legend, Qt.AlignmentFlag.AlignLeft),
            (folio, Qt.AlignmentFlag.AlignRight),
        ):
            text = fonts.text(words, TextStyle.SMALL, width, align)
            text.paint(painter, 0, self._size.height() - text.height)


def lay_out(handout: Handout, drawn: Loadout | None, page: QPageLayout) -> Pages:
    """Lay a hand-out out on pages, with the figure of `drawn`, if any, by the first sections."""
    room = QSizeF(page.paintRectPixels(_DPI).size())
    zoom = min(1, room.width() / _SMALLEST.width(), room.height() / _SMALLEST.height())
    pages = Pages(handout, drawn, room, zoom)
    if pages.count == 2:
        squeezed = (Pages(handout, drawn, room, zoom * squeeze) for squeeze in _SQUEEZES)
        return next((each for each in squeezed if each.count == 1), pages)
    return pages
