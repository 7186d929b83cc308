"""The stats that add up over an outfit's pieces."""

from collections.abc import Callable
from fractions import Fraction

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import CLOTHING, Facing, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import exact, written
from armorgui.core.values.units import Units


def stats(loadout: Loadout, units: Units) -> tuple[Stat, ...]:
    """Return the rule system's own stats, then weight and cost."""
    return *loadout.own_stats, weight_stat(loadout, units), cost_stat(loadout, units)


def weight_stat(loadout: Loadout, units: Units) -> Stat:
    return _outfit_total(loadout, "Weight", "weight_lb", units.pounds)


def cost_stat(loadout: Loadout, units: Units) -> Stat:
    return _outfit_total(loadout, "Cost", "cost_usd", units.dollars)


def summed_stat(loadout: Loadout, label: str, field: str) -> Stat:
    """Return a stat that sums one field of the pieces over the front of the torso."""
    pieces = [w.piece for w in loadout.outfit if w.piece.protects(Location.TORSO, Facing.FRONT)]
    return _total(loadout, pieces, label, field, written, "chest")


def _outfit_total(
    loadout: Loadout, label: str, field: str, write: Callable[[Fraction], str]
) -> Stat:
    pieces = [worn.piece for worn in loadout.outfit]
    clothed = any(piece.slot in CLOTHING and getattr(piece, field) for piece in pieces)
    return _total(loadout, pieces, label, field, write, "all pieces" if clothed else "armor only")


def _total(
    loadout: Loadout,
    pieces: list[Piece],
    label: str,
    field: str,
    write: Callable[[Fraction], str],
    note: str,
) -> Stat:
    catalog = loadout.rules.catalog
    shares = [(p, exact(getattr(p, field))) for p in reversed(pieces) if getattr(p, field)]
    total = sum((share for _, share in shares), Fraction(0))
    text = catalog.source_of_sum(pieces, field).mark(write(total))
    reasons = tuple(f"{p.name}: {catalog.mark(write(share), p, field)}" for p, share in shares)
    return Stat(label, total, text, note, reasons or ("Nothing worn adds to it.",))
