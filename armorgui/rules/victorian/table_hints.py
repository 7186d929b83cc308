"""How gamers' tables write Victorian gear."""

import re
from collections.abc import Mapping

from armorgui.core.attack import Powder
from armorgui.core.ruleset.extras import TableHints
from armorgui.rules.victorian.weapons import GUNS, Ammunition, DamageType, Kind

# The point is not a full stop, as it is in "No.1" and "Mk.12".
_CALIBER = re.compile(r"(?<![\w.])0?\.\d{2,3}(?!\d| ?mm)|\d+(?:[.,]\d+)? ?(?:mm|[x×] ?\d\d)(?!\d)")
_GAUGE = re.compile(r"\b\d\d?[ -]?(?:ga|gauge|bore|g)\b|\.410\b")


def _in_name(name: str, values: Mapping[str, object]) -> Mapping[str, str]:
    name, found = name.lower(), {}
    for field, shape in (("caliber", _CALIBER), ("gauge", _GAUGE)):
        if len(figures := shape.findall(name)) == 1:
            found[field] = figures[0]
    if values.get("gauge") or re.search(r"\d[ -]?(ga|gauge)\b", name):
        found["kind"] = Kind.SHOTGUN
    if re.search(r"\bslugs?\b", name) and values.get("kind", found.get("kind")) is Kind.SHOTGUN:
        found["ammunition"] = Ammunition.SLUG
    if re.search(r"\b(smokeless|nitro|cordite)\b", name) and values.get("kind") in GUNS:
        found["powder"] = Powder.SMOKELESS
    return found


TABLE_HINTS = TableHints(
    headers={
        "range_increment_ft": "range, rng, range inc, range incr, rng inc, increment, inc",
        "caliber": "cal, bore, cartridge, caliber/gauge, cal/ga, ammo, ammunition, round",
        "gauge": "ga",
        "ammunition": "ammo, ammo type, round, load",
        "powder": "powder type, propellant, smokeless, black powder",
        "nonlethal": "subdual",
        "vest_dice": "vest dice, dice, vs bullets, bullets",
        "DR": "damage resistance, damage reduction, protection",
        "DR, guns": "dr vs guns, dr bullets, dr vs bullets, dr firearms, ballistic dr",
        "dr_hand": "dr melee, dr vs melee, dr vs hand weapons, melee, hand weapons, hand",
        "dr_arrows": "dr vs arrows, arrows",
        "dr_pistol": "dr vs pistols, pistols",
        "large_pistol_over": "large pistols are over",
        "dr_shotgun": "dr vs shotguns, shotguns",
        "dr_rifle": "dr vs rifles, rifles",
    },
    words={
        "kind": {
            Kind.PISTOL: "revolver, handgun, hand gun, derringer, pepperbox, sidearm",
            Kind.RIFLE: "carbine, musket, long gun, long arm, longarm",
            Kind.SHOTGUN: "scattergun, blunderbuss",
            Kind.MELEE: "hand weapon, melee weapon, sword, saber, club",
            Kind.THROWN: "throwing, thrown weapon",
            Kind.BOW: "crossbow, longbow, shortbow",
        },
        "damage_type": {
            DamageType.IMPALING: "piercing, ballistic, imp, pi, p",
            DamageType.CUTTING: "slashing, cut, s",
            DamageType.CRUSHING: "bludgeoning, blunt, cr, b",
        },
        "ammunition": {Ammunition.LIGHT_PISTOL: "light", Ammunition.SHOT: "buckshot, birdshot"},
        "powder": {Powder.BLACK: "black powder, bp", Powder.SMOKELESS: "smokeless powder, nitro"},
    },
    shared={
        "DR": ("dr_hand", "dr_arrows", "dr_pistol", "dr_shotgun", "dr_rifle"),
        "DR, guns": ("dr_pistol", "dr_shotgun", "dr_rifle"),
    },
    stand_ins={"gauge": "caliber"},
    in_name=_in_name,
)
