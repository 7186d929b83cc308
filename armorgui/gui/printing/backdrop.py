"""The portrait card's background, which takes its color from the outfit, and the figure's niche."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from armorgui.core.gear.body import Location
from armorgui.core.gear.entries import Piece
from armorgui.gui.art.icons import piece_pixmap

IVORY, PARCHMENT, GOLD = QColor("#faf5e9"), QColor("#ebe2cc"), QColor("#e6c583")
_SAND = QColor("#d9cdb2")
_TEAL = QColor("#1f5f66")
_LEAST_SATURATION, _MOST_SATURATION = 0.12, 0.45


def paint_backdrop(painter: QPainter, card: QRectF, outermost_first: Sequence[Piece]) -> None:
    """Fill the card with a shade that is dark enough for ivory text, inside a gold frame."""
    color = _main_color(outermost_first)
    hue, saturation = color.hslHueF(), min(2 * color.hslSaturationF(), _MOST_SATURATION)
    shade = QLinearGradient(card.topLeft(), card.bottomLeft())
    shade.setColorAt(0, QColor.fromHslF(hue, saturation, 0.19))
    shade.setColorAt(1, QColor.fromHslF(hue, saturation, 0.1))
    painter.fillRect(card, shade)
    painter.strokePath(_notched(card.adjusted(7, 7, -7, -7), 9), QPen(GOLD, 0.8))


def paint_niche(painter: QPainter, niche: QRectF) -> None:
    """Paint a lit arch, pale so that black cloth and dark hair stand out."""
    light = QRadialGradient(niche.center() - QPointF(0, niche.height() / 6), niche.height() * 0.6)
    light.setColorAt(0.15, IVORY)
    light.setColorAt(1, _SAND)
    painter.fillPath(_arch(niche), light)
    painter.strokePath(_arch(niche.adjusted(4, 4, -4, -4)), QPen(_SAND.darker(118), 0.7))


def _main_color(outermost_first: Sequence[Piece]) -> QColor:
    """Return the mean color of the outermost piece on the torso, or teal in place of a gray."""
    piece = next((each for each in outermost_first if Location.TORSO in each.covers), None)
    if piece is None:
        return _TEAL
    image = piece_pixmap(piece, 32, 1).toImage()
    mean = image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
    return mean if mean.hslSaturationF() >= _LEAST_SATURATION else _TEAL


def _arch(rect: QRectF) -> QPainterPath:
    path = QPainterPath(rect.bottomRight())
    path.arcTo(QRectF(rect.left(), rect.top(), rect.width(), rect.width()), 0, 180)
    path.lineTo(rect.bottomLeft())
    path.closeSubpath()
    return path


def _notched(rect: QRectF, radius: float) -> QPainterPath:
    """Return a rectangle's outline with a quarter circle cut from each corner."""
    path = QPainterPath(rect.topLeft() + QPointF(radius, 0))
    corners = rect.topRight(), rect.bottomRight(), rect.bottomLeft(), rect.topLeft()
    for corner, start in zip(corners, (180, 90, 0, 270), strict=True):
        circle = QRectF(corner.x() - radius, corner.y() - radius, 2 * radius, 2 * radius)
        path.arcTo(circle, start, 90)
    return path
