"""Victorian gear in words: a wardrobe's line, a tooltip, a sheet's table of DR."""

from dataclasses import replace
from functools import partial

from armorgui.core.attack import Attack
from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.catalog import Catalog, Source
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import positions
from armorgui.core.ruleset.parts import WeaponFacts
from armorgui.core.ruleset.protection import ProtectionTable, by_place
from armorgui.rules.victorian.damage import defense
from armorgui.rules.victorian.guards import guards
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.walk import AGAINST
from armorgui.rules.victorian.weapons import GUNS, Kind, VictorianWeapon

_GROUPS = {
    Kind.PISTOL: "Pistols",
    Kind.RIFLE: "Rifles and carbines",
    Kind.SHOTGUN: "Shotguns",
    Kind.MELEE: "Hand weapons",
    Kind.THROWN: "Thrown weapons and bows",
    Kind.BOW: "Thrown weapons and bows",
    Kind.SPELL: "Spells",
}
# A stand-in for each kind of attack that some piece treats differently.
_KINDS_OF_ATTACK: dict[str, dict[str, object]] = {
    "Hand weapons": {"kind": "melee", "damage_type": "crushing"},
    "Arrows": {"kind": "bow"},
    "Pistols to .32": {"kind": "pistol", "ammunition": "pistol", "caliber": 0.32},
    "Pistols to .40": {"kind": "pistol", "ammunition": "pistol", "caliber": 0.40},
    "Pistols to .45": {"kind": "pistol", "ammunition": "pistol", "caliber": 0.45},
    "Pistols over .45": {"kind": "pistol", "ammunition": "pistol", "caliber": 0.455},
    "Shot, to 12 gauge": {"kind": "shotgun", "ammunition": "shot", "gauge": 12},
    "Slugs, larger bores": {"kind": "shotgun", "ammunition": "slug", "gauge": 10},
    "Rifles": {"kind": "rifle", "ammunition": "rifle", "caliber": 0.45},
}


def caliber_text(caliber: float) -> str:
    return f"{caliber:.3f}".removesuffix("0").removeprefix("0")


def _resistances(piece: VictorianPiece) -> dict[str, int]:
    unused = piece.unused_fields(dict(piece))
    return {field: getattr(piece, field) for field in AGAINST if field not in unused}


def piece_summary(catalog: Catalog, piece: VictorianPiece) -> str:
    if piece.vest_dice is not None:
        return catalog.mark(piece.vest_dice, piece, "vest_dice")
    figures = _resistances(piece)
    low, high = min(figures.values()), max(figures.values())
    if not high:
        return "No DR"
    useful = [field for field, dr in figures.items() if dr]
    if len(useful) == 1:
        return f"DR {catalog.mark(high, piece, *useful)} {AGAINST[useful[0]]}"
    span = catalog.mark(high if low == high else f"{low}–{high}", piece, *figures)
    return f"DR {span}" + (" front" if piece.front_only else "")


def piece_details(catalog: Catalog, piece: VictorianPiece) -> tuple[str, ...]:
    figures, against = _resistances(piece), dict(AGAINST)
    if piece.large_pistol_over is not None:
        caliber = caliber_text(piece.large_pistol_over)
        against["dr_pistol"] = f"pistols up to {caliber}"
        against["dr_large_pistol"] = f"pistols over {caliber}"
    if piece.vest_dice is None and len(set(figures.values())) == 1:
        lines = [f"DR {catalog.mark(piece.dr_hand, piece, *figures)} against every weapon"]
    else:
        lines = [
            f"DR {catalog.mark(dr, piece, f)} against {against[f]}" for f, dr in figures.items()
        ]
    if piece.vest_dice is not None:
        lines += [
            f"DR {piece_summary(catalog, piece)} against light pistol rounds and, beyond point "
            "blank, pistol rounds to .45 and shot to 12 gauge",
            "Halved by smokeless powder, and halved when wet",
        ]
    elif piece.halved_by_smokeless:
        lines.append("Halved by smokeless powder")
    return tuple(lines)


def weapon_facts(catalog: Catalog, weapon: VictorianWeapon) -> WeaponFacts:
    summary = f"{catalog.mark(weapon.damage, weapon, 'damage')} {weapon.damage_type}"
    return WeaponFacts(
        group=_GROUPS[weapon.kind],
        summary=summary + (", ignores armor" if weapon.ignores_armor else ""),
        shot=weapon.kind in GUNS or weapon.kind is Kind.BOW,
        range_increment_ft=weapon.range_increment_ft,
        reach_ft=weapon.reach_ft,
        powder=weapon.powder if weapon.kind in GUNS else None,
    )


def protection(loadout: VictorianLoadout) -> ProtectionTable:
    """Asks the damage rule itself, with a stand-in weapon for each row."""

    def cell(fields: dict[str, object], location: Location, facing: Facing) -> str:
        ranged = {} if fields["kind"] == "melee" else {"range_increment_ft": 1}
        weapon = VictorianWeapon.model_validate(
            {"id": "stand-in", "name": "Stand-in", "damage": "1", **ranged, **fields}
        )
        armed = replace(loadout, custom=Gear(loadout.custom.pieces, {weapon.id: weapon}))
        far = loadout.house_rules.point_blank_ft or 1
        attack = Attack(weapon=weapon.id, range_ft=far, location=location, facing=facing)
        return _protection_cell(armed, attack)

    rows = {name: partial(cell, fields) for name, fields in _KINDS_OF_ATTACK.items()}
    notes = [
        "Guns are loaded with black powder. Impaling damage that gets through is half as much "
        "again, rounded down."
    ]
    if any(worn.piece.vest_dice is not None for worn in loadout.outfit):
        notes.append(
            "Dice are the vest's. At point blank they count only against light pistol rounds. "
            "Smokeless powder halves them. Halves round down."
        )
    if len(positions(loadout.outfit, Slot.VEST)) > 1:
        notes.append("The ×1.5 beside the dice is for two vests, and rounds up.")
    notes += [
        f"Smokeless powder halves the DR of: {worn.piece.name}."
        for worn in loadout.outfit
        if worn.piece.halved_by_smokeless
    ]
    return ProtectionTable("Damage Resistance", *by_place(rows), tuple(notes))


def _protection_cell(loadout: VictorianLoadout, attack: Attack) -> str:
    """Such as "2 + (1d4+2 ×1.5)"."""
    catalog, numbers, stack = (
        loadout.rules.catalog,
        defense(loadout, attack),
        guards(loadout, attack),
    )
    yours = any(catalog.source(g.piece, g.field) is Source.YOURS for g in stack if g.dr)
    total = numbers.outside + numbers.inside
    fixed = (Source.YOURS if yours else Source.RULES).mark(str(total))
    if numbers.vest is None:
        return fixed
    worn = next(guard for guard in stack if guard.vest)
    dice = catalog.mark(numbers.vest.dice, worn.piece, worn.field)
    rolled = dice + (" ×1.5" if numbers.vest.doubled else "") + (" ÷2" if numbers.vest.wet else "")
    return f"{fixed} + ({rolled})" if total else rolled
