"""A character at a glance: what the picture and the chat summary both say. It has no threats."""

from dataclasses import replace
from typing import NamedTuple

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Gear, Piece
from armorgui.core.gear.outfit import Worn
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.sheets.handout import Tile, calling_and_level, outfit_phrase, shortened
from armorgui.sheets.verdict import verdict
from armorgui.text.pronouns import pronouns

NOTHING_WORN = "Nothing is worn."
_LONGEST_NAME = 48


class WornLayer(NamedTuple):
    name: str
    summary: str
    piece: Piece


class Overview(NamedTuple):
    title: str
    subtitle: str
    """The calling, the level and the outfit's name. It may be empty."""
    tiles: tuple[Tile, ...]
    """The rule system's own stats, then hit points."""
    layers: tuple[WornLayer, ...]
    """Outermost first."""
    notice: str
    """Such as "Her armor is hidden". It is empty if the rules do not ask, or there is no armor."""
    verdict: str
    """What the armor stops and what it does not, or else why it cannot be worn."""
    rules: str


def overview(loadout: Loadout, units: Units) -> Overview:
    loadout = _with_short_names(loadout)
    return Overview(
        loadout.title,
        " · ".join(filter(None, [*calling_and_level(loadout), outfit_phrase(loadout)])),
        (*(Tile(stat.label, stat.text) for stat in loadout.own_stats), _hit_points(loadout)),
        tuple(_layer(loadout, worn) for worn in reversed(loadout.outfit)),
        _notice(loadout),
        verdict(loadout, units)
        if loadout.legal
        else f"This outfit cannot be worn. {loadout.problems[0].message}",
        f"{loadout.rules.name} rules",
    )


def _with_short_names(loadout: Loadout) -> Loadout:
    """Return the loadout with long names cut, before the rules put them into sentences."""
    entries = (
        entry.but(name=shortened(entry.name, _LONGEST_NAME))
        if len(entry.name) > _LONGEST_NAME
        else entry
        for entry in loadout.custom.entries
    )
    return replace(loadout, name=shortened(loadout.name, _LONGEST_NAME), custom=Gear.of(entries))


def _layer(loadout: Loadout, worn: Worn) -> WornLayer:
    wet = ", wet" if worn.wet and loadout.rules.can_be_wet(worn.piece) else ""
    return WornLayer(worn.piece.name, loadout.rules.piece_summary(worn.piece) + wet, worn.piece)


def _hit_points(loadout: Loadout) -> Tile:
    left, whole = loadout.character.hit_points_left, loadout.character.hit_points
    return Tile("Hit points", written(left), "" if left == whole else f"of {written(whole)}")


def _notice(loadout: Loadout) -> str:
    notice = loadout.rules.notice(loadout)
    if notice is None or not any(worn.piece.slot in ARMOR for worn in loadout.outfit):
        return ""
    return f"{pronouns(loadout.character).their.capitalize()} armor is {notice.word.lower()}"
