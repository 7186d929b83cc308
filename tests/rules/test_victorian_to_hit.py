from fractions import Fraction

import pytest

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from tests.core.test_readers import read
from tests.making import wearing
from tests.rules.asking import gun


def faces_that_hit(loadout, weapon, **situation):
    return loadout.rules.attack_roll(loadout, Attack(weapon=weapon, **situation)).hit_chance * 20


@pytest.mark.parametrize(
    ("weapon", "feet", "faces"),
    [
        ("32-long", 19.9, 11),
        ("32-long", 20, 9),
        ("32-long", None, 9),
        ("32-long", 39.9, 9),
        ("32-long", 40, 7),
        ("32-long", 200, 1),
        ("32-long", 200.1, 0),
        ("bow", 600, 1),
        ("bow", 601, 0),
        ("thrown-knife", 50, 1),
        ("thrown-knife", 50.1, 0),
        ("saber", 5000, 11),
        ("force-bolt", 5000, 11),
    ],
)
def test_each_full_range_increment_costs_2_until_the_weapon_is_out_of_reach(weapon, feet, faces):
    assert faces_that_hit(wearing(), weapon, range_ft=feet) == faces


@pytest.mark.parametrize("meters", [5, 10, 15, 30])
def test_whole_increments_count_in_full_when_they_are_typed_in_meters(meters):
    loadout = wearing(custom=gun(caliber=0.32, range_increment_ft=read("range_ft", f"{meters} m")))
    faces = [
        faces_that_hit(
            loadout, "gun", attack_bonus=10, range_ft=read("range_ft", f"{meters * times} m")
        )
        for times in range(1, 11)
    ]
    assert faces == [19, 17, 15, 13, 11, 9, 7, 5, 3, 1]


@pytest.mark.parametrize(("bonus", "faces"), [(-99, 1), (-10, 1), (-9, 2), (8, 19), (99, 19)])
def test_a_1_always_misses_and_a_20_always_hits(bonus, faces):
    assert faces_that_hit(wearing(), "club", attack_bonus=bonus) == faces


@pytest.mark.parametrize(("dexterity", "alert", "flat_footed"), [(16, 5, 8), (6, 10, 10)])
def test_flat_footed_loses_only_a_positive_dexterity_modifier(dexterity, alert, flat_footed):
    character = {"dexterity": dexterity, "defense_bonus": 2, "defensive_adjustment": 1}
    loadout = wearing(character=character)
    assert faces_that_hit(loadout, "club") == alert
    assert faces_that_hit(loadout, "club", flat_footed=True) == flat_footed


@pytest.mark.parametrize("critical", [False, True])
def test_damage_per_attack_counts_misses_and_confirmed_criticals(critical):
    loadout = wearing("shirt", "silk-vest-10", character={"dexterity": 14, "defense_bonus": 3})
    asked = shot(loadout, Attack(weapon="32-long", critical=critical))
    assert asked.attack_roll[:2] == (Fraction(1, 5), Fraction(1, 100))
    assert asked.damage_per_attack == Fraction(73, 24) * Fraction(21, 100)
