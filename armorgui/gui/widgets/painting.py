"""Strokes that the delegates and charts share."""

from functools import cache, lru_cache
from typing import NamedTuple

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
    line, room = _line(text, font), rect.width()
    width = min(line.width, room)
    if line.width > max(0, room):
        line = _fitted(line.text, font, room, smallest)
    x = rect.x() + (room - line.exact_width) * _share_before(align)
    painter.setFont(line.font)
    painter.setPen(color)
    painter.drawStaticText(QPointF(x, rect.y() + (rect.height() - line.height) / 2), line.glyphs)
    return width


def text_width(text: str, font: QFont) -> int:
    return _line(text, font).width


class _Line(NamedTuple):
    text: str
    font: QFont
    glyphs: QStaticText
    width: int
    exact_width: float
    height: float


@lru_cache(maxsize=2048)
def _line(text: str, font: QFont) -> _Line:
    """Laying it out takes longer than drawing it."""
    text = " ".join(text.split())
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(font=font)
    width = glyphs.size().width()
    return _Line(text, font, glyphs, round(width), width, QFontMetricsF(font).height())


@lru_cache(maxsize=256)
def _fitted(text: str, font: QFont, room: int, smallest: float) -> _Line:
    # In steps, since letters snap to whole pixels and do not shrink in proportion.
    share, smaller = min(room / text_width(text, font), 0.95), QFont(font)
    while True:
        smaller.setPointSizeF(font.pointSizeF() * max(smallest, share))
        if share <= smallest or QFontMetrics(smaller).horizontalAdvance(text) <= room:
            break
        share -= 0.05
    cut = QFontMetrics(smaller).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
    return _line(cut, smaller)


@cache
def _share_before(align: Qt.AlignmentFlag) -> float:
    """How much of the spare room goes to the left of a line."""
    if align & Qt.AlignmentFlag.AlignRight:
        return 1
    return 0.5 if align & Qt.AlignmentFlag.AlignHCenter else 0


# Fonts must not outlive the application object.
qAddPostRoutine(_line.cache_clear)
qAddPostRoutine(_fitted.cache_clear)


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
