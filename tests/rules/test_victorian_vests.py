import pytest

from tests.making import wearing
from tests.rules.asking import gun, odds_of, result

VEST = "silk-vest-10"
ALWAYS, BEYOND_POINT_BLANK, NEVER = [True] * 4, [False, False, True, True], [False] * 4


@pytest.mark.parametrize(
    ("weapon", "works"),
    [
        ({"ammunition": "light-pistol", "caliber": 0.22}, ALWAYS),
        ({"ammunition": "light-pistol", "caliber": 0.32}, ALWAYS),
        ({"caliber": 0.32}, BEYOND_POINT_BLANK),
        ({"caliber": 0.45}, BEYOND_POINT_BLANK),
        ({"caliber": 0.451}, NEVER),
        ({"caliber": 0.455}, NEVER),
        ({"kind": "shotgun", "ammunition": "shot", "gauge": 67}, BEYOND_POINT_BLANK),
        ({"kind": "shotgun", "ammunition": "shot", "gauge": 12}, BEYOND_POINT_BLANK),
        ({"kind": "shotgun", "ammunition": "shot", "gauge": 11}, NEVER),
        ({"kind": "shotgun", "ammunition": "slug", "gauge": 20}, NEVER),
        ({"kind": "rifle", "ammunition": "rifle", "caliber": 0.22}, NEVER),
        ({"kind": "pistol", "ammunition": "rifle", "caliber": 0.3}, NEVER),
        ({"kind": "rifle", "ammunition": "pistol", "caliber": 0.44}, BEYOND_POINT_BLANK),
        ({"kind": "rifle", "ammunition": "light-pistol", "caliber": 0.22}, ALWAYS),
    ],
)
def test_a_vest_works_by_ammunition_and_range(weapon, works):
    loadout = wearing(VEST, custom=gun(**weapon))
    damage = [result(loadout, "gun", 8, range_ft=feet) for feet in (0, 19.999, 20, 200)]
    assert damage == [6 if working else 12 for working in works]


@pytest.mark.parametrize(
    ("point_blank_ft", "feet", "expected"),
    [(10, 9.9, 10), (10, 10, 4), (0, 0, 4), (30, 20, 10), (30, None, 10)],
)
def test_a_house_rule_moves_point_blank(point_blank_ft, feet, expected):
    loadout = wearing(VEST, house_rules={"point_blank_ft": point_blank_ft})
    assert result(loadout, "32-long", 7, range_ft=feet) == expected


@pytest.mark.parametrize(
    ("wet", "powder", "stops"),
    [("", "black", 8), ("", "smokeless", 4), (" wet", "black", 4), (" wet", "smokeless", 2)],
)
def test_doubling_rounds_up_before_any_halving(wet, powder, stops):
    loadout = wearing(VEST + wet, VEST + wet, custom=gun(caliber=0.32, damage_type="crushing"))
    assert result(loadout, "gun", 20, vest=5, powder=powder) == 20 - stops


def test_only_the_better_vest_is_rolled_and_wetness_decides_which():
    def against(*vests):
        return odds_of(wearing(*vests), "45-colt")

    assert against("silk-vest-30", f"{VEST} wet") == against("silk-vest-30", "silk-vest-30")
    assert against("silk-vest-30 wet", VEST) == against(VEST, VEST)
    assert against(VEST, VEST) != against("silk-vest-30", "silk-vest-30")


def test_the_better_vest_acts_at_its_own_place_and_a_tie_goes_to_the_outer():
    def around_a_jacket(inner, outer):
        return result(wearing(inner, "bulletproof-jacket", outer), "22-short", 3)

    assert around_a_jacket("silk-vest-30", VEST) == "stopped"
    assert around_a_jacket(VEST, "silk-vest-30") == "bruise"
    assert around_a_jacket(VEST, VEST) == "bruise"


def test_a_second_vest_adds_only_where_it_covers():
    bib = {"id": "bib", "name": "Bib", "slot": "vest", "vest_dice": "1", "front_only": True}
    loadout = wearing(VEST, "bib", custom={"items": [bib]})
    assert [result(loadout, "32-long", 7, facing=side) for side in ("front", "back")] == [1, 4]


def test_a_bruise_is_never_multiplied():
    odds = odds_of(wearing(VEST), "32-long", {"damage": 4, "vest": 6}, critical=True)
    assert odds == {("bruise", face): 0.25 for face in (1, 2, 3, 4)}


def test_a_bullet_that_a_layer_inside_the_vest_finishes_still_bruises():
    assert result(wearing("reinforced-corset", VEST), "32-long", 5) == "bruise"


def test_a_vest_that_does_not_work_leaves_no_bruise():
    assert result(wearing("cuirass", VEST), "32-long", 4, range_ft=5) == "stopped"
    assert result(wearing(VEST), "fist", 1) == "stopped"


def test_the_protection_table_has_the_vest_work_against_a_carbines_pistol_round():
    loadout = wearing("silk-vest-10", "bulletproof-jacket")
    torso = {name: str(cells[0]) for name, cells in loadout.rules.protection(loadout).rows}
    # The jacket stops 3 of a small pistol's, but only 1 of any carbine's.
    assert torso["Pistols to .32"] == "3 + vest 1d4+2"
    assert (torso["Carbines with pistol rounds"], torso["Rifles"]) == ("1 + vest 1d4+2", "1")
