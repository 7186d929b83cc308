"""The tailor's suggestions in words, for the window and the command line alike."""

from armorgui.analysis.tailor.brief import Suggestion
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import cost_stat, weight_stat
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.numbers import average, signed, written
from armorgui.core.values.units import Units


def armor_line(loadout: Loadout) -> str:
    return " + ".join(w.piece.name for w in loadout.outfit if w.piece.slot in ARMOR) or "No armor"


def figures_line(suggestion: Suggestion, units: Units) -> str:
    loadout, penalty = suggestion.loadout, suggestion.dexterity_penalty
    # The best outfits are often close, so one decimal would not tell them apart.
    damage = suggestion.damage_per_attack
    parts = [f"{written(damage) if damage >= 1 else average(damage)} damage per attack"]
    parts += [cost_stat(loadout, units).text, weight_stat(loadout, units).text]
    if penalty:
        parts.append(f"Dexterity {signed(-penalty)}")
    return " · ".join(parts)
