"""A character at a glance: what the picture and the chat summary both say. It has no threats."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from armorgui.analysis.protection import Stopped, protection
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.gear.entries import Gear
from armorgui.core.ruleset.notice import Notice
from armorgui.core.ruleset.problem import Severity
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.sheets.character_sheet import subtitle
from armorgui.sheets.handout import Tile, shortened
from armorgui.sheets.wet import soaked

CANNOT_BE_WORN = "This outfit cannot be worn"


class Item(NamedTuple):
    """A piece or a weapon."""

    name: str
    summary: str


class Stop(NamedTuple):
    """What one part of the body stops of some kinds of attack."""

    against: str
    """Empty if all kinds fare alike."""
    now: str
    wet: str
    """Empty if water changes nothing."""


class Overview(NamedTuple):
    title: str
    subtitle: str
    tiles: tuple[Tile, ...]
    notice: Notice | None
    errors: tuple[str, ...]
    layers: tuple[Item, ...]
    """Outermost first."""
    weapons: tuple[Item, ...]
    protection_heading: str
    protection: dict[str, tuple[Stop, ...]]
    """By the parts of the body where anything is stopped. Empty if the outfit cannot be worn."""
    notes: tuple[str, ...]


def overview(loadout: Loadout, units: Units) -> Overview:
    rules = loadout.rules
    figures = (Tile(stat.label, stat.text, stat.note) for stat in stats(loadout, units))
    errors = (each.message for each in loadout.problems if each.severity is Severity.ERROR)
    carried = map(loadout.weapon, loadout.character.weapons)
    return Overview(
        loadout.title,
        subtitle(loadout),
        (_hit_points(loadout), *figures),
        rules.notice(loadout),
        tuple(dict.fromkeys(errors)),
        tuple(Item(w.name, rules.piece_summary(w.piece)) for w in reversed(loadout.outfit)),
        tuple(Item(weapon.name, rules.weapon_facts(weapon).summary) for weapon in carried),
        rules.protection_heading,
        dict(_by_place(loadout)) if loadout.legal else {},
        rules.protection(loadout).notes if loadout.legal else (),
    )


def with_short_names(loadout: Loadout, longest: int) -> Loadout:
    """Return the loadout with long names cut, before the rules put them into sentences."""
    entries = (
        entry.but(name=shortened(entry.name, longest)) if len(entry.name) > longest else entry
        for entry in loadout.custom.entries
    )
    return replace(loadout, name=shortened(loadout.name, longest), custom=Gear.of(entries))


def _hit_points(loadout: Loadout) -> Tile:
    character = loadout.character
    left, whole = character.hit_points_left, character.hit_points
    if left == whole:
        return Tile("Hit points", written(whole), "unhurt")
    note = f"down, of {written(whole)}" if character.is_down else f"left of {written(whole)}"
    return Tile("Hit points", written(left), note)


def _by_place(loadout: Loadout) -> Iterator[tuple[str, tuple[Stop, ...]]]:
    """Yield each body part's protection. Taking one column at a time lets more rows merge."""
    table = protection(loadout, soaked(loadout))
    row_of = {kind: row for row in table.rows for kind in row.kinds}
    in_order = [kind for kind, _ in loadout.rules.protection(loadout).rows]
    for column, place in enumerate(table.columns):
        alike: dict[Stopped, list[str]] = defaultdict(list)
        for kind in in_order:
            alike[row_of[kind].cells[column]].append(kind)
        if all(now.is_nothing and wet.is_nothing for now, wet in alike):
            continue
        stops = (
            Stop(
                loadout.rules.protection_title(kinds) if len(alike) > 1 else "",
                str(now),
                "" if wet == now else str(wet),
            )
            for (now, wet), kinds in alike.items()
        )
        yield place, tuple(stops)
