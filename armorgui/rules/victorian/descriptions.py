"""Victorian gear in words: a wardrobe's line, or a tooltip."""

from armorgui.core.gear.catalog import Catalog
from armorgui.core.ruleset.parts import WeaponFacts
from armorgui.core.values.numbers import written
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.protection import row_for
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


def caliber_text(caliber: float) -> str:
    return f"{caliber:.3f}".removesuffix("0").removeprefix("0")


def piece_in_brief(catalog: Catalog, piece: VictorianPiece) -> str:
    """Name a piece within a sentence: "the corset", "the hunting vest", or the user's own name."""
    if piece.id not in catalog.gear.pieces:
        return piece.name
    name = piece.name.lower()
    return f"the {piece.slot if piece.slot in name else name}"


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
    summary += ", nonlethal" if weapon.nonlethal else ""
    return WeaponFacts(
        group=_GROUPS[weapon.kind],
        summary=summary + (", ignores armor" if weapon.ignores_armor else ""),
        shot=weapon.kind in GUNS or weapon.kind is Kind.BOW,
        range_increment_ft=weapon.range_increment_ft,
        reach_ft=weapon.reach_ft,
        powder=weapon.powder if weapon.kind in GUNS else None,
        protection_row=row_for(weapon),
        bore=_bore(weapon) if weapon.kind in GUNS else "",
    )


def _bore(gun: VictorianWeapon) -> str:
    if gun.gauge:
        return f"{written(gun.gauge)} gauge"
    return f"{caliber_text(gun.caliber)} caliber" if gun.caliber else ""
