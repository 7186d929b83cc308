import pytest

from armorgui.analysis.gaps import gaps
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
