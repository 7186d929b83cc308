"""Strips of a page, and the columns down which they flow from one page to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtGui import QPainter


class Strip(NamedTuple):
    """Something that no page break may cut, such as a row of a table."""

    height: float
    paint: Callable[[QPainter], None] | None = None
    """Paints at the origin. None for a gap."""
    keep_with_next: bool = False
    heading: "Strip | None" = None
    """Repeated above it if it comes first on a page."""


class Placed(NamedTuple):
    page: int
    x: float
    y: float
    paint: Callable[[QPainter], None]


@dataclass
class Column:
    """A place to go on writing at. Columns of one document share `placed`."""

    placed: list[Placed]
    x: float
    width: float
    page_height: float
    page: int = 0
    y: float = 0

    def part(self, x: float, width: float) -> "Column":
        """Return a narrower column that starts at this one's current position."""
        return replace(self, x=self.x + x, width=width)

    def go_below(self, *parts: "Column") -> None:
        self.page, self.y = max((part.page, part.y) for part in parts)

    def make_room(self, height: float) -> None:
        """Start a new page if that keeps this much together."""
        if self.page_height - self.y < height <= self.page_height:
            self.page, self.y = self.page + 1, 0

    def add(self, strips: Iterable[Strip]) -> None:
        together: list[Strip] = []
        for strip in strips:
            together.append(strip)
            if not strip.keep_with_next:
                self._add_together(together)
                together = []
        self._add_together(together)

    def _add_together(self, strips: Sequence[Strip]) -> None:
        self.make_room(height_of(strips))
        for strip in strips:
            self.make_room(strip.height)
            if not self.y and strip.heading:
                self._place(strip.heading)
            self._place(strip)

    def _place(self, strip: Strip) -> None:
        if strip.paint:
            self.placed.append(Placed(self.page, self.x, self.y, strip.paint))
        if strip.paint or self.y:
            self.y += strip.height


def gap(height: float) -> Strip:
    """Return an empty strip, which vanishes at the top of a page."""
    return Strip(height, keep_with_next=True)


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)
