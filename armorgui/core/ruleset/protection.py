"""The table of what an outfit stops."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from armorgui.core.gear.body import Facing, Location, Place

CellText = Callable[[Location, Facing], str]
Rows = tuple[tuple[str, tuple[str, ...]], ...]


class ProtectionTable(NamedTuple):
    """What an outfit stops: a row to a kind of attack, a column to a part of the body."""

    title: str
    columns: tuple[str, ...]
    rows: Rows
    places: tuple[tuple[Place, ...], ...]
    """What each column holds for."""
    notes: tuple[str, ...] = ()


def by_place(
    rows: Mapping[str, CellText],
) -> tuple[tuple[str, ...], Rows, tuple[tuple[Place, ...], ...]]:
    """Columns, rows and places for each location, split into front and back where they differ."""
    columns: dict[str, list[str]] = {}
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
