"""Pieces and weapons in a line or a paragraph, for lists and tooltips."""

from functools import lru_cache

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.catalog import LEGEND, Source
from armorgui.core.gear.entries import Entry, Piece, Weapon
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.units import Units


def piece_line(rules: Rules, piece: Piece, units: Units) -> str:
    """Sum up a piece, such as "DR 1 · 2 lb · $100"."""
    return " · ".join([rules.piece_summary(piece), *_price_tag(rules, piece, units)])


def price(rules: Rules, piece: Piece, units: Units) -> str:
    """Return a piece's price with its mark, or "" if it has none."""
    text = rules.catalog.mark(units.dollars(piece.cost_usd), piece, "cost_usd")
    return text if piece.cost_usd else ""


def armor_line(loadout: Loadout) -> str:
    return " + ".join(w.name for w in loadout.outfit if w.piece.slot in ARMOR) or "No armor"


def weapon_line(rules: Rules, weapon: Weapon, units: Units) -> str:
    facts = rules.weapon_facts(weapon)
    if facts.range_increment_ft is None:
        return facts.summary
    increment = units.feet(facts.range_increment_ft)
    marked = rules.catalog.mark(increment, weapon, "range_increment_ft")
    return f"{facts.summary} · range increment {marked}"


def marked_name(loadout: Loadout, weapon: Weapon) -> str:
    """Return a weapon's name with ≈ if its key stats are estimates, for where none show."""
    return _marked_name(loadout.rules, weapon)


@lru_cache(maxsize=256)
def _marked_name(rules: Rules, weapon: Weapon) -> str:
    estimated = rules.catalog.has_estimates(weapon, but=["range_increment_ft"])
    return f"{weapon.name} {Source.ESTIMATE.sign}" if estimated else weapon.name


def entry_line(rules: Rules, entry: Entry, units: Units) -> str:
    if isinstance(entry, Piece):
        return piece_line(rules, entry, units)
    assert isinstance(entry, Weapon)
    return weapon_line(rules, entry, units)


def entry_lines(rules: Rules, entry: Entry, units: Units) -> list[str]:
    """Describe an entry in full, as lines, without its name."""
    if isinstance(entry, Piece):
        lines = [*rules.piece_details(entry), f"Covers: {entry.coverage.lower()}"]
        lines.append(" · ".join(_price_tag(rules, entry, units)))
    else:
        lines = [entry_line(rules, entry, units)]
    legend = LEGEND if rules.catalog.has_estimates(entry) else ""
    return [line for line in (*lines, entry.note, legend) if line]


def _price_tag(rules: Rules, piece: Piece, units: Units) -> list[str]:
    return [
        rules.catalog.mark(write(getattr(piece, field)), piece, field)
        for field, write in (("weight_lb", units.pounds), ("cost_usd", units.dollars))
        if getattr(piece, field)
    ]
