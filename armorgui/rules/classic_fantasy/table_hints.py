"""How gamers' tables write classic fantasy gear."""

from armorgui.core.ruleset.extras import TableHints
from armorgui.rules.classic_fantasy.gear import RESISTANCES, Shape

TABLE_HINTS = TableHints(
    headers={
        "shape": "type, damage type, dmg type, kind",
        "damage_level": "damage, dmg, dl",
        "penetration_level": "penetration, pen, pl",
        "mass_level": "mass, ml",
        "penetration_resistance": "penetration, piercing, pen, pr",
        "cutting_resistance": "cutting, slashing, cut, cr",
        "bludgeoning_resistance": "bludgeoning, crushing, blunt, br",
    },
    words={
        "shape": {
            Shape.PIERCING: "impaling, p",
            Shape.CUTTING: "slashing, s",
            Shape.BLUDGEONING: "crushing, blunt, b",
        }
    },
    shared={"Resistance": tuple(RESISTANCES.values())},
)
