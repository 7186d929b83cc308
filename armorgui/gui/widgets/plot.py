"""What a chart shows, declared as data."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from armorgui.core.values.numbers import written
from armorgui.gui.look.colors import ColorName

Point = tuple[float, float]


class Axis(NamedTuple):
    """A scale from 0 to `end`."""

    end: float
    pattern: str = "{}"
    """Puts the unit beside a tick's number."""
    labeled: tuple[float, ...] = ()
    """The values that get a number."""

    def text(self, value: float) -> str:
        return self.pattern.format(written(value, 1 if value >= 1 else 2))

    def ticks(self, most: int) -> list[float]:
        """Return round values, in at most `most` steps unless that would leave only one."""
        rough = self.end / max(1, most)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough * 0.999)
        steps = range(int(self.end / step + 1e-9) + 1)
        return [index * step for index in steps] if len(steps) > 1 else self.ticks(most + 1)


class Series(NamedTuple):
    points: tuple[Point, ...]
    color: ColorName = "accent"
    dashes: tuple[float, ...] = ()
    filled: bool = False


class Note(NamedTuple):
    at: Point
    text: str
    color: ColorName = "muted"
    below: bool = False
    """Under the point if there is room, instead of over it."""


@dataclass(frozen=True)
class Plot:
    across: Axis
    top: float
    description: str
    """The text equivalent."""
    series: tuple[Series, ...] = ()
    handle: Point | None = None
    """A dot on an upright line, to drag."""
    notes: tuple[Note, ...] = ()


def staircase(starts: list[Point], end: float) -> tuple[Point, ...]:
    """Return a line that holds each level until the next begins."""
    shown = [(x, y) for x, y in starts if x <= end]
    ends = [*(x for x, _ in shown[1:]), end]
    return tuple(p for (x, y), stop in zip(shown, ends, strict=True) for p in ((x, y), (stop, y)))
