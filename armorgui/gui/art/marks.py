"""The small things drawn over the figure: warning signs, droplets, a hit and the crosshair."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

# Middle tones, which stand out from light and dark backgrounds alike.
ACCENT = QColor("#1fa3b0")
_WATER = QColor("#3d97dd")
_TARGET = QColor("#c8372f")
_WHITE = QColor("#ffffff")


def draw_flag(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Draw an exclamation mark on a disc, for a layer that clashes."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_TARGET)
    painter.drawEllipse(QPointF(), 1.1, 1.1)
    painter.setPen(_round_pen(_WHITE, 0.26))
    painter.drawLines([QLineF(0, -0.55, 0, 0.1), QLineF(0, 0.53, 0, 0.55)])
    painter.restore()


def draw_hit(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Draw a dot in a halo, edged in white to show on any cloth."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_faded(_TARGET, 0.3))
    painter.drawEllipse(centre, radius * 2, radius * 2)
    painter.setPen(_round_pen(_WHITE, 1.2))
    painter.setBrush(_TARGET)
    painter.drawEllipse(centre, radius, radius)
    painter.restore()


def draw_droplet(painter: QPainter, centre: QPointF) -> None:
    """Draw a drop of water, in view box units."""
    drop = QPainterPath(QPointF(0, -6))
    drop.cubicTo(6, 2, 3, 4, 0, 4)
    drop.cubicTo(-3, 4, -6, 2, 0, -6)
    painter.setPen(QPen(_WHITE, 0.9))
    painter.setBrush(_WATER)
    painter.drawPath(drop.translated(centre))


class Crosshair(NamedTuple):
    """A ring with four ticks, edged in white to show on any cloth. Its middle is the origin."""

    radius: float

    def bounds(self) -> QRectF:
        reach = self.radius * 1.5 + 2
        return QRectF(-reach, -reach, 2 * reach, 2 * reach)

    def draw(self, painter: QPainter) -> None:
        path = QPainterPath()
        path.addEllipse(QPointF(), self.radius, self.radius)
        for tick in (QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)):
            path.moveTo(tick * self.radius * 0.5)
            path.lineTo(tick * self.radius * 1.5)
        painter.strokePath(path, _round_pen(_faded(_WHITE, 0.85), 3))
        painter.strokePath(path, _round_pen(_TARGET, 1.2))


def _round_pen(colour: QColor, width: float) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def _faded(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded
