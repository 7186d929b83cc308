import random

import pytest

from armorgui.analysis.protection import protection, weapon_for
from armorgui.core import edits
from armorgui.core.attack import Attack
from tests.making import wearing

PELL = wearing("shirt", "cotton-vest-10", "hunting-vest", "bulletproof-jacket", "everyday-clothes")


def table(*loadouts):
    found = protection(*loadouts)
    return list(found.columns), {
        row.title: [str(cell.then) for cell in row.cells] for row in found.rows
    }


def test_equal_rows_and_columns_are_merged_and_a_bare_place_has_no_column():
    assert table(PELL) == (
        ["Torso", "Arms, legs"],
        {
            "Hand weapons, arrows": ["7", "1"],
            "Pistols to .32": ["5 + vest ≈1d4+2", "1"],
            "Pistols to .45, shot": ["4 + vest ≈1d4+2", "1"],
            "Larger pistols, slugs": ["4", "1"],
            "Carbines with pistol rounds": ["3 + vest ≈1d4+2", "1"],
            "Rifles": ["3", "1"],
        },
    )
    assert table(wearing()) == (["Anywhere"], {"Any weapon": ["0"]})
    assert table(wearing("mesh-mail")) == (
        ["Torso"],
        {"Hand weapons": ["5"], "Arrows, all guns": ["0"]},
    )


def test_another_loadout_splits_the_rows_and_columns_that_it_changes():
    clothed = wearing("everyday-clothes")
    tried = edits.put_on(clothed, clothed.piece("cuirass"))
    columns, rows = table(clothed, tried)
    assert columns == ["Chest", "Back, arms, legs"]
    assert [cells[0] for cells in rows.values()] == ["6", "4", "2", "1"]
    assert {str(row.cells[0].now) for row in protection(clothed, tried).rows} == {"1"}


@pytest.mark.parametrize(
    ("armor", "titles"),
    [
        (
            "silk-vest-10",
            ["Hand weapons, arrows", "Pistol rounds to .45, shot", "Larger pistols, slugs, rifles"],
        ),
        ("mesh-mail", ["Hand weapons", "Arrows, all guns"]),
    ],
)
def test_a_merged_row_has_a_short_title(armor, titles):
    assert list(table(wearing("shirt", armor))[1]) == titles


def test_homebrew_that_divides_a_row_of_pistols_gives_it_a_span():
    figures = {"dr_pistol": 5, "large_pistol_over": 0.38, "dr_large_pistol": 2}
    plate = {"id": "own", "name": "Own", "slot": "plate", **figures}
    rows = table(wearing("own", custom={"items": [plate]}))[1]
    assert [rows[f"Pistols to .{bore}"][0] for bore in (32, 40)] == ["5", "2–5"]


@pytest.mark.parametrize("seed", range(4))
def test_each_weapons_row_holds_what_a_hit_from_it_meets(seed):
    rng, loadout = random.Random(seed), wearing()
    for piece in rng.sample(list(loadout.gear.pieces.values()), 7):
        if (more := edits.put_on(loadout, piece)).legal:
            loadout = more
    rows = protection(loadout).rows
    for weapon in loadout.gear.weapons.values():
        if not weapon.ignores_armor:
            (row,) = (each for each in rows if weapon_for(loadout, each, weapon) == weapon)
            met = loadout.defense(Attack(weapon=weapon.id, powder="black"))
            cell = row.cells[0].now
            assert (int(cell.amount or 0), cell.roll == "vest") == (
                met.outside + met.inside,
                met.vest is not None,
            ), weapon.id
