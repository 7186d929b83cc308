"""Drawing functions that the delegates and charts share."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, qAddPostRoutine
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QStaticText,
)

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import scaled

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
_STEPS = 20


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    font: QFont,
    color: str,
    align: Qt.AlignmentFlag = LEFT,
    smallest: float = 0.84,
) -> int:
    """Draw one line and return its width. To fit, it shrinks a little, and only then is elided."""
    line, room = _line(text, font), rect.width()
    width, left = min(line.width, room), rect.x()
    if line.width > max(0, room):
        line = _fitted(line.text, font, room, smallest)
    if align is not LEFT:
        left += int((room - line.width) * _share_before(align))
    painter.setFont(line.font)
    painter.setPen(_pen(color, 1))
    top = rect.y() + (rect.height() - line.height) / 2
    if font.strikeOut():  # Static text has its line misplaced, in any widget but a window.
        painter.drawText(QPointF(left, top + QFontMetricsF(line.font).ascent()), line.text)
    else:
        painter.drawStaticText(QPointF(left, top), line.glyphs)
    return width


def draw_wrapped(
    painter: QPainter,
    rect: QRect,
    text: str,
    font: QFont,
    color: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    painter.setFont(font)
    painter.setPen(_pen(color, 1))
    painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, text)


def wrapped_height(text: str, font: QFont, width: int) -> int:
    room = QRect(0, 0, width, 0)
    return QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()


def text_width(text: str, font: QFont) -> int:
    return _line(text, font).width


class _Line(NamedTuple):
    text: str
    font: QFont
    glyphs: QStaticText
    width: int
    height: float


@lru_cache(maxsize=2048)
def _line(text: str, font: QFont) -> _Line:
    """Lay out a line of text. It is cached, since that takes longer than drawing it."""
    text = " ".join(text.split())
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(font=font)
    return _Line(text, font, glyphs, round(glyphs.size().width()), QFontMetricsF(font).height())


@lru_cache(maxsize=256)
def _fitted(text: str, font: QFont, room: int, smallest: float) -> _Line:
    # In steps, since letters snap to whole pixels and do not shrink in proportion.
    for step in range(min(_STEPS * room // text_width(text, font), _STEPS - 1), 0, -1):
        if step / _STEPS <= smallest:
            break
        if (line := _line(text, scaled(font, step / _STEPS))).width <= room:
            return line
    least = scaled(font, smallest)
    return _line(QFontMetrics(least).elidedText(text, Qt.TextElideMode.ElideRight, room + 1), least)


@cache
def _share_before(align: Qt.AlignmentFlag) -> float:
    """Return the fraction of the spare room that goes to the left of a line."""
    if align & Qt.AlignmentFlag.AlignRight:
        return 1
    return 0.5 if align & Qt.AlignmentFlag.AlignHCenter else 0


# Fonts must not outlive the application object.
qAddPostRoutine(_line.cache_clear)
qAddPostRoutine(_fitted.cache_clear)


def blank_pixmap(size: QSize, ratio: float = 1, color: str = "transparent") -> QPixmap:
    """Return a blank pixmap to paint on at a screen's own resolution."""
    pixmap = QPixmap(ceil(size.width() * ratio), ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(color)
    return pixmap


def draw_box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: str | None,
    outline: str | None = None,
    *,
    radius: float = 6,
    width: float = 1,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(_pen(outline, width))
    painter.setBrush(_brush(fill))
    if outline:
        rect = QRectF(rect).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawRoundedRect(rect, radius, radius)


@lru_cache(maxsize=64)
def _pen(color: str | None, width: float) -> QPen:
    return QPen(QColor(color), width) if color else QPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=64)
def _brush(color: str | None) -> QBrush:
    return QBrush(QColor(color)) if color else QBrush()


def draw_strokes(painter: QPainter, color: str, width: float, *strokes: list[QPointF]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(color), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in strokes:
        painter.drawPolyline(stroke)


def draw_alert(painter: QPainter, center: QPointF, *, error: bool) -> None:
    """Draw a circle for an error or a triangle for a warning, so color is not the only clue."""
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
