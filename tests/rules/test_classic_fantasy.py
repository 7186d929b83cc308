import pytest

from tests.making import wearing
from tests.rules.asking import odds_of, result

RESISTANCES = {"penetration_resistance": 9, "cutting_resistance": 7, "bludgeoning_resistance": 4}
CUSTOM = {
    "items": [{"id": "armor", "name": "Armor", "slot": "plate", **RESISTANCES}],
    "weapons": [
        {
            "id": "spike",
            "name": "A",
            "shape": "piercing",
            "damage_level": 2,
            "penetration_level": 2,
        },
        {"id": "blade", "name": "B", "shape": "cutting", "damage_level": 4},
        {"id": "hammer", "name": "C", "shape": "bludgeoning", "mass_level": 3},
    ],
}


def armored(*items, **fields):
    return wearing(*items, "armor", ruleset="classic-fantasy", custom=CUSTOM, **fields)


@pytest.mark.parametrize(
    ("weapon", "roll", "expected"),
    [
        ("spike", 3, 2),
        ("spike", 2, "stopped"),
        ("spike", 6, 2),
        ("blade", 3, 2),
        ("blade", 1, "stopped"),
        ("hammer", 3, 4),
    ],
)
def test_the_worked_examples_come_out(weapon, roll, expected):
    assert result(armored(), weapon, roll, strength=2) == expected


def test_covering_pieces_add_up():
    assert result(armored("gambeson"), "hammer", 6) == 2
    assert result(armored("gambeson"), "hammer", 6, location="arms") == 6


def test_the_roll_is_1d6_unless_a_house_rule_says_otherwise():
    assert sorted(odds_of(armored(), "hammer", strength=1)) == [("wound", n) for n in range(1, 7)]
    two_coins = armored(house_rules={"roll": "2d2"})
    assert odds_of(two_coins, "hammer") == {
        ("wound", 1): 0.25,
        ("wound", 2): 0.5,
        ("wound", 3): 0.25,
    }
