"""Fits a drawing made on one body to another, by widening or narrowing it at each height."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Location

MIDDLE = 100

_Point: TypeAlias = tuple[float, float]

# Pairs of a height, and the body's width there as a share of the plain mannequin's.
_TRUNKS: dict[Body | None, Sequence[_Point]] = {
    None: ((0, 1),),
    Body.WOMAN: (
        (46, 0.96),  # Jaw
        (60, 0.84),  # Shoulders
        (102, 0.87),  # Bust
        (136, 0.67),  # Waist
        (146, 0.67),
        (174, 0.98),  # Hips
        (256, 0.92),  # Knees
    ),
    Body.MAN: ((48, 1), (64, 0.91), (100, 0.92), (144, 0.93), (176, 0.91), (256, 0.98)),
}
_ARMS: dict[Body | None, Sequence[_Point]] = {
    None: ((0, 1),),
    Body.WOMAN: ((96, 0.84), (170, 0.94)),
    Body.MAN: ((96, 0.9), (170, 0.92)),
}
# How much lower the tip of the shoulder is than the plain mannequin's.
_SLOPES: dict[Body | None, float] = {None: 0, Body.WOMAN: 0, Body.MAN: 5}
_NECK, _SHOULDER_TIP = 10, 42  # From the middle.
_SHOULDER_ROW, _ROWS_ABOVE, _ROWS_BELOW = 66, 14, 70  # The slope fades out over these.
_ROWS = 360
_SMOOTHING = 6
_TALLEST_STEP = 20  # A taller stroke is halved, so that it bends with the body.
_LARGEST_BUTTON = 4  # A larger circle is a joint, and grows with its limb.

_PATH = re.compile(r'(?<= d=")[^"]*')
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_CIRCLE = re.compile(r'cx="(.*?)" cy="(.*?)" r="(.*?)"')


def width_at(y: int, body: Body | None, where: Location) -> float:
    """Return the body's width at a height, as a share of the plain mannequin's."""
    return _widths(body, where is Location.ARMS)[y]


def fitted(svg: str, where: Location, drawn_on: Body | None, body: Body | None) -> str:
    """Return SVG refitted to another body. Paths may use M, L, H, V, Q, C and Z, in capitals."""
    shares = _shares(drawn_on, body, where is Location.ARMS)
    slope = _SLOPES[body] - _SLOPES[drawn_on]

    def moved(x: float, y: float) -> _Point:
        across = MIDDLE + (x - MIDDLE) * shares[int(y) if y > 0 else 0]
        return across, y + slope * _on_shoulder(x, y) if slope else y

    def circle(found: re.Match[str]) -> str:
        x, y, radius = map(float, found.groups())
        if radius > _LARGEST_BUTTON:
            radius *= shares[int(y)]
        return 'cx="{:.2f}" cy="{:.2f}" r="{:.2f}"'.format(*moved(x, y), radius)

    def path(found: re.Match[str]) -> str:
        return "".join(
            letter + " ".join(["{:.2f} {:.2f}".format(*moved(x, y)) for x, y in points])
            for letter, points in _short_steps(found[0])
        )

    return _PATH.sub(path, _CIRCLE.sub(circle, svg))


def _on_shoulder(x: float, y: float) -> float:
    """Return how much of a shoulder's slope a point takes, from 0 to 1."""
    down = 1 - max((_SHOULDER_ROW - y) / _ROWS_ABOVE, (y - _SHOULDER_ROW) / _ROWS_BELOW)
    out = (abs(x - MIDDLE) - _NECK) / (_SHOULDER_TIP - _NECK)
    return down * min(out, 1) if down > 0 and out > 0 else 0


def _short_steps(path: str) -> list[tuple[str, list[_Point]]]:
    steps: list[tuple[str, list[_Point]]] = []
    at = start = (0.0, 0.0)
    for letter, text in _COMMAND.findall(path):
        numbers = map(float, text.split())
        if letter == "Z":
            steps += [*(("L", line[1:]) for line in _halved([at, start])[:-1]), ("Z", [])]
            continue
        if letter == "H":
            letter, points = "L", [(next(numbers), at[1])]
        elif letter == "V":
            letter, points = "L", [(at[0], next(numbers))]
        else:
            points = list(zip(numbers, numbers, strict=True))
        if letter == "M":
            start = at = points[0]
        if abs(points[-1][1] - at[1]) <= _TALLEST_STEP:
            steps.append((letter, points))
        else:
            steps += [(letter, curve[1:]) for curve in _halved([at, *points])]
        at = points[-1]
    return steps


def _halved(curve: list[_Point]) -> list[list[_Point]]:
    """Split a Bézier curve into shorter ones, by de Casteljau's method."""
    if abs(curve[-1][1] - curve[0][1]) <= _TALLEST_STEP:
        return [curve]
    first, second = [], []
    while curve:
        first.append(curve[0])
        second.append(curve[-1])
        curve = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(curve)]
    return _halved(first) + _halved(second[::-1])


@cache
def _shares(drawn_on: Body | None, body: Body | None, arms: bool) -> list[float]:
    return [
        new / old for old, new in zip(_widths(drawn_on, arms), _widths(body, arms), strict=True)
    ]


@cache
def _widths(body: Body | None, arms: bool) -> list[float]:
    """Return a width for each row, interpolated between the measurements and then smoothed."""
    measured = (_ARMS if arms else _TRUNKS)[body]
    reach = 2 * _SMOOTHING + 1
    ends = [(-_SMOOTHING, measured[0][1]), *measured, (_ROWS + reach, measured[-1][1])]
    rows = [
        upper + (lower - upper) * (y - top) / (bottom - top)
        for (top, upper), (bottom, lower) in pairwise(ends)
        for y in range(int(top), int(bottom))
    ]
    return [sum(rows[y : y + reach]) / reach for y in range(_ROWS)]
