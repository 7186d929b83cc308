"""A character's threats in words, and what is assumed about how they attack."""

from collections.abc import Iterator

from armorgui.analysis.attackers import (
    UP_CLOSE_FT,
    Attackers,
)
from armorgui.analysis.shot import weapon_at_range
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.catalog import Source
from armorgui.core.values.numbers import percent, signed
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed, some_of

_MOST_NAMED = 4


def threat_names(loadout: Loadout, attackers: Attackers, units: Units) -> list[str]:
    """Return each threat's name, with its range if it was given one."""
    return [
        loadout.weapon(id_).name
        if feet is None
        else weapon_at_range(loadout, Attack(weapon=id_, range_ft=feet), units)
        for id_, feet in attackers.threats
    ]


def against_line(loadout: Loadout, attackers: Attackers, units: Units) -> str:
    """List the threats: ".32 Long at 20 ft and Knife, from attackers with attack bonus +3"."""
    names = some_of(threat_names(loadout, attackers, units), _MOST_NAMED)
    bonuses = {"attack bonus": attackers.attack_bonus, "Strength": attackers.strength}
    parts = [f"{name} {signed(bonus)}" for name, bonus in bonuses.items() if bonus]
    return f"{names}, from attackers with {listed(parts)}" if parts else names


def how_they_attack(loadout: Loadout, attackers: Attackers, units: Units) -> Iterator[str]:
    rules = loadout.rules
    if any(
        range_ft is None and rules.weapon_facts(loadout.weapon(id_)).range_increment_ft
        for id_, range_ft in attackers.threats
    ):
        yield f"Half the shots come from {units.feet(UP_CLOSE_FT)}, half from one range increment."
    chest = loadout.house_rules.hit_spread.shares().get("chest", 0)
    estimate = loadout.house_rules.source("hit_spread") is Source.ESTIMATE
    share = Source.ESTIMATE.mark(percent(chest)) if estimate else percent(chest)
    yield "Every hit strikes the chest." if chest == 1 else f"{share} of hits strike the chest."
    attacks = attackers.attacks(loadout)
    if too_far := [each for each in attacks if not rules.attack_roll(loadout, each).hit_chance]:
        names = [weapon_at_range(loadout, each, units) for each in too_far]
        yield f"Out of range, and so harmless: {some_of(names)}."
