"""The sheet's picture: the cut-away figure, with the names of its layers on its right.

A leader runs level from its layer to the edge of the figure and only then slants to its label.
Labels keep the order of their layers' anchors, so no two leaders can cross.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing
from armorgui.gui.art.figure import FRAME, Figure
from armorgui.gui.printing.fonts import TEXT_COLOR, Fonts, TextStyle
from armorgui.sheets.handout import one_line

_SLANT, _PADDING = 10.0, 3.0
# It crosses pale and dark cloth, so it is a grey that shows on both.
_LEADER = QColor("#8b8478")


class LayerLabel(NamedTuple):
    """A name, where it stands, and the line to it from its layer."""

    text: str
    box: QRectF
    leader: tuple[QPointF, QPointF, QPointF]


class LabelledFigure:
    def __init__(self, loadout: Loadout, rect: QRectF, fonts: Fonts) -> None:
        self._fonts = fonts
        stand = QRectF(rect)
        stand.setWidth(rect.height() * FRAME.width() / FRAME.height())
        self.figure = Figure(loadout, Facing.FRONT, stand, cut_away=True)
        left, anchors = stand.right() + _SLANT + _PADDING, self.figure.anchors
        width = rect.right() - left
        line = fonts.text("", TextStyle.SMALL, width).height
        # Where there is no room for all, the outermost are named.
        named = sorted(anchors, reverse=True)[: int(rect.height() // line)]
        named.sort(key=lambda index: anchors[index].y())
        names = [one_line(loadout.outfit[index].name) for index in named]
        heights = [fonts.text(name, TextStyle.SMALL, width).height for name in names]
        if sum(heights) > rect.height():
            names = [fonts.elided(name, TextStyle.SMALL, width) for name in names]
            heights = [line] * len(names)
        tops = _spread([anchors[index].y() for index in named], heights, rect, line / 3)

        self.labels: dict[int, LayerLabel] = {}
        for index, name, top, height in zip(named, names, tops, heights, strict=True):
            box, anchor = QRectF(left, top, width, height), anchors[index]
            bend, end = (
                QPointF(stand.right(), anchor.y()),
                QPointF(left - _PADDING, box.center().y()),
            )
            self.labels[index] = LayerLabel(name, box, (anchor, bend, end))

    def paint(self, painter: QPainter) -> None:
        self.figure.paint(painter)
        for text, box, leader in self.labels.values():
            painter.setPen(QPen(_LEADER, 0.7))
            painter.drawPolyline(list(leader))
            painter.setPen(QPen(TEXT_COLOR, 0.6))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawEllipse(leader[0], 1.6, 1.6)
            self._fonts.text(text, TextStyle.SMALL, box.width()).paint(painter, box.x(), box.y())


def _spread(
    centres: Sequence[float], heights: Sequence[float], rect: QRectF, gap: float
) -> list[float]:
    """Return the tops of boxes kept near their centers, but in order, apart and inside `rect`."""
    gap = min(gap, (rect.height() - sum(heights)) / max(len(heights) - 1, 1))
    # Boxes that collide merge into a block, which sits at the mean of where they want it.
    blocks: list[list[float]] = []
    offsets = []
    stacked = 0.0
    for centre, height in zip(centres, heights, strict=True):
        offsets.append(stacked)
        blocks.append([centre - height / 2 - stacked])
        stacked += height + gap
        while len(blocks) > 1 and _mean(blocks[-2]) > _mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    lowest = rect.bottom() - (stacked - gap)
    shifts = [max(rect.top(), min(_mean(block), lowest)) for block in blocks for _ in block]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
