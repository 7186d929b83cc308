"""Lays out the names beside the figure.

A leader runs level from its anchor to the edge of the figure and only then slants to its label.
Labels keep the order of their anchors, so no two leaders can cross.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF

PADDING = 4.0
_SLANT = 10.0
_LONGEST_WORD = 5.5
_NARROWEST = 3.5  # In line heights: any less holds hardly a word.


@dataclass(frozen=True)
class Label:
    """A name, where it stands, and the line to it from its layer."""

    index: int
    lines: tuple[str, ...]
    box: QRectF
    leader: tuple[QPointF, QPointF, QPointF]
    on_left: bool


def least_margin(names: Sequence[str], metrics: QFontMetricsF) -> float:
    """The room that labels need on each side of the body, to keep ordinary words whole."""
    line = metrics.height()
    words = (metrics.horizontalAdvance(word) + 1 for name in names for word in name.split())
    text = min(max(_NARROWEST * line, *words, 0), _LONGEST_WORD * line)
    return text + line + _SLANT + 2 * PADDING


def lay_out(
    names: Sequence[str],
    anchors: Mapping[int, QPointF],
    body: QRectF,
    rect: QRectF,
    metrics: QFontMetricsF,
) -> list[Label]:
    """Labels on both sides of `body` and within `rect`, for as many anchors as there is room."""
    line = metrics.height()
    # A flag may be added when painting, and takes a square at the outer end of the label.
    room = (rect.width() - body.width()) / 2 - _SLANT - 2 * PADDING - line
    if room < _NARROWEST * line:
        return []
    labels = []
    for on_left in (True, False):
        side = [i for i, point in anchors.items() if (point.x() < body.center().x()) == on_left]
        side = sorted(side, reverse=True)[: int(rect.height() // line)]
        side.sort(key=lambda index: anchors[index].y())
        texts = [_wrap(names[index], room, metrics) for index in side]
        if sum(map(len, texts)) * line > rect.height():
            texts = [(_elide(" ".join(names[index].split()), room, metrics),) for index in side]
        heights = [len(text) * line for text in texts]
        tops = _spread([anchors[index].y() for index in side], heights, rect, line / 2)

        edge, outward = (body.left(), -1) if on_left else (body.right(), 1)
        start = edge + outward * _SLANT
        for index, text, top, height in zip(side, texts, tops, heights, strict=True):
            width = max(map(metrics.horizontalAdvance, text)) + 2 * PADDING + line
            box = QRectF(start - width if on_left else start, top, width, height)
            anchor = anchors[index]
            leader = (anchor, QPointF(edge, anchor.y()), QPointF(start, box.center().y()))
            labels.append(Label(index, text, box, leader, on_left))
    return labels


def _wrap(name: str, width: float, metrics: QFontMetricsF) -> tuple[str, ...]:
    """One line or two. A break after a comma reads best: "Silk vest, / 10 layers"."""
    words = name.split()
    fitting = 0
    while fitting < len(words):
        if metrics.horizontalAdvance(" ".join(words[: fitting + 1])) > width:
            break
        fitting += 1
    if fitting in (0, len(words)):
        return (_elide(" ".join(words), width, metrics),)
    for count in range(1, fitting):
        rest = " ".join(words[count:])
        if words[count - 1].endswith(",") and metrics.horizontalAdvance(rest) <= width:
            fitting = count
            break
    return " ".join(words[:fitting]), _elide(" ".join(words[fitting:]), width, metrics)


def _elide(text: str, width: float, metrics: QFontMetricsF) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def _spread(
    centres: Sequence[float], heights: Sequence[float], rect: QRectF, gap: float
) -> list[float]:
    """The tops of boxes that stay near their centres, but in order, apart and inside `rect`."""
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
