import pytest

from armorgui.analysis.gaps import gaps, worst_threats
from armorgui.analysis.threats import threat_grid
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS, Units
from tests.making import wearing

LIMBS = "Your arms, legs and head have no armor."


@pytest.mark.parametrize(
    ("outfit", "weapons", "expected"),
    [
        (["shirt", "winter-coat"], ["club"], ["You wear no armor."]),
        (["cuirass"], ["club"], ["Your back is open.", LIMBS]),
        (
            ["hunting-vest", "cuirass"],
            ["club"],
            ["Your back is weaker: it gets nothing from Cuirass.", LIMBS],
        ),
        (["silk-vest-10"], ["22-short"], [LIMBS]),
        (
            ["silk-vest-10"],
            ["32-long", "45-colt"],
            [
                LIMBS,
                "Up close, the vest does nothing against .32 Long (under ≈20 ft) "
                "and .45 Colt (under ≈30 ft).",
            ],
        ),
        (
            ["mesh-mail"],
            ["club", "bow", "32-long"],
            [LIMBS, "Over the chest, your armor does nothing against Bow and .32 Long."],
        ),
    ],
)
def test_gaps_are_put_in_words(outfit, weapons, expected):
    assert gaps(wearing(*outfit), weapons, DEFAULT_UNITS) == expected


def test_point_blank_is_given_by_the_house_rule_in_the_users_unit():
    loadout = wearing("silk-vest-10", house_rules={"point_blank_ft": 9})
    assert "(under 3 yd)" in gaps(loadout, ["32-long"], Units(distance="yards"))[-1]


def test_a_helmet_closes_the_last_gap():
    def of(*outfit):
        return gaps(wearing(*outfit, ruleset="classic-fantasy"), ["mace"], DEFAULT_UNITS)

    assert of("full-plate") == ["Your head has no armor."]
    assert of("full-plate", "great-helm") == []


def worst(loadout, *weapons):
    return worst_threats(
        loadout, threat_grid(loadout, Attack(weapon="club"), weapons), DEFAULT_UNITS
    )


def test_the_worst_threats_are_among_those_ticked():
    # With 1 hit point the first hit does it, and 11 rolls in 20 hit.
    loadout = wearing(threats=["32-long", "fist"], character={"hit_points": 1})
    assert worst(loadout, "32-long", "fist", "martini-henry") == (
        "Worst of your threats, and the attacks that you last: "
        ".32 Long at 5 ft (1.8) and Fist (1.8)."
    )
    sturdier = worst(wearing(threats=["fist", "32-long"]), "fist", "32-long")
    assert sturdier.index(".32 Long") < sturdier.index("Fist")


def test_weapons_that_are_not_ticked_are_not_called_your_threats():
    assert worst(wearing("cuirass", threats=["bow"]), "fist") == (
        "None of these weapons can hurt you here."
    )


def test_nothing_is_the_worst_for_someone_who_is_down():
    assert worst(wearing(name="Pell", character={"wounds": 10}), "club") == "Pell is already down."
