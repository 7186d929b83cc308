from fractions import Fraction

import pytest

from armorgui.analysis.by_range import damage_by_range
from armorgui.analysis.endurance import lasts
from armorgui.analysis.shot import shot
from armorgui.analysis.threats import Danger, threat_grid
from armorgui.core.attack import Attack
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, cases

PISTOL = Attack(weapon="32-long")


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_cell_equals_the_same_question_asked_alone(system):
    for number, (*_, loadout, situation) in enumerate(cases(system, 150)):
        weapons = None if number < 5 else [situation.weapon]
        grid = threat_grid(loadout, situation, weapons)
        assert [row.weapon.id for row in grid.rows] == (weapons or list(loadout.offered.weapons))
        for row in grid.rows:
            ranges = grid.ranges_ft if len(row.cells) > 1 else [None]
            for feet, cell in zip(ranges, row.cells, strict=True):
                asked = situation.but(
                    weapon=row.weapon.id, range_ft=feet, powder=None, critical=False
                )
                assert cell[:3] == (asked, shot(loadout, asked), loadout.character.hit_points_left)
                assert cell.attacks_to_down == lasts(loadout, asked)


def test_a_row_shows_where_the_vest_starts_working_and_the_gun_stops_reaching():
    (row,) = threat_grid(wearing("silk-vest-10"), PISTOL, ["32-long"]).rows
    texts = {danger: [cell.text(danger) for cell in row.cells] for danger in Danger}
    assert texts["mean-damage"] == ["9.5", "9.5", "3", "3", "3", "too far"]
    assert texts["wound-chance"] == ["100%", "100%", "75%", "75%", "75%", "too far"]
    assert row.worst.attack.range_ft == 5


def test_there_are_range_columns_only_where_range_matters():
    def headings(*weapons):
        return threat_grid(wearing(), PISTOL, weapons).headings(Danger.MEAN_DAMAGE, DEFAULT_UNITS)

    assert headings("club") == ["Mean damage of a hit"]
    assert headings("club", "bow") == ["5 ft", "10 ft", "20 ft", "50 ft", "100 ft", "300 ft"]


def test_the_range_chart_steps_down_where_the_vest_starts_working():
    vested = wearing("silk-vest-10")
    assert damage_by_range(vested, PISTOL) == [(0, 9.5), (20, Fraction(73, 24))]
    assert damage_by_range(vested, PISTOL.but(location="legs")) == [(0, 9.5)]


@pytest.mark.parametrize("ask", [threat_grid, damage_by_range])
def test_nothing_is_worked_out_for_an_outfit_that_cannot_be_worn(ask):
    with pytest.raises(InputError, match="cannot be worn"):
        ask(wearing("mesh-mail", "cuirass"), PISTOL)


def test_the_heat_follows_the_danger_to_this_character_and_not_the_damage():
    def knife(*outfit, **character):
        loadout = wearing(*outfit, ruleset="classic-fantasy", character=character)
        (row,) = threat_grid(loadout, PISTOL, ["knife"]).rows
        return row.worst.heat, row.worst.text(Danger.ATTACKS_TO_DOWN)

    assert knife(hit_points=3) == (1, "1")
    assert knife(hit_points=1000)[0] == 0
    assert knife(hit_points=1000, wounds=997) == (1, "1")
    assert 0 < knife(hit_points=100)[0] < knife(hit_points=20)[0] < 1
    assert knife("full-plate", hit_points=3) == (0, "never")
    assert knife("full-plate", wounds=10) == (1, "down")


def test_the_ranges_that_no_weapon_reaches_are_trimmed():
    # A .32 Long reaches ten increments of 20 ft.
    grid = threat_grid(wearing(), Attack(weapon="club"), ["32-long", "knife"])
    trimmed = grid.trimmed(Danger.ATTACKS_TO_DOWN)
    assert trimmed.ranges_ft == (5, 10, 20, 50, 100)
    assert [len(row.cells) for row in trimmed.rows] == [5, 1]
