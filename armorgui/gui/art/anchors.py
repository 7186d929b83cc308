"""Picks the spot on each layer that its flag stands on, or its label points to."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QRegion

from armorgui.gui.art.parts import VIEW_BOX
from armorgui.gui.art.sprites import rectangles, shrunk

_CHEST, _WAIST = 84, 146
_ROW_GAP = 4
# Pairs of a margin from the layer's edge and a reach from the ideal height, best first.
_COMPROMISES = ((5, 0), (2, 0), (5, 12), (2, 12), (2, 40), (2, 360), (1, 360), (0, 360))


def anchors(regions: Sequence[QRegion]) -> dict[int, QPointF]:
    """Return a point well inside each non-empty region, by index, at differing heights."""
    shown = [index for index, region in enumerate(regions) if not region.isEmpty()]
    points: dict[int, QPointF] = {}
    taken = QRegion()  # The rows that leader lines already run along.
    # The outermost comes first and highest, as in a list of the layers.
    for rank, index in enumerate(reversed(shown)):
        height = _CHEST + (_WAIST - _CHEST) * (rank + 0.5) / len(shown)
        point = _inner_point(regions[index], regions[index] - taken, round(height))
        points[index] = QPointF(point) + QPointF(0.5, 0.5)
        taken = taken.united(QRect(0, point.y() - _ROW_GAP, VIEW_BOX.width(), 2 * _ROW_GAP + 1))
    return points


def _inner_point(region: QRegion, free: QRegion, height: int) -> QPoint:
    """Return the middle of the widest stretch near the height, away from the edges if possible."""
    for margin, reach in _COMPROMISES:
        rows = QRect(0, height - reach, VIEW_BOX.width(), 2 * reach + 1)
        # Cropping first keeps the region small, and so quick to shrink.
        nearby = region.intersected(rows.adjusted(0, -margin, 0, margin))
        core = shrunk(nearby, margin) & free
        if not core.isEmpty():
            return max(rectangles(core), key=QRect.width).center()
    return max(rectangles(region), key=QRect.width).center()
