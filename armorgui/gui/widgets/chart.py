"""Paints a `Plot` in the theme's colors."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import CENTER, RIGHT, draw_text, text_width
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.plot import Note, Plot, Point, Series

_DOT_RADIUS, _HANDLE_RADIUS, _SWATCH = 4, 5.5, 22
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
            self._paint_axes(painter, plot, top=self._paint_legend(painter, plot))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for series in plot.series:
                self._paint_series(painter, series)
            for dot in plot.dots:
                color = QColor(colors().of(dot.color))
                if dot.ruled:
                    x = self.place(dot.at).x()
                    painter.fillRect(
                        QRectF(x - 0.5, self._area.top(), 1, self._area.height()), color
                    )
                painter.setPen(QPen(color, 1.5))
                painter.setBrush(color)
                radius = _HANDLE_RADIUS if dot.ruled else _DOT_RADIUS
                painter.drawEllipse(self.place(dot.at), radius, radius)
            for note, rect in zip(plot.notes, self.note_places(), strict=True):
                draw_text(painter, rect, note.text, self._font_of(note), colors().of(note.color))

    def place(self, point: Point) -> QPointF:
        """Return where a point was last painted."""
        assert self.plot
        return QPointF(
            self._area.left() + self._area.width() * self.plot.across.share(point[0]),
            self._area.bottom() - self._area.height() * self.plot.up.share(point[1]),
        )

    def note_places(self) -> list[QRect]:
        """Place each note clear of the dots and of the other notes, if it can be."""
        assert self.plot
        dot, places = QRect(-_DOT_RADIUS, -_DOT_RADIUS, 2 * _DOT_RADIUS, 2 * _DOT_RADIUS), []
        taken = [
            dot.translated(self.place(each.at).toPoint())
            for each in self.plot.dots
            if not each.ruled
        ]
        for note in self.plot.notes:
            place = min(self._places_for(note), key=lambda rect: sum(map(rect.intersects, taken)))
            places.append(place)
            taken.append(place)
        return places

    def share_across(self, x: float) -> float:
        """Return how far across the plot a point of the widget is, from 0 to 1."""
        return min(1, max(0, (x - self._area.left()) / max(1, self._area.width())))

    def _paint_legend(self, painter: QPainter, plot: Plot) -> int:
        """Paint the legend, and return its height."""
        metrics, font = painter.fontMetrics(), painter.font()
        line, left, top = metrics.height() + 2, 0, 0
        named = [series for series in plot.series if series.legend]
        for series in named:
            width = min(metrics.horizontalAdvance(series.legend), self.width() // 2)
            if left and left + _SWATCH + 4 + width > self.width():
                left, top = 0, top + line
            painter.setPen(_pen(series))
            painter.drawLine(left, top + line // 2, left + _SWATCH, top + line // 2)
            rect = QRect(left + _SWATCH + 4, top, width, line)
            draw_text(painter, rect, series.legend, font, colors().of(series.color))
            left = rect.right() + 14
        return top + line if named else 0

    def _paint_axes(self, painter: QPainter, plot: Plot, top: int) -> None:
        metrics, font, theme = QFontMetrics(painter.font()), painter.font(), colors()
        line = metrics.height()
        top, bottom = top + line // 2, self.height() - line - 4
        heights = plot.up.labeled or plot.up.ticks(max(2, min(4, (bottom - top) // 30)))
        levels = {y: plot.up.text(y) if y or not plot.up.labeled else "" for y in heights}
        left = max(text_width(text, font) for text in levels.values()) + 8
        widest = text_width(plot.across.text(plot.across.end), font) + 6
        self._area = QRectF(left, top, self.width() - left - widest // 2, bottom - top)
        for y, text in levels.items():
            height = round(self.place((0, y)).y())
            painter.fillRect(left, height, int(self._area.width()), 1, QColor(theme.line))
            draw_text(
                painter,
                QRect(0, height - line // 2, left - 6, line),
                text,
                font,
                theme.muted,
                RIGHT,
            )
        most = min(6, int(self._area.width() // (widest + 12)))
        for x in plot.across.labeled or plot.across.ticks(most):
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
