"""A character's threats in words, and what is assumed about how they attack."""

from collections.abc import Iterator

from armorgui.analysis.attackers import (
    UP_CLOSE_FT,
    Attackers,
    Threat,
)
from armorgui.analysis.shot import weapon_at_range
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Side
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.catalog import Source
from armorgui.core.values.numbers import percent, signed
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed, some_of

_MOST_NAMED = 4


def threat_names(loadout: Loadout, attackers: Attackers, units: Units) -> list[str]:
    """Return each threat's name, with its range if it was given one."""
    return [_threat_name(loadout, threat, units) for threat in attackers.threats]


def _threat_name(loadout: Loadout, threat: Threat, units: Units) -> str:
    id_, feet, wielder = threat
    weapon = loadout.weapon(id_)
    name = weapon.name
    if feet is not None:
        name = weapon_at_range(loadout, Attack(weapon=id_, range_ft=feet), units)
    if wielder is None:
        return name
    parts, options = [name], loadout.rules.attack_options(weapon)
    if "attack_bonus" in options:
        parts.append(signed(wielder.attack_bonus))
    if "strength" in options and wielder.strength:
        parts.append(f"Strength {signed(wielder.strength)}")
    return f"{wielder.name} ({', '.join(parts)})"


def wielder_names(attackers: Attackers) -> str:
    """Name the characters who attack, in short: "Mr. Crake, Thug 1 and 3 more"."""
    return some_of([each.wielder.name for each in attackers.threats if each.wielder], _MOST_NAMED)


def side_name(side: Side) -> str:
    return "The party" if side is Side.PARTY else "The foes"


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
        for id_, range_ft, _ in attackers.threats
    ):
        yield f"Half the shots come from {units.feet(UP_CLOSE_FT)}, half from one range increment."
    chest = loadout.house_rules.hit_spread.shares().get("chest", 0)
    estimate = loadout.house_rules.source("hit_spread") is Source.ESTIMATE
    share = Source.ESTIMATE.mark(percent(chest)) if estimate else percent(chest)
    yield "Every hit strikes the chest." if chest == 1 else f"{share} of hits strike the chest."
    attacks = attackers.attacks(loadout)
    if too_far := [each for each in attacks if not loadout.attack_roll(each).hit_chance]:
        names = list(dict.fromkeys(weapon_at_range(loadout, each, units) for each in too_far))
        yield f"Out of range, and so harmless: {some_of(names)}."
