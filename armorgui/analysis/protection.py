"""What an outfit stops, as a table whose equal rows and columns are merged."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location, Place
from armorgui.core.gear.entries import Weapon
from armorgui.core.ruleset.protection import ProtectionTable, Reduction


class Stopped(NamedTuple):
    now: Reduction
    then: Reduction
    """What the other loadout stops, such as this one soaked; the same as `now` without one."""


class ProtectionRow(NamedTuple):
    title: str
    kinds: tuple[str, ...]
    """The rows of the rules' own table that it stands for."""
    cells: tuple[Stopped, ...]


class Protection(NamedTuple):
    title: str
    columns: dict[str, tuple[Place, ...]]
    rows: tuple[ProtectionRow, ...]
    notes: tuple[str, ...]


def protection(loadout: Loadout, tried: Loadout | None = None) -> Protection:
    """Tabulate what a legal outfit stops, merging rows and columns that are equal in both loadouts.

    Places where nothing is stopped have no column, unless that is everywhere.
    """
    table = loadout.rules.protection(loadout)
    other = tried.rules.protection(tried) if tried else table
    now, then = _by_place(table), _by_place(other)
    places: dict[tuple[Stopped, ...], list[Place]] = defaultdict(list)
    for place in product(Location, Facing):
        places[tuple(map(Stopped, now[place], then[place]))].append(place)
    covered = {
        cells: same
        for cells, same in places.items()
        if not all(each.is_nothing for cell in cells for each in cell)
    }
    places = covered or places
    kinds: dict[tuple[Stopped, ...], list[str]] = defaultdict(list)
    for (kind, _), cells in zip(table.rows, zip(*places, strict=True), strict=True):
        kinds[cells].append(kind)
    rows = tuple(
        ProtectionRow(
            loadout.rules.protection_title(same) if len(kinds) > 1 else "Any weapon",
            tuple(same),
            cells,
        )
        for cells, same in kinds.items()
    )
    columns = {_heading(same): tuple(same) for same in places.values()}
    return Protection(table.title, columns, rows, other.notes)


def weapon_for(loadout: Loadout, row: ProtectionRow, asked: Weapon) -> Weapon | None:
    """Pick a weapon that the row applies to: the one asked about, else a threat, else any other."""
    weapons = asked, *map(loadout.weapon, loadout.threats), *loadout.offered.weapons.values()
    facts = loadout.rules.weapon_facts
    return next((each for each in weapons if facts(each).protection_row in row.kinds), None)


def _by_place(table: ProtectionTable) -> dict[Place, list[Reduction]]:
    def in_parts(cell: Reduction | str) -> Reduction:
        return Reduction(cell) if isinstance(cell, str) else cell

    return {
        place: [in_parts(cells[column]) for _, cells in table.rows]
        for column, places in enumerate(table.places)
        for place in places
    }


def _heading(places: list[Place]) -> str:
    names = []
    for location in dict.fromkeys(location for location, _ in places):
        sides = [facing for each, facing in places if each is location]
        if len(sides) > 1:
            names.append(location.value)
        elif location is Location.TORSO:
            names.append("chest" if sides[0] is Facing.FRONT else "back")
        else:
            names.append(f"{sides[0]} of {location}")
    return (
        "Anywhere" if len(places) == len(Location) * len(Facing) else ", ".join(names).capitalize()
    )
