"""The parts of the body that a table of protection tells apart."""

from collections.abc import Callable, Mapping

from armorgui.core.gear.body import Facing, Location

CellText = Callable[[Location, Facing], str]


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
