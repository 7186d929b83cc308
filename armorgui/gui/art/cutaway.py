"""Decides how far each layer is peeled back, so that all of them show.

A layer is kept to the left of an upright cut. The outermost keeps about half of the body, each
one beneath reaches a step further right, and the innermost is whole.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRect

from armorgui.core.gear.body import Location
from armorgui.gui.art.fitting import MIDDLE, width_at
from armorgui.gui.art.parts import VIEW_BOX, Part

UNCUT = VIEW_BOX.width()

# A height, and the stretch of the plain mannequin there that every picture fills. The locations
# are in order of preference as a piece's home.
_SPANS = {
    Location.TORSO: (104, 66, 134),
    Location.HEAD: (26, 82, 118),
    Location.LEGS: (196, 65, 132),
    Location.ARMS: (130, 135, 167),
}
_FEW = 2
_LEG_STEP = 14
_MOST_ABOVE_THE_WAIST = 5  # With more layers than this, the hips are needed to show them.


def kept(cut: int) -> QRect:
    """Return the side of the view box that a cut leaves in place."""
    return QRect(0, VIEW_BOX.top(), cut, VIEW_BOX.height())


def cuts_of(parts: Sequence[Sequence[Part]]) -> list[dict[Part, int]]:
    """Return, for each layer from the skin outward, the x at which each of its parts is cut."""
    homes = [next(where for where in _SPANS if _covers(layer, where)) for layer in parts]
    # Only a location that some piece depends on to be seen gets steps of its own. Elsewhere a
    # part follows the cut through its home, so that no sleeve floats free of its coat.
    steps = {where: _steps(where, parts) for where in _SPANS if where in homes}
    cuts = [
        {part: steps.get(part.location, steps[home])[index] for part in layer}
        for index, (layer, home) in enumerate(zip(parts, homes, strict=True))
    ]
    legged = [index for index, layer in enumerate(parts) if _covers(layer, Location.LEGS)]
    few = len(steps.get(Location.TORSO, ())) <= _MOST_ABOVE_THE_WAIST
    if Location.LEGS not in steps and legged[:1] == [0]:
        # Underwear shows well enough above the waist, so the skirt or trousers over it stay on.
        # Nor is anything else on the legs peeled back to a sliver.
        for rank, index in enumerate(legged[1:]):
            legs = parts[index][0]
            least = UNCUT if few and not rank else MIDDLE - _LEG_STEP * rank
            cuts[index][legs] = max(cuts[index][legs], least)
    return cuts


def _steps(where: Location, parts: Sequence[Sequence[Part]]) -> dict[int, int]:
    """Return the cut of each layer that covers the location, by index in the outfit."""
    stack = [i for i, layer in enumerate(parts) if _covers(layer, where)]
    whole = 1
    if where is Location.TORSO and _sleeve_shows(stack, parts):
        whole = 2  # A shirt is known by its sleeve, so the vest over it can stay in one piece.
    cuts = dict.fromkeys(stack[:whole], UNCUT)

    peeled = stack[whole:][::-1]
    if len(peeled) == 1:
        cuts[peeled[0]] = MIDDLE  # It opens down the middle like a coat.
    elif peeled:
        height, *ends = _SPANS[where]
        width = width_at(height, parts[0][0].body, where)
        left, right = (MIDDLE + (end - MIDDLE) * width for end in ends)
        step = (right - left) / (len(peeled) + 1)
        first, last = left + step, right - step
        if len(peeled) <= _FEW:  # There is room to show a coat's lapel and a vest's buttons.
            first, last = first + step / 4, last + step / 6
        elif where is Location.TORSO and _covers(parts[peeled[0]], Location.ARMS):
            first = left + step / 2  # It is known by its sleeve, which leaves more for the rest.
        for depth, index in enumerate(peeled):
            cuts[index] = round(first + (last - first) * depth / (len(peeled) - 1))
        if where is Location.ARMS:
            cuts[peeled[0]] = MIDDLE  # It has the other arm to itself.
    return cuts


def _sleeve_shows(stack: Sequence[int], parts: Sequence[Sequence[Part]]) -> bool:
    """Return whether the innermost layer has sleeves, and all others that do will be peeled."""
    sleeved = {index for index, layer in enumerate(parts) if _covers(layer, Location.ARMS)}
    return sleeved.difference(stack[2:]) == {stack[0]}


def _covers(layer: Sequence[Part], where: Location) -> bool:
    return any(part.location is where for part in layer)
