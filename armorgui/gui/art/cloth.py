"""Paints the layers of a cut-away, with a painter in view box coordinates."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from armorgui.gui.art import marks, sprites
from armorgui.gui.art.cutaway import UNCUT, DrawnLayer, kept
from armorgui.gui.art.parts import VIEW_BOX, Part, outline_colour

_SHADOW = QColor(30, 20, 10, 34)
_OUTLINE_WIDTH = 2.0


def draw_layer(painter: QPainter, layer: DrawnLayer) -> None:
    """Draw what the cuts leave of a layer, with a hem and a shadow along each cut."""
    hem_width = max(1.2, 1 / (sprites.device_scale(painter) or 1))
    painter.save()
    # Clips and hems are upright rectangles: on whole pixels they are crisper and much quicker.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for part, cut in layer.cuts.items():
        # Most of an inner layer is about to be painted over, so it is left out.
        showing = (layer.visible & sprites.silhouette(part)).boundingRect()
        if showing.isEmpty():
            continue
        _draw_clipped(painter, part, showing.adjusted(-3, -3, 3, 3).intersected(kept(cut)))
        if cut == UNCUT:
            continue
        column = sprites.silhouette(part).intersected(QRect(cut - 1, 0, 1, VIEW_BOX.height()))
        for run in sprites.rectangles(column):
            for width in (1.8, 3.4):
                painter.fillRect(QRectF(cut, run.y() + 1, width, run.height() - 1), _SHADOW)
            hem = QRectF(cut - hem_width / 2, run.y(), hem_width, run.height())
            painter.fillRect(hem, outline_colour(part.picture))
    painter.restore()


def draw_droplets(painter: QPainter, layer: DrawnLayer) -> None:
    """Scatter drops over what shows of a layer, however narrow that is."""
    bounds = layer.visible.boundingRect()
    for share, across in ((0.25, 0.6), (0.42, 0.3), (0.62, 0.75), (0.8, 0.4)):
        y = round(bounds.top() + bounds.height() * share)
        runs = sprites.rectangles(layer.visible.intersected(QRect(0, y, VIEW_BOX.width(), 1)))
        if runs:
            run = max(runs, key=QRect.width)
            marks.draw_droplet(painter, QPointF(run.x() + run.width() * across, y))


def outline(layers: Sequence[DrawnLayer], index: int, scale: float) -> QImage:
    """A line in the accent colour around what shows of one layer.

    It is traced from pixels, since the layer's region is too coarse to give a smooth line.
    """
    bounds = QRectF(layers[index].visible.boundingRect()).adjusted(-4, -4, 4, 4)
    shape = sprites.blank_image(bounds, scale)
    with sprites.painter_on(shape, scale) as painter:
        for layer in layers[index:]:
            for part, cut in layer.cuts.items():
                _draw_clipped(painter, part, kept(cut))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)

    ring = sprites.blank_image(bounds, scale)
    far = max(round(_OUTLINE_WIDTH * scale), 1)
    near = round(far * 0.7)
    with QPainter(ring) as painter:
        for x, y in ((far, 0), (0, far), (near, near), (near, -near)):
            painter.drawImage(QPoint(x, y), shape)
            painter.drawImage(QPoint(-x, -y), shape)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(ring.rect(), marks.ACCENT)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setOpacity(0.9)  # What remains is a faint tint over the layer itself.
        painter.drawImage(QPoint(), shape)
    return ring


def _draw_clipped(painter: QPainter, part: Part, clip: QRect) -> None:
    painter.save()
    painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
    sprites.draw_part(painter, part)
    painter.restore()
