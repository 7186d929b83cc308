"""How gamers' tables write rigid-and-soft gear."""

from armorgui.core.ruleset.extras import TableHints
from armorgui.rules.rigid_soft.gear import Kind, Material

TABLE_HINTS = TableHints(
    headers={
        "armor_value": "av, ar, armor, armor rating, dr, protection",
        "material": "type, armor type, rigidity",
        "max_penetration": "max pen, penetration, pen",
    },
    words={
        "kind": {
            Kind.FIREARM: "gun, pistol, revolver, handgun, rifle, carbine, shotgun",
            Kind.MELEE: "hand weapon, melee weapon, sword, club",
            Kind.THROWN: "throwing, thrown weapon",
            Kind.BOW: "crossbow, longbow, shortbow",
        },
        "material": {Material.RIGID: "hard", Material.SOFT: "flexible"},
    },
)
