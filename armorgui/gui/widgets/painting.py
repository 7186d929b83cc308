"""Strokes that the delegates and charts share."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, qAddPostRoutine
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPen,
    QPolygonF,
    QStaticText,
)

from armorgui.gui.widgets.look.colors import colors

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
WRAPPED = int(LEFT) | Qt.TextFlag.TextWordWrap.value


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    font: QFont,
    color: str,
    align: Qt.AlignmentFlag = LEFT,
    smallest: float = 0.84,
) -> int:
    """One line. To fit, it shrinks a little, and only then is cut short. Returns its width."""
    line, fitted, (x, y), width = _set_line(
        text, QFont(font), rect.width(), rect.height(), align, smallest
    )
    painter.setFont(fitted)
    painter.setPen(color)
    painter.drawStaticText(QPointF(rect.x() + x, rect.y() + y), line)
    return width


@lru_cache(maxsize=1024)
def _set_line(
    text: str, font: QFont, room: int, height: int, align: Qt.AlignmentFlag, smallest: float
) -> tuple[QStaticText, QFont, tuple[float, float], int]:
    """The line, its font, its place and its width. Laying it out takes longer than drawing it."""
    text = " ".join(text.split())
    width = _width(text, font)
    if width > room:
        font, full_size = QFont(font), font.pointSizeF()
        # In steps, since letters snap to whole pixels and do not shrink in proportion.
        share = min(room / width, 0.95)
        while True:
            font.setPointSizeF(full_size * max(smallest, share))
            if share <= smallest or QFontMetrics(font).horizontalAdvance(text) <= room:
                break
            share -= 0.05
        text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(font=font)
    x, y = room - line.size().width(), (height - QFontMetricsF(font).height()) / 2
    if not align & Qt.AlignmentFlag.AlignRight:
        x = x / 2 if align & Qt.AlignmentFlag.AlignHCenter else 0
    return line, font, (x, y), min(width, room)


def text_width(text: str, font: QFont) -> int:
    return _width(text, QFont(font))  # A copy, since the key must not change with the caller's.


@lru_cache(maxsize=1024)
def _width(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


# Fonts must not outlive the application object.
qAddPostRoutine(_set_line.cache_clear)
qAddPostRoutine(_width.cache_clear)


def draw_wrapped(
    painter: QPainter, rect: QRect, text: str, font: QFont, color: str, flags: int = WRAPPED
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(rect, flags, text)


def draw_box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: str | QColor | None,
    outline: str | None = None,
    *,
    radius: float = 6,
    width: float = 1,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(outline), width) if outline else QPen(Qt.PenStyle.NoPen))
    if fill is None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setBrush(QColor(fill))
    inset = width / 2 if outline else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_strokes(painter: QPainter, color: str, width: float, *strokes: list[QPointF]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(color), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in strokes:
        painter.drawPolyline(stroke)


def draw_alert(painter: QPainter, center: QPointF, *, error: bool) -> None:
    """A round sign for an error and a triangle for a warning: color is not the only clue."""
    theme = colors()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.bad if error else theme.amber))

    def at(*points: tuple[float, float]) -> list[QPointF]:
        return [center + QPointF(x, y) for x, y in points]

    if error:
        painter.drawEllipse(center, 8, 8)
        draw_strokes(painter, theme.card, 1.8, at((0, -4), (0, 1)), at((0, 4), (0, 4.1)))
    else:
        painter.drawPolygon(QPolygonF(at((0, -8), (8.5, 7), (-8.5, 7))))
        draw_strokes(painter, theme.card, 1.8, at((0, -2.5), (0, 1.5)), at((0, 4.4), (0, 4.5)))
