"""Paints the layers of an outfit, with a painter in view box coordinates."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from armorgui.gui.art import marks, sprites
from armorgui.gui.art.cutaway import UNCUT, kept
from armorgui.gui.art.layers import DrawnLayer, DrawnPart
from armorgui.gui.art.parts import VIEW_BOX, outline_colour
from armorgui.gui.art.tucking import new_outline, room

_SHADOW = QColor(30, 20, 10, 34)
_OUTLINE_WIDTH = 2.0
_HEM_WIDTH = 1.2


def draw_layer(painter: QPainter, layer: DrawnLayer) -> None:
    """Draw what shows of a layer, with a new edge wherever it is cut or tucked in."""
    for drawn in layer.parts:
        if drawn.visible.isEmpty():
            continue
        painter.save()
        _draw_clipped(painter, drawn)
        if drawn.tucked_under:
            _draw_tucks(painter, drawn)
        painter.restore()
        if drawn.cut != UNCUT:
            _draw_hem(painter, drawn)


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
            for drawn in layer.parts:
                painter.save()
                _draw_clipped(painter, drawn)
                painter.restore()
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


def _draw_clipped(painter: QPainter, drawn: DrawnPart) -> None:
    """Leaves the clip on the painter."""
    # Most of an inner layer is about to be painted over, so it is left out.
    showing = drawn.visible.boundingRect().adjusted(-3, -3, 3, 3).intersected(kept(drawn.cut))
    # A clip on whole pixels is crisper and much quicker.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setClipRect(showing, Qt.ClipOperation.IntersectClip)
    for cover in drawn.tucked_under:
        painter.setClipPath(room(cover), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    sprites.draw_part(painter, drawn.part)


def _draw_tucks(painter: QPainter, drawn: DrawnPart) -> None:
    """Outline the part where tucking it in has taken its own outline off."""
    for cover in drawn.tucked_under:
        # Half of the line is clipped away.
        pen = QPen(outline_colour(drawn.part.picture), 2 * _HEM_WIDTH)
        painter.strokePath(new_outline(drawn.part, cover), pen)


def _draw_hem(painter: QPainter, drawn: DrawnPart) -> None:
    """A line and a shadow along the cut."""
    cut, hem_width = drawn.cut, max(_HEM_WIDTH, 1 / (sprites.device_scale(painter) or 1))
    column = drawn.visible.intersected(QRect(cut - 1, VIEW_BOX.top(), 1, VIEW_BOX.height()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for run in sprites.rectangles(column):
        for width in (1.4, 2.8):
            painter.fillRect(QRectF(cut, run.y() + 1, width, run.height() - 1), _SHADOW)
        hem = QRectF(cut - hem_width / 2, run.y(), hem_width, run.height())
        painter.fillRect(hem, outline_colour(drawn.part.picture))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
