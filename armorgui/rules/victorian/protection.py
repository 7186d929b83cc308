"""The table of what a Victorian outfit stops, from the damage rule itself."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import product

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer, Worn, positions
from armorgui.core.ruleset.parts import Rules
from armorgui.core.ruleset.protection import ProtectionTable, Reduction, by_place
from armorgui.rules.victorian.damage import defense
from armorgui.rules.victorian.guards import guards
from armorgui.rules.victorian.house_rules import VictorianHouseRules, VictorianLoadout
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.vests import Works, where_it_works
from armorgui.rules.victorian.weapons import Ammunition, Kind, VictorianWeapon

_HAND, _ARROWS = "Hand weapons", "Arrows"
_SHOT, _SLUGS = "Shot, to 12 gauge", "Slugs, larger bores"
_CARBINES, _RIFLES = "Carbines with pistol rounds", "Rifles"
# Each row of pistols holds from just over one caliber up to another.
_PISTOLS = {
    "Pistols to .32": (0.0, 0.32),
    "Pistols to .40": (0.32, 0.40),
    "Pistols to .45": (0.40, 0.45),
    "Pistols over .45": (0.45, 1.99),
}
_ROWS = (_HAND, _ARROWS, *_PISTOLS, _SHOT, _SLUGS, _CARBINES, _RIFLES)
_STAND_INS: dict[str, dict[str, object]] = {
    _HAND: {"kind": "melee", "damage_type": "crushing", "range_increment_ft": None},
    _ARROWS: {"kind": "bow"},
    _SHOT: {"kind": "shotgun", "ammunition": "shot", "gauge": 12},
    _SLUGS: {"kind": "shotgun", "ammunition": "slug", "gauge": 10},
    _CARBINES: {"kind": "rifle", "ammunition": "pistol", "caliber": 0.45},
    _RIFLES: {"kind": "rifle", "ammunition": "rifle", "caliber": 0.45},
}
_PLACES = tuple(product(Location, Facing))
_IN_BRIEF = {_SHOT: "shot", _SLUGS: "slugs"}


def row_for(weapon: VictorianWeapon) -> str | None:
    if weapon.ignores_armor:
        return None
    if weapon.ammunition is None:
        return _ARROWS if weapon.kind is Kind.BOW else _HAND
    if weapon.ammunition is Ammunition.RIFLE:
        return _RIFLES
    beats_a_vest = where_it_works(weapon) is Works.NEVER
    if weapon.kind is Kind.RIFLE:
        return _RIFLES if beats_a_vest else _CARBINES
    if weapon.kind is Kind.SHOTGUN:
        return _SLUGS if beats_a_vest else _SHOT
    return next((row for row, (_, most) in _PISTOLS.items() if weapon.bore <= most), None)


def title_of(rows: Sequence[str]) -> str:
    """Return one title for several rows, such as "Pistol rounds to .45, shot"."""
    if len(rows) == 1:
        return rows[0]
    guns = _ROWS[_ROWS.index(_ARROWS) + 1 :]
    if set(rows) >= set(guns):
        words = [*(row for row in rows if row not in guns), "all guns"]
    else:
        pistols = [row for row in rows if row in _PISTOLS]
        span, implied = _span(pistols, leads=rows[0] in pistols) if pistols else "", pistols[1:]
        if _CARBINES in rows and _RIFLES in rows:
            implied.append(_CARBINES)
        elif _CARBINES in rows and pistols == list(_PISTOLS)[:-1]:
            span, implied = span.replace("pistols", "pistol rounds"), [*implied, _CARBINES]
        shown = (row for row in rows if row not in implied)
        words = [span if row in pistols else _IN_BRIEF.get(row, row) for row in shown]
    return ", ".join(words).lower().replace("shot, slugs", "shotguns").capitalize()


def table(loadout: VictorianLoadout) -> ProtectionTable:
    # Most places have the same pieces over them as another, or as before the last edit.
    columns = {
        place: _column(
            loadout.rules,
            loadout.house_rules,
            tuple([worn for worn in loadout.outfit if worn.piece.protects(*place)]),
        )
        for place in _PLACES
    }

    def cell(row: str, location: Location, facing: Facing) -> Reduction:
        return columns[location, facing][row]

    rows = {row: partial(cell, row) for row in _ROWS}
    return ProtectionTable("Damage Resistance", *by_place(rows), _notes(loadout))


def _span(pistols: list[str], *, leads: bool) -> str:
    """Name a run of calibers. One that `leads` its row follows a row of smaller pistols."""
    (least, _), (_, most) = _PISTOLS[pistols[0]], _PISTOLS[pistols[-1]]
    if pistols[-1] == list(_PISTOLS)[-1]:
        if least and leads:
            return "larger pistols"
        return f"pistols over {least:.2f}".replace("0.", ".") if least else "pistols"
    return f"pistols to {most:.2f}".replace("0.", ".")


def _notes(loadout: VictorianLoadout) -> tuple[str, ...]:
    notes = [
        "Guns are loaded with black powder. Impaling damage that gets through is multiplied "
        "by 1.5, rounded down.",
    ]
    if any(worn.piece.vest_dice is not None for worn in loadout.outfit):
        notes.append(
            "A vest works against a rifle or carbine only if it fires a pistol cartridge, to .45. "
            "At point blank the vest's dice count only against light pistol rounds, "
            ".22 Short to .32 Short. "
            "Smokeless powder halves them. Halves round down."
        )
    if len(positions(loadout.outfit, Slot.VEST)) > 1:
        notes.append("The ×1.5 beside the dice is for two vests, and rounds up.")
    notes += [
        f"Smokeless powder halves the DR of: {worn.piece.name}."
        for worn in loadout.outfit
        if worn.piece.halved_by_smokeless
    ]
    return tuple(notes)


@cache
def _stand_ins(row: str) -> tuple[VictorianWeapon, ...]:
    """Return a sample weapon for a row; for a row of pistols, its smallest and its largest."""
    kinds = [_STAND_INS[row]] if row in _STAND_INS else []
    if row in _PISTOLS:
        least, most = _PISTOLS[row]
        pistol = {"kind": "pistol", "ammunition": "pistol"}
        kinds = [{**pistol, "caliber": caliber} for caliber in (least + 1e-6, most)]
    common = {"name": row, "damage": "1", "range_increment_ft": 1}
    return tuple(
        VictorianWeapon.model_validate({"id": f"{row}-{number}", **common, **kind})
        for number, kind in enumerate(kinds)
    )


@cache
def _all_stand_ins() -> dict[str, VictorianWeapon]:
    return {weapon.id: weapon for row in _ROWS for weapon in _stand_ins(row)}


@lru_cache(maxsize=64)
def _column(
    rules: Rules, house_rules: VictorianHouseRules, over: tuple[Worn[VictorianPiece], ...]
) -> dict[str, Reduction]:
    """Each row's cell for a place with these pieces over it."""
    pieces = [worn.piece.as_saved for worn in over]
    gear = Gear({piece.id: piece for piece in pieces}, _all_stand_ins())
    layers = tuple(Layer(item=worn.piece.id, wet=worn.wet) for worn in over)
    loadout = Loadout(rules, house_rules, layers=layers, custom=gear)
    place = next(each for each in _PLACES if all(piece.protects(*each) for piece in pieces))
    return {row: _cell(loadout, row, *place) for row in _ROWS}


@lru_cache(maxsize=256)
def _attack(weapon: str, range_ft: float, location: Location, facing: Facing) -> Attack:
    return Attack(weapon=weapon, range_ft=range_ft, location=location, facing=facing)


def _cell(loadout: VictorianLoadout, row: str, location: Location, facing: Facing) -> Reduction:
    """Return one cell, such as "5 + vest 1d4+2". A pistol row that homebrew divides has a span."""
    catalog, far = loadout.rules.catalog, loadout.house_rules.point_blank_ft or 1
    attacks = [_attack(weapon.id, far, location, facing) for weapon in _stand_ins(row)]
    defenses, stack = [defense(loadout, each) for each in attacks], guards(loadout, attacks[-1])
    totals = sorted({each.outside + each.inside for each in defenses})
    fixed = "–".join(map(str, totals))
    if (vest := defenses[-1].vest) is None:
        return Reduction(fixed)
    worn = next(guard for guard in stack if guard.vest)
    dice = catalog.mark(vest.dice, worn.piece, worn.field)
    if factors := ("×1.5" if vest.doubled else "") + ("÷2" if vest.wet else ""):
        dice = f"({dice}){factors}"
    return Reduction(fixed if any(totals) else "", roll="vest", dice=dice)
