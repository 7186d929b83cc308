"""How far apart the sides are in each round of a simulated fight. The figures are estimates."""

from armorgui.core.gear.entries import Weapon
from armorgui.core.ruleset.parts import Rules

USUAL_FT = 20
CLOSING_FT = 30
"""How much nearer the sides come in a round, until they are at the usual range."""
HAND_WEAPONS_FT = 30


def has_range(rules: Rules) -> bool:
    weapons = rules.catalog.gear.weapons.values()
    return any("range_ft" in rules.attack_options(weapon) for weapon in weapons)


def range_by_round(rules: Rules, start_ft: float, rounds: int) -> list[float]:
    if not has_range(rules):
        return [USUAL_FT] * rounds
    nearest = min(start_ft, USUAL_FT)
    return [max(nearest, start_ft - CLOSING_FT * past) for past in range(rounds)]


def is_usable(rules: Rules, weapon: Weapon, feet: float) -> bool:
    """Return False for a hand weapon that is too far away. A spell has no range, yet reaches."""
    options = rules.attack_options(weapon)
    return feet <= HAND_WEAPONS_FT or "range_ft" in options or "strength" not in options
