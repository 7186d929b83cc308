"""The threat grid as a spreadsheet: a line to a weapon and range."""

from collections.abc import Iterator

from armorgui.analysis.endurance import NEVER, rounded
from armorgui.analysis.threats import Danger, ThreatCell, threat_grid
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.numbers import plain
from armorgui.core.values.units import Measure, Units
from armorgui.files.tables.writing import Sheet, csv_bytes, guarded, xlsx_bytes
from armorgui.sheets.character_sheet import UNWEARABLE
from armorgui.sheets.handout import one_line

_DAMAGE = (Danger.DAMAGE_PER_ATTACK, Danger.MEAN_DAMAGE, Danger.WOUND_CHANCE)
_LASTS = Danger.ATTACKS_TO_DOWN.label
"""The last column, since scripts may count the others."""
_FORMATS = {danger.label: "0.00" for danger in _DAMAGE}
_FORMATS |= dict.fromkeys(("Chance to hit", Danger.WOUND_CHANCE.label), "0.0%")

Record = dict[str, str | float]


def threats_xlsx(loadout: Loadout, situation: Attack | None, units: Units) -> bytes:
    return xlsx_bytes([_sheet(loadout, situation, units)])


def threats_csv(loadout: Loadout, situation: Attack | None, units: Units) -> bytes:
    sheet = _sheet(loadout, situation, units)
    rows = ([guarded(v) if isinstance(v, str) else v for v in row] for row in sheet.rows)
    return csv_bytes([sheet.headers, *rows])


def _sheet(loadout: Loadout, situation: Attack | None, units: Units) -> Sheet:
    """Build the sheet of threats.

    `situation` gives the location, facing and bonuses; None is the front of the torso.
    """
    situation = situation or Attack(weapon=loadout.rules.default_weapon)
    range_ = f"Range ({units.symbol(Measure.DISTANCE)})"
    shared = _situation(situation)
    figures = ("Chance to hit", *(danger.label for danger in _DAMAGE))
    headers = ("Weapon", range_, *figures, "Ticked", "Id", "Group", "Figures", *shared)
    headers += ("Note", _LASTS)
    lines = (line | shared for line in _lines(loadout, situation, range_, units))
    rows = [[line.get(header, "") for header in headers] for line in lines]
    return Sheet("Threats", headers, rows, _FORMATS)


def _lines(loadout: Loadout, situation: Attack, range_: str, units: Units) -> Iterator[Record]:
    ids = [id_ for id_ in loadout.offered.weapons if id_ not in loadout.withheld]
    if not loadout.legal:
        note = one_line(f"{UNWEARABLE} {loadout.problems[0].message}")
        yield from (_weapon(loadout, loadout.weapon(id_)) | {"Note": note} for id_ in ids)
        return
    for weapon, cells in threat_grid(loadout, situation, ids).rows:
        facts = _weapon(loadout, weapon)
        for cell in cells:
            feet = cell.attack.range_ft
            shown = "" if feet is None else plain(round(units.shown(Measure.DISTANCE, feet), 2))
            yield facts | {range_: shown} | _figures(cell)


def _weapon(loadout: Loadout, weapon: Weapon) -> Record:
    facts = loadout.rules.weapon_facts(weapon)
    return {
        "Weapon": one_line(weapon.name),
        "Ticked": _yes_or_no(weapon.id in loadout.threats),
        "Id": one_line(weapon.id),
        "Group": facts.group,
        "Figures": facts.summary,
    }


def _figures(cell: ThreatCell) -> Record:
    return {
        "Chance to hit": plain(cell.shot.attack_roll.hit_chance),
        **{danger.label: plain(cell.value(danger)) for danger in _DAMAGE},
        _LASTS: "never" if cell.attacks_to_down == NEVER else plain(rounded(cell.attacks_to_down)),
        "Note": "" if cell.in_reach else "too far",
    }


def _situation(attack: Attack) -> Record:
    return {
        "Location": attack.location.value,
        "Facing": attack.facing.value,
        "Attack bonus": attack.attack_bonus,
        "Strength": attack.strength,
        "Flat-footed": _yes_or_no(attack.flat_footed),
    }


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"
