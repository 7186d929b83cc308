"""The table of what an outfit stops."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from armorgui.core.gear.body import Facing, Location, Place


class Reduction(NamedTuple):
    """What stops one kind of attack at one place, such as "7 soft" or "5 + vest 1d4+2"."""

    amount: str
    """The fixed part, with its mark. Empty if there are only dice."""
    material: str = ""
    roll: str = ""
    """The name of any dice that are added."""
    dice: str = ""

    @property
    def is_nothing(self) -> bool:
        return self == ("0", "", "", "")

    def __str__(self) -> str:
        parts = f"{self.amount} {self.material}", f"{self.roll} {self.dice}"
        return " + ".join(filter(None, map(str.strip, parts)))


CellText = Callable[[Location, Facing], Reduction | str]
"""A function that gives a row's cell for one place. A plain string stands for an amount."""
Rows = tuple[tuple[str, tuple[Reduction | str, ...]], ...]


class ProtectionTable(NamedTuple):
    """What an outfit stops: a row to a kind of attack, a column to a part of the body."""

    title: str
    columns: tuple[str, ...]
    rows: Rows
    places: tuple[tuple[Place, ...], ...]
    """The places that each column applies to."""
    notes: tuple[str, ...] = ()


def by_place(
    rows: Mapping[str, CellText],
) -> tuple[tuple[str, ...], Rows, tuple[tuple[Place, ...], ...]]:
    """Columns, rows and places for each location, split into front and back where they differ."""
    columns: dict[str, list[Reduction | str]] = {}
    places: list[tuple[Place, ...]] = []
    for location in Location:
        front, back = ([cell(location, facing) for cell in rows.values()] for facing in Facing)
        name, sides = location.capitalize(), tuple((location, facing) for facing in Facing)
        if front == back:
            columns[name] = front
            places.append(sides)
        else:
            columns |= {f"{name}, front": front, f"{name}, back": back}
            places += [(side,) for side in sides]
    cells = zip(*columns.values(), strict=True)
    return tuple(columns), tuple(zip(rows, cells, strict=True)), tuple(places)
