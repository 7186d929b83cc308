"""The threat grid as CSV: a line to a weapon and range."""

import csv
import io
import re
from collections.abc import Iterator

from armorgui.analysis.endurance import NEVER, rounded
from armorgui.analysis.threats import Cell, Danger, threat_grid
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.numbers import plain
from armorgui.core.values.units import Measure, Units
from armorgui.sheets.character_sheet import UNWEARABLE
from armorgui.sheets.handout import one_line

# Where a comma is the decimal sign, Excel starts a new cell at each semicolon.
_STARTS_A_FORMULA = re.compile(r"(?:^|;)[ \"]*(?=[-=+@\uff0d\uff1d\uff0b\uff20])")
_DAMAGE = (Danger.DAMAGE_PER_ATTACK, Danger.MEAN_DAMAGE, Danger.WOUND_CHANCE)
_LASTS = Danger.ATTACKS_TO_DOWN.label
"""The last column, since scripts may count the others."""

Line = dict[str, str | float]


def threats_csv(loadout: Loadout, situation: Attack | None, units: Units) -> bytes:
    """`situation` gives the location, facing and bonuses; None is the front of the torso."""
    situation = situation or Attack(weapon=loadout.rules.default_weapon)
    range_ = f"Range ({units.pattern(Measure.DISTANCE).format('').strip()})"
    shared = _situation(situation)
    figures = ("Chance to hit", *(danger.label for danger in _DAMAGE))
    text = io.StringIO()
    writer = csv.DictWriter(
        text,
        ("Weapon", range_, *figures, "Ticked", "Id", "Group", "Figures", *shared, "Note", _LASTS),
    )
    writer.writeheader()
    for line in _lines(loadout, situation, range_, units):
        writer.writerow({column: _as_text(value) for column, value in (line | shared).items()})
    # Without a byte order mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig")


def _lines(loadout: Loadout, situation: Attack, range_: str, units: Units) -> Iterator[Line]:
    if not loadout.legal:
        note = f"{UNWEARABLE} {loadout.problems[0].message}"
        yield from (
            _weapon(loadout, each) | {"Note": note} for each in loadout.offered.weapons.values()
        )
        return
    for weapon, cells in threat_grid(loadout, situation).rows:
        facts = _weapon(loadout, weapon)
        for cell in cells:
            feet = cell.attack.range_ft
            shown = "" if feet is None else plain(round(units.shown(Measure.DISTANCE, feet), 2))
            yield facts | {range_: shown} | _figures(cell)


def _weapon(loadout: Loadout, weapon: Weapon) -> Line:
    facts = loadout.rules.weapon_facts(weapon)
    return {
        "Weapon": weapon.name,
        "Ticked": _yes_or_no(weapon.id in loadout.threats),
        "Id": weapon.id,
        "Group": facts.group,
        "Figures": facts.summary,
    }


def _figures(cell: Cell) -> Line:
    return {
        "Chance to hit": plain(cell.shot.attack_roll.hit_chance),
        **{danger.label: plain(cell.value(danger)) for danger in _DAMAGE},
        _LASTS: "never" if cell.attacks_to_down == NEVER else plain(rounded(cell.attacks_to_down)),
        "Note": "" if cell.in_reach else "too far",
    }


def _situation(attack: Attack) -> Line:
    return {
        "Location": attack.location,
        "Facing": attack.facing,
        "Attack bonus": attack.attack_bonus,
        "Strength": attack.strength,
        "Flat-footed": _yes_or_no(attack.flat_footed),
    }


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _as_text(value: str | float) -> str | float:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return _STARTS_A_FORMULA.sub(r"\g<0>'", one_line(value)) if isinstance(value, str) else value
