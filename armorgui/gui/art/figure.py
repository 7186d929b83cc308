"""The dressed mannequin: a labelled cut-away of an outfit, for any paint device."""

import math
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QImage, QPainter, QTransform

from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.outfit import Worn
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.art import cloth, labels, marks, sprites
from armorgui.gui.art.anchors import anchors
from armorgui.gui.art.cutaway import cut_away
from armorgui.gui.art.parts import mannequin_parts

_FULL_LENGTH = QRectF(16, 0, 168, 320)
# In a low rectangle the stand and knees give way, to keep the torso large.
_HALF_LENGTH = QRectF(16, 0, 168, 236)
_LOW = 240
_SMALLEST_FOR_LABELS = 0.6  # The figure shrinks this far to keep its labels.
_TARGETS = {
    Location.TORSO: QPointF(100, 90),
    Location.ARMS: QPointF(43, 150),
    Location.LEGS: QPointF(81, 222),
    Location.HEAD: QPointF(100, 22),
}


class Figure:
    """An outfit laid out in a rectangle. Make a new one when any argument changes.

    Layers are known by their index in the outfit, which runs from the skin outward.
    """

    def __init__(
        self,
        outfit: Sequence[Worn],
        facing: Facing,
        rect: QRectF,
        font: QFont,
        *,
        named: bool = True,
    ) -> None:
        self._facing = facing
        # A size in points would grow with a printer's resolution while the layout did not.
        self._font = QFont(font)
        self._font.setPixelSize(QFontInfo(font).pixelSize())
        self._layers = cut_away(outfit, facing)
        self._outlines: dict[tuple[int, float], QImage] = {}

        self._frame = _HALF_LENGTH if rect.height() < _LOW else _FULL_LENGTH
        fit = min(rect.width() / self._frame.width(), rect.height() / self._frame.height())
        names, metrics = [worn.piece.name for worn in outfit], QFontMetricsF(self._font)
        labelled = (rect.width() - 2 * labels.least_margin(names, metrics)) / self._frame.width()
        if named and outfit and fit > labelled >= fit * _SMALLEST_FOR_LABELS:
            fit = labelled
        # Sizes come in steps, so that resizing the window mostly reuses cached images.
        self._scale = max(math.floor(fit * 64), 1) / 64
        origin = rect.center() - self._frame.center() * self._scale
        self._to_rect = QTransform(self._scale, 0, 0, self._scale, origin.x(), origin.y())

        points = anchors(
            [layer.visible.intersected(self._frame.toRect()) for layer in self._layers]
        )
        self._anchors = {index: self._to_rect.map(point) for index, point in points.items()}
        self.labels = labels.lay_out(
            names,
            self._anchors if named else {},
            self._to_rect.mapRect(self._frame),
            rect,
            metrics,
        )

    def paint(
        self,
        painter: QPainter,
        ink: QColor,
        *,
        highlight: Collection[int] = (),
        flagged: Mapping[int, Severity] = MappingProxyType({}),
        target: Location | None = None,
    ) -> None:
        """Paint the figure with its labels in `ink`, leaving the painter as it was."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_body(painter, highlight)
        if self._frame is _HALF_LENGTH:
            self._paint_ledge(painter, ink)
        painter.setFont(self._font)
        for label in self.labels:
            index = label.index
            marks.draw_label(
                painter, label, ink, lit=index in highlight, flagged=flagged.get(index)
            )
        labelled = {label.index for label in self.labels}
        for index, anchor in self._anchors.items():
            if index in flagged and index not in labelled:
                marks.draw_flag(painter, anchor, 5, flagged[index])
        if target is not None:
            radius = max(4.0, 5.5 * self._scale)
            marks.draw_crosshair(painter, self._to_rect.map(_TARGETS[target]), radius)
        painter.restore()

    def layer_at(self, point: QPointF) -> int | None:
        """The layer that shows at the point, or whose label is there."""
        for label in self.labels:
            if label.box.contains(point):
                return label.index
        spot = self._to_rect.inverted()[0].map(point)
        if not self._frame.contains(spot):
            return None
        unit = QPoint(math.floor(spot.x()), math.floor(spot.y()))
        return next((i for i, each in enumerate(self._layers) if each.visible.contains(unit)), None)

    def description(self) -> str:
        """What the picture shows, for screen readers."""
        seen = f"A mannequin seen from the {self._facing}"
        if not self._layers:
            return f"{seen}, wearing nothing."
        outfit = [layer.worn for layer in reversed(self._layers)]
        names = [worn.name for worn in outfit]
        return f"{seen}, wearing from the outside in: {'; '.join(names)}."

    def _paint_body(self, painter: QPainter, highlight: Collection[int]) -> None:
        painter.save()
        painter.setTransform(self._to_rect, True)
        sprites.snap_origin(painter)
        painter.setClipRect(self._frame.toRect(), Qt.ClipOperation.IntersectClip)
        for part in mannequin_parts(self._facing):
            sprites.draw_part(painter, part)
        for layer in self._layers:
            cloth.draw_layer(painter, layer)
        scale = min(sprites.device_scale(painter), sprites.LARGEST_SCALE)
        for index, layer in enumerate(self._layers):
            if index in highlight and scale > 0:
                if (index, scale) not in self._outlines:
                    self._outlines[index, scale] = cloth.outline(self._layers, index, scale)
                sprites.draw_image(painter, self._outlines[index, scale], scale)
            if layer.worn.wet:
                cloth.draw_droplets(painter, layer)
        painter.restore()

    def _paint_ledge(self, painter: QPainter, ink: QColor) -> None:
        """Rule off a cropped figure, so that it stands behind a counter instead of ending."""
        body = self._to_rect.mapRect(self._frame)
        colour = QColor(ink)
        colour.setAlphaF(0.45)
        painter.fillRect(QRectF(body.left(), body.bottom() - 1, body.width(), 1), colour)
