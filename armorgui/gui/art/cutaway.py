"""Decides how far each layer is peeled back, so that all of them show.

A layer is kept to the left of an upright cut. The outermost keeps about half of the body, each
one beneath reaches a step further right, and the innermost is whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QRegion

from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.outfit import Worn
from armorgui.gui.art.parts import MIDDLE, VIEW_BOX, Part, piece_parts
from armorgui.gui.art.sprites import silhouette

UNCUT = VIEW_BOX.width()

# The stretch of each location that every picture fills, in order of preference as a piece's home.
_SPANS = {
    Location.TORSO: (64, 135),
    Location.HEAD: (82, 118),
    Location.LEGS: (62, 134),
    Location.ARMS: (137, 173),
}
_FEW = 2


@dataclass(frozen=True)
class DrawnLayer:
    """A worn piece as it is drawn: each part with the x of its cut, and what is left in sight."""

    worn: Worn
    cuts: dict[Part, int]
    visible: QRegion


def kept(cut: int) -> QRect:
    """The side of the view box that a cut leaves in place."""
    return QRect(0, 0, cut, VIEW_BOX.height())


def cut_away(outfit: Sequence[Worn], facing: Facing) -> list[DrawnLayer]:
    """The layers of the outfit, from the skin outward."""
    parts = [piece_parts(worn.piece, facing) for worn in outfit]
    homes = [next((where for where in _SPANS if where in w.piece.covers), None) for w in outfit]
    # Only a location that some piece depends on to be seen gets steps of its own. Elsewhere a
    # part follows the cut through its home, so that no sleeve floats free of its coat.
    steps = {where: _steps(where, parts) for where in _SPANS if where in homes}

    layers = []
    hidden = QRegion()
    for index in reversed(range(len(outfit))):
        cuts = {}
        shape = QRegion()
        for part in parts[index]:
            along = part.location if part.location in steps else homes[index]
            cuts[part] = steps[along or part.location][index]
            shape = shape | silhouette(part).intersected(kept(cuts[part]))
        layers.append(DrawnLayer(outfit[index], cuts, shape - hidden))
        hidden = hidden | shape
    return layers[::-1]


def _steps(where: Location, parts: Sequence[Sequence[Part]]) -> dict[int, int]:
    """The cut of each layer that covers the location, by index in the outfit."""
    stack = [i for i, layer in enumerate(parts) if _covers(layer, where)]
    whole = 1
    if where is Location.TORSO and _sleeve_shows(stack, parts):
        whole = 2  # A shirt is known by its sleeve, so the vest over it can stay in one piece.
    cuts = dict.fromkeys(stack[:whole], UNCUT)

    peeled = stack[whole:][::-1]
    if len(peeled) == 1:
        cuts[peeled[0]] = MIDDLE  # It opens down the middle like a coat.
    elif peeled:
        left, right = _SPANS[where]
        step = (right - left) / (len(peeled) + 1)
        first, last = left + step, right - step
        if len(peeled) <= _FEW:  # There is room to show a coat's lapel and a vest's buttons.
            first, last = first + step / 4, last + step / 3
        for depth, index in enumerate(peeled):
            cuts[index] = round(first + (last - first) * depth / (len(peeled) - 1))
        if where is Location.ARMS:
            cuts[peeled[0]] = MIDDLE  # It has the other arm to itself.
    return cuts


def _sleeve_shows(stack: Sequence[int], parts: Sequence[Sequence[Part]]) -> bool:
    """Whether the innermost layer has sleeves, and all others that do are sure to be peeled."""
    sleeved = {index for index, layer in enumerate(parts) if _covers(layer, Location.ARMS)}
    return sleeved.difference(stack[2:]) == {stack[0]}


def _covers(layer: Sequence[Part], where: Location) -> bool:
    return any(part.location is where for part in layer)
