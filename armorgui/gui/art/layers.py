"""Stacks an outfit on a body: how each part is cut and tucked in, and what is left in sight."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QRegion

from armorgui.gui.art.cutaway import UNCUT, cuts_of, kept
from armorgui.gui.art.parts import Part
from armorgui.gui.art.sprites import silhouette
from armorgui.gui.art.tucking import Cover, covers, poking


class DrawnPart(NamedTuple):
    part: Part
    cut: int
    tucked_under: tuple[Cover, ...]
    """The outer parts that it would otherwise poke through."""
    visible: QRegion


class DrawnLayer(NamedTuple):
    parts: tuple[DrawnPart, ...]
    """In painting order."""
    visible: QRegion


def stack(outfit: Sequence[Sequence[Part]], *, cut_away: bool) -> list[DrawnLayer]:
    """Return the layers to draw, from the skin outward."""
    cuts = cuts_of(outfit) if cut_away else [dict.fromkeys(layer, UNCUT) for layer in outfit]
    layers = []
    hidden = QRegion()
    outer: list[Cover] = []
    for layer in reversed(cuts):
        parts = []
        visible = QRegion()
        for part, cut in layer.items():
            over = tuple([each for each in outer if covers(each.part, part)])
            shape, tucked = _tuck(part, cut, over)
            parts.append(DrawnPart(part, cut, tucked, shape - hidden))
            visible |= parts[-1].visible
        layers.append(DrawnLayer(tuple(parts), visible))
        hidden |= visible
        outer += [Cover.of(part, cut) for part, cut in layer.items()]
    return layers[::-1]


@lru_cache(maxsize=256)  # An edit to the torso leaves sleeves and skirts as they were.
def _tuck(part: Part, cut: int, over: tuple[Cover, ...]) -> tuple[QRegion, tuple[Cover, ...]]:
    """Return what is left of a part under others, and those that it would poke through."""
    shape, tucked, is_skirt = silhouette(part).intersected(kept(cut)), [], part.is_skirt
    for cover in (each._replace(over_skirt=is_skirt) for each in over):
        if shape.intersects(outside := poking(part, cover)):
            shape -= outside
            tucked.append(cover)
    return shape, tuple(tucked)
