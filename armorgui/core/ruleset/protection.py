"""The table of what an outfit stops."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from armorgui.core.gear.body import Facing, Location

CellText = Callable[[Location, Facing], str]


class ProtectionTable(NamedTuple):
    """What an outfit stops: a row to a kind of attack, a column to a part of the body."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    notes: tuple[str, ...] = ()


def by_place(
    rows: Mapping[str, CellText],
) -> tuple[tuple[str, ...], tuple[tuple[str, tuple[str, ...]], ...]]:
    """Columns and rows for each location, split into front and back only where they differ."""
    columns: dict[str, list[str]] = {}
    for location in Location:
        front, back = ([cell(location, facing) for cell in rows.values()] for facing in Facing)
        name = location.capitalize()
        if front == back:
            columns[name] = front
        else:
            columns |= {f"{name}, front": front, f"{name}, back": back}
    return tuple(columns), tuple(zip(rows, zip(*columns.values(), strict=True), strict=True))
