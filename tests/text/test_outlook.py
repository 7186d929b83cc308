"""A .32 Long does 6 to 13 to a shirt, and twice that on a critical."""

import pytest

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.text.outlook import Risk, outlook
from tests.making import wearing

PISTOL = Attack(weapon="32-long", range_ft=20)
NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}


def said(*items, attack=PISTOL, **character):
    loadout = wearing("shirt", *items, character=character)
    return outlook(loadout, attack, shot(loadout, attack), DEFAULT_UNITS)


@pytest.mark.parametrize(
    ("character", "risk", "opening"),
    [
        ({"hit_points": 6, "body": "man"}, Risk.HIGH, "Any hit drops him at once. He lasts"),
        ({"hit_points": 12}, Risk.HIGH, "33% of hits drop them at once. They last"),
        ({"hit_points": 26, "body": "woman"}, Risk.SOME, "Only a critical can drop her at once."),
        ({"hit_points": 27, "body": "woman"}, Risk.SOME, "She survives any one hit, and lasts"),
        ({"hit_points": 200}, Risk.LOW, "They survive any one hit, and last about"),
        ({"hit_points": 200, "wounds": 194}, Risk.HIGH, "Any hit drops them at once."),
        ({"hit_points": 5, "bruises": 5, "body": "man"}, Risk.HIGH, "He is already down."),
    ],
)
def test_the_verdict_says_whether_one_hit_can_drop_them(character, risk, opening):
    found = said(**character)
    assert (found.risk, found.verdict[: len(opening)]) == (risk, opening)


def test_a_bruise_can_drop_them_too_and_a_stopped_blow_cannot():
    light = Attack(weapon="22-short")
    assert said("silk-vest-30", attack=light, hit_points=1).risk is Risk.HIGH
    assert said("cuirass", attack=Attack(weapon="fist"), hit_points=1)[:2] == (
        Risk.LOW,
        "It cannot hurt them.",
    )


@pytest.mark.parametrize(
    ("vest", "changes", "cause", "otherwise"),
    [
        ("silk-vest-10", {"range_ft": 19}, "Too close for the vest to work.", "From ≈20 ft"),
        ("silk-vest-10 wet", {}, "The wet vest stops only half as much.", "With it dry"),
        (
            "silk-vest-10",
            {"powder": "smokeless"},
            "Smokeless powder halves the vest.",
            "Against black powder",
        ),
    ],
)
def test_it_says_what_defeats_the_vest_and_what_that_costs(vest, changes, cause, otherwise):
    found = said(vest, "everyday-clothes", attack=PISTOL.but(**changes), **NIMBLE)
    assert found.setback == f"{cause} {otherwise} they would last about 32 attacks."


def test_a_setback_is_named_only_where_the_hit_meets_it():
    assert said("silk-vest-10").setback == ""
    assert said("silk-vest-10 wet", attack=PISTOL.but(location="head")).setback == ""
    rifle = Attack(weapon="martini-henry")
    assert said("silk-vest-10 wet", attack=rifle).setback == (
        "The vest is no use against a rifle round."
    )
