"""Paints a `Plot` in the theme's colors."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import CENTER, draw_text, text_width
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.plot import Note, Plot, Point, Series

_HANDLE_RADIUS, _LEFT = 5.5, 8
_ABOVE, _BELOW, _BESIDE = 4, 4, 7


class Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self._area = QRectF()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_plot(self, plot: Plot | None) -> None:
        if plot == self.plot:
            return
        self.plot = plot
        self.setAccessibleDescription(plot.description if plot else "")
        self.setToolTip(tip(plot.description) if plot else "")
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * 8, line * 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (plot := self.plot) is None:
            return
        with QPainter(self) as painter:
            painter.setFont(sized(self.font(), Size.SMALL))
            self._paint_axes(painter, plot)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for series in plot.series:
                self._paint_series(painter, series)
            if plot.handle:
                color, at = QColor(colors().accent), self.place(plot.handle)
                upright = QRectF(at.x() - 0.5, self._area.top(), 1, self._area.height())
                painter.fillRect(upright, color)
                painter.setPen(QPen(color, 1.5))
                painter.setBrush(color)
                painter.drawEllipse(at, _HANDLE_RADIUS, _HANDLE_RADIUS)
            for note, rect in zip(plot.notes, self.note_places(), strict=True):
                draw_text(painter, rect, note.text, self._font_of(note), colors().of(note.color))

    def place(self, point: Point) -> QPointF:
        """Return where a point was last painted."""
        assert self.plot
        return QPointF(
            self._area.left() + self._area.width() * point[0] / self.plot.across.end,
            self._area.bottom() - self._area.height() * point[1] / self.plot.top,
        )

    def note_places(self) -> list[QRect]:
        """Place each note clear of the others, if it can be."""
        assert self.plot
        places: list[QRect] = []
        for note in self.plot.notes:
            corners = self._places_for(note)
            places.append(min(corners, key=lambda rect: sum(map(rect.intersects, places))))
        return places

    def share_across(self, x: float) -> float:
        """Return how far across the plot a point of the widget is, from 0 to 1."""
        return min(1, max(0, (x - self._area.left()) / max(1, self._area.width())))

    def _paint_axes(self, painter: QPainter, plot: Plot) -> None:
        font, theme, line = painter.font(), colors(), painter.fontMetrics().height()
        top, bottom = line // 2, self.height() - line - 4
        widest = text_width(plot.across.text(plot.across.end), font) + 6
        self._area = QRectF(_LEFT, top, self.width() - _LEFT - widest // 2, bottom - top)
        painter.fillRect(_LEFT, bottom, int(self._area.width()), 1, QColor(theme.line))
        for x in plot.across.labeled:
            rect = QRect(round(self.place((x, 0)).x()) - widest, bottom + 4, widest * 2, line)
            draw_text(painter, rect, plot.across.text(x), font, theme.muted, CENTER)

    def _paint_series(self, painter: QPainter, series: Series) -> None:
        points = [self.place(point) for point in series.points]
        if series.filled:
            floor = [QPointF(point.x(), self._area.bottom()) for point in (points[-1], points[0])]
            wash = QColor(colors().of(series.color))
            wash.setAlphaF(0.13)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(points + floor)
        painter.setPen(_pen(series))
        painter.drawPolyline(points)

    def _font_of(self, note: Note) -> QFont:
        return sized(self.font(), Size.SMALL, bold=note.color != "muted")

    def _places_for(self, note: Note) -> Iterator[QRect]:
        """Yield the corners around its point, the best first."""
        font, anchor = self._font_of(note), self.place(note.at).toPoint()
        width, height = min(text_width(note.text, font), self.width()), QFontMetrics(font).height()
        tops = [max(0, anchor.y() - height - _ABOVE)]
        if anchor.y() + height + _BELOW <= self._area.bottom():
            tops.insert(0 if note.below else 1, anchor.y() + _BELOW)
        for left in (anchor.x() + _BESIDE, anchor.x() - _BESIDE - width):
            for top in tops:
                yield QRect(max(0, min(left, self.width() - width - 2)), top, width, height)


def _pen(series: Series) -> QPen:
    pen = QPen(QColor(colors().of(series.color)), 1.3 if series.color == "muted" else 2)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if series.dashes:
        pen.setDashPattern(list(series.dashes))
    return pen
