"""Paints the layers of an outfit, in view box coordinates."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from armorgui.gui.art import marks, sprites
from armorgui.gui.art.cutaway import UNCUT, kept
from armorgui.gui.art.head import Cropped, draw_cropped
from armorgui.gui.art.layers import DrawnLayer, DrawnPart
from armorgui.gui.art.parts import VIEW_BOX, Part, outline_color
from armorgui.gui.art.sprites import Canvas
from armorgui.gui.art.tucking import Cover, beyond, new_outline, room

_SHADOW = QColor(30, 20, 10, 34)
_OUTLINE_WIDTH = 2.0
_HEM_WIDTH, _SHADOW_WIDTH = 1.2, 2.8


class _Tucked(NamedTuple):
    """A part that is trimmed to the room which those over it leave."""

    part: Part
    under: tuple[Cover, ...]
    alone: bool
    """With nothing beneath it, what pokes out is rubbed out. That is quicker than a clip."""

    def bounds(self) -> QRectF:
        return self.part.bounds()

    def draw(self, painter: QPainter) -> None:
        if not self.alone:
            for cover in self.under:
                painter.setClipPath(room(cover), Qt.ClipOperation.IntersectClip)
        with Canvas(painter) as canvas:
            canvas.draw(self.part)
        # A new outline, where trimming has taken its own off. Half of the line is trimmed too.
        pen = QPen(QColor(outline_color(self.part)), 2 * _HEM_WIDTH)
        for cover in self.under:
            painter.strokePath(new_outline(self.part, cover), pen)
        if self.alone:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for cover in self.under:
                painter.fillPath(beyond(cover), Qt.GlobalColor.transparent)


class _Hem(NamedTuple):
    """A line and its shadow, for the edge of a picture that is cut at an x of 0."""

    color: str
    width: float

    def bounds(self) -> QRectF:
        return QRectF(-self.width, VIEW_BOX.top(), self.width + _SHADOW_WIDTH, VIEW_BOX.height())

    def draw(self, painter: QPainter) -> None:
        top, height = VIEW_BOX.top(), VIEW_BOX.height()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for width in (_SHADOW_WIDTH / 2, _SHADOW_WIDTH):
            painter.fillRect(QRectF(0, top, width, height), _SHADOW)
        line = QRectF(-self.width / 2, top, self.width, height)
        painter.fillRect(line, QColor(self.color))


def draw_layer(canvas: Canvas, layer: DrawnLayer) -> None:
    """Draw what shows of a layer, with a new edge wherever it is cut or tucked in."""
    for drawn in layer.parts:
        if not drawn.visible.isEmpty():
            _draw_cloth(canvas, drawn)
            if drawn.cut != UNCUT:
                _draw_hem(canvas, drawn)


def draw_droplets(painter: QPainter, layer: DrawnLayer) -> None:
    """Scatter drops over what shows of a layer, however narrow that is."""
    bounds = layer.visible.boundingRect()
    for share, across in ((0.25, 0.6), (0.42, 0.3), (0.62, 0.75), (0.8, 0.4)):
        y = round(bounds.top() + bounds.height() * share)
        runs = sprites.rectangles(layer.visible.intersected(QRect(0, y, VIEW_BOX.width(), 1)))
        if runs:
            run = max(runs, key=QRect.width)
            marks.draw_droplet(painter, QPointF(run.x() + run.width() * across, y))


def outline(
    layers: Sequence[DrawnLayer], index: int, scale: float, hair: Sequence[Cropped]
) -> QImage:
    """Return an image of a line in the accent color around what shows of one layer.

    It is traced from pixels, since the layer's region is too coarse to give a smooth line.
    """
    bounds = QRectF(layers[index].visible.boundingRect()).adjusted(-4, -4, 4, 4)
    shape = sprites.blank_image(bounds, scale)
    with sprites.painter_on(shape, scale) as painter:
        for layer in layers[index:]:
            with Canvas(painter) as canvas:
                for drawn in layer.parts:
                    _draw_cloth(canvas, drawn)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        with Canvas(painter) as canvas:
            draw_cropped(canvas, hair)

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


def _draw_cloth(canvas: Canvas, drawn: DrawnPart) -> None:
    # Most of an inner layer is about to be painted over, so it is left out.
    showing = drawn.visible.boundingRect().adjusted(-3, -3, 3, 3).intersected(kept(drawn.cut))
    canvas.draw(
        _Tucked(drawn.part, drawn.tucked_under, canvas.copies)
        if drawn.tucked_under
        else drawn.part,
        showing,
    )


def _draw_hem(canvas: Canvas, drawn: DrawnPart) -> None:
    hem = _Hem(outline_color(drawn.part), max(_HEM_WIDTH, 1 / (canvas.scale or 1)))
    column = drawn.visible.intersected(QRect(drawn.cut - 1, VIEW_BOX.top(), 1, VIEW_BOX.height()))
    for run in sprites.rectangles(column):
        canvas.draw(hem, QRect(0, run.y(), VIEW_BOX.width(), run.height()), (drawn.cut, 0))
