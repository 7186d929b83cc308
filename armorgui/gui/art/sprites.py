"""Keeps rendered drawings, because copying pixels is far quicker than drawing SVG.

The caches hold QImage and QRegion, which unlike QPixmap may outlive the application object.
"""

import math
from collections.abc import Hashable
from functools import lru_cache, reduce
from typing import NamedTuple, Protocol, Self

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPaintEngine, QPainter, QRegion, QTransform

from armorgui.gui.art.parts import Part

# Beyond this many pixels to a view box unit, images would cost megabytes each.
LARGEST_SCALE = 4.0
_HALF_OPAQUE = bytes(128) + b"\1" * 128

Point = tuple[float, float]


class Drawing(Hashable, Protocol):
    """Something drawable that always looks the same, and so can be cached."""

    def bounds(self) -> QRectF: ...

    def draw(self, painter: QPainter) -> None: ...


class Group(NamedTuple):
    """Drawings that always come together, the lowest first."""

    members: tuple[Drawing, ...]

    def bounds(self) -> QRectF:
        return reduce(QRectF.united, (each.bounds() for each in self.members))

    def draw(self, painter: QPainter) -> None:
        for each in self.members:
            each.draw(painter)


class Canvas:
    """Draws from the cache on a screen or an image, and as vectors on paper.

    It has the use of the painter until its block ends.
    """

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self.scale = device_scale(painter)
        self._to_pixels = QTransform.fromScale(self.scale, self.scale)
        raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self.copies = raster and 0 < self.scale <= LARGEST_SCALE
        """Whether each drawing is first drawn alone, on a clear image."""

    def __enter__(self) -> Self:
        self._painter.save()
        if self.copies:
            self._painter.scale(1 / self.scale, 1 / self.scale)
        return self

    def __exit__(self, *_: object) -> None:
        self._painter.restore()

    def draw(self, drawing: Drawing, within: QRect | None = None, at: Point = (0, 0)) -> None:
        """Draw a drawing with its origin moved to `at`, clipped to `within` if that is given."""
        painter, scale = self._painter, self.scale
        if self.copies:
            # No clip is set, since under one Qt hands even a small image to other threads.
            image = _sprite(drawing, scale)
            corner: QPoint = image.offset()
            left, top = corner.x() + round(at[0] * scale), corner.y() + round(at[1] * scale)
            part = QRect(left, top, image.width(), image.height())
            if within is not None:
                part = part.intersected(self._to_pixels.mapRect(QRectF(within)).toRect())
            if not part.isEmpty():
                painter.drawImage(part.topLeft(), image, part.translated(-left, -top))
        else:
            painter.save()
            if within is not None:
                painter.setClipRect(within, Qt.ClipOperation.IntersectClip)
            painter.translate(*at)
            drawing.draw(painter)
            painter.restore()


def blank_image(bounds: QRectF, scale: float) -> QImage:
    """Return a transparent image that covers `bounds`, with its place in pixels as its offset."""
    pixels = QRectF(bounds.topLeft() * scale, bounds.size() * scale).toAlignedRect()
    pixels.adjust(-1, -1, 1, 1)
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    image.setOffset(pixels.topLeft())
    return image


def painter_on(image: QImage, scale: float) -> QPainter:
    """Return a painter in view box coordinates on an image from `blank_image`."""
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(-image.offset())
    painter.scale(scale, scale)
    return painter


def device_scale(painter: QPainter) -> float:
    """Return how many device pixels make one of the painter's units."""
    transform = painter.deviceTransform()
    return math.hypot(transform.m11(), transform.m12())


def snap_origin(painter: QPainter) -> None:
    """Move the origin onto a whole device pixel, so that images are copied, not resampled."""
    transform = painter.deviceTransform()
    pixel = transform.map(QPointF()).toPoint()
    painter.translate(transform.inverted()[0].map(QPointF(pixel)))


def draw_image(painter: QPainter, image: QImage, scale: float) -> None:
    """Put an image from `blank_image` back where it belongs in the view box."""
    painter.save()
    painter.scale(1 / scale, 1 / scale)
    painter.drawImage(image.offset(), image)
    painter.restore()


@lru_cache(maxsize=256)
def silhouette(part: Part) -> QRegion:
    """Return the area that the part hides, in whole view box units."""
    image = _sprite(part, 1.0)
    mask = image.createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
    return QRegion(QBitmap.fromImage(mask)).translated(image.offset())


@lru_cache(maxsize=512)
def row_ends(part: Part, start: int, end: int) -> tuple[dict[int, int], dict[int, int]]:
    """Return the x at which each row of the silhouette begins and ends, within `start` to `end`."""
    image = _sprite(part, 1.0).convertToFormat(QImage.Format.Format_Alpha8)
    pixels, stride = bytes(image.constBits()).translate(_HALF_OPAQUE), image.bytesPerLine()
    left, top = image.offset().x(), image.offset().y()
    start, end = max(start - left, 0), max(min(end - left, image.width()), 0)
    firsts, lasts = {}, {}
    for y, at in enumerate(range(0, len(pixels), stride), top):
        row = pixels[at : at + end]
        if (first := row.find(1, start)) >= 0:
            firsts[y], lasts[y] = left + first, left + row.rfind(1) + 1
    return firsts, lasts


def shrunk(region: QRegion, by: int) -> QRegion:
    """Return the points of the region that have `by` units of it on all four sides."""
    for step in (QPoint(by, 0), QPoint(0, by)):
        region = region & region.translated(step) & region.translated(-step)
    return region


def rectangles(region: QRegion) -> list[QRect]:
    """Return the region's rectangles, top to bottom. PySide's stubs omit that it has indexing."""
    return [region[index] for index in range(region.rectCount())]  # type: ignore[index]


@lru_cache(maxsize=256)
def _sprite(drawing: Drawing, scale: float) -> QImage:
    image = blank_image(drawing.bounds(), scale)
    with painter_on(image, scale) as painter:
        drawing.draw(painter)
    return image
