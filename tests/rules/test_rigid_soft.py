import pytest

from armorgui.core.gear.catalog import Source
from tests.making import wearing
from tests.rules.asking import odds_of, result


def armored(*pieces, **fields):
    """Each piece is (armor value, material)."""
    items = [
        {"id": slot, "name": slot, "slot": slot, "armor_value": value, "material": material}
        for slot, (value, material) in zip(("vest", "plate"), pieces, strict=False)
    ]
    ids = (item["id"] for item in items)
    return wearing(*ids, ruleset="rigid-soft", custom={"items": items}, **fields)


@pytest.mark.parametrize(
    ("weapon", "damage", "expected"),
    [
        ("dagger", 3, "buffeting"),
        ("dagger", 4, "buffeting"),
        ("dagger", 5, 1),
        ("dagger", 6, 2),
        ("38-special", 8, "buffeting"),
        ("38-special", 4, "buffeting"),
        ("38-special", 3, "stopped"),
    ],
)
def test_the_resistweave_examples_come_out(weapon, damage, expected):
    assert result(wearing("resistweave", ruleset="rigid-soft"), weapon, damage) == expected


def test_buffeting_is_one_point():
    loadout = wearing("resistweave", ruleset="rigid-soft")
    assert odds_of(loadout, "dagger") == {
        ("buffeting", 1): 0.5,
        ("wound", 1): 0.25,
        ("wound", 2): 0.25,
    }


def test_a_house_rule_rounds_woven_armor_down():
    down = armored((7, "woven"), house_rules={"woven_rounding": "down"})
    assert [result(down, "dagger", damage) for damage in (3, 4)] == ["buffeting", 1]


def test_each_woven_piece_is_halved_by_itself_and_no_other_is():
    assert result(armored((3, "woven"), (3, "woven")), "dagger", 6) == 2
    assert result(armored((3, "soft"), (3, "woven")), "dagger", 6) == 1


def test_a_battle_axe_gets_through_av_10_with_strength_but_never_11():
    assert odds_of(armored((11, "rigid")), "battle-axe", strength=99) == {("stopped", 0): 1}
    assert result(armored((10, "rigid")), "battle-axe", 10) == "stopped"
    assert result(armored((10, "rigid")), "battle-axe", 10, strength=1) == 1


def test_armor_equal_to_the_maximum_penetration_is_pierced():
    assert result(armored((6, "rigid")), "38-special", 10) == 4
    assert result(armored((7, "rigid")), "38-special", 10) == "stopped"


def test_a_thrown_weapon_has_no_limit_unless_it_lists_one():
    assert result(armored((20, "rigid")), "thrown-knife", 5, strength=16) == 1


def test_one_rigid_piece_takes_away_the_buffeting():
    assert result(armored((5, "soft"), (0, "soft")), "club", 4) == "buffeting"
    assert result(armored((5, "soft"), (0, "rigid")), "club", 4) == "stopped"


def test_no_damage_is_no_buffeting():
    assert result(armored((0, "soft")), "fist", 1, strength=-1) == "stopped"


@pytest.mark.parametrize(("weapon", "expected"), [("club", 6), ("bow", 4), ("38-special", 4)])
def test_strength_adds_to_muscle_powered_weapons_only(weapon, expected):
    assert result(armored(), weapon, 4, strength=2) == expected


def test_an_estimated_0_does_not_make_a_sum_an_estimate():
    pilot = wearing("shirt", "resistweave", ruleset="rigid-soft")
    assert pilot.rules.catalog.source(pilot.outfit[0].piece, "armor_value") is Source.ESTIMATE
    (_, (torso, *_)), _ = pilot.rules.protection(pilot).rows
    assert (pilot.own_stats[0].text, str(torso)) == ("7", "7 soft")
