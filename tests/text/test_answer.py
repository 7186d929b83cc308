import pytest

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.values.units import Units
from armorgui.text import answer
from tests.making import wearing

PISTOL = Attack(weapon="32-long")
VESTED = wearing("shirt", "silk-vest-10", character={"dexterity": 14, "defense_bonus": 3})
WOVEN = wearing("resistweave", ruleset="rigid-soft")


@pytest.mark.parametrize(
    ("attack", "text"),
    [
        (PISTOL, ".32 Long at 6.1 m, torso, front"),
        (PISTOL.but(range_ft=0, facing="back"), ".32 Long at 0 m, torso, back"),
        (Attack(weapon="club", range_ft=50, location="head"), "Club, head, front"),
    ],
)
def test_the_question_gives_a_range_only_where_it_matters(attack, text):
    assert answer.question(VESTED, attack, Units(distance="meters")) == text


@pytest.mark.parametrize(
    ("loadout", "attack", "rolls", "sentence"),
    [
        (
            VESTED,
            PISTOL,
            {},
            "25% of hits leave only a bruise, and 75% wound, for up to 9 (18 on a critical).",
        ),
        (
            VESTED,
            PISTOL.but(critical=True),
            {},
            "25% of hits leave only a bruise, and 75% wound, for up to 18.",
        ),
        (VESTED, PISTOL.but(range_ft=201), {}, "Out of range: it cannot hit."),
        (VESTED, PISTOL, {"damage": 4, "vest": 6}, "Every hit leaves a bruise, and none wounds."),
        (wearing(), PISTOL, {}, "Every hit wounds, for up to 13 (26 on a critical)."),
        (wearing(), PISTOL, {"damage": 7}, "Every hit wounds, for 10 (20 on a critical)."),
        (wearing("cuirass"), Attack(weapon="fist"), {}, "Every hit is stopped."),
        (
            WOVEN,
            Attack(weapon="38-special"),
            {},
            "30% of hits are stopped, and 70% only buffet, for 1 point.",
        ),
        (
            WOVEN,
            Attack(weapon="dagger"),
            {},
            "50% of hits only buffet, for 1 point, and 50% wound, for up to 2.",
        ),
        (
            WOVEN,
            Attack(weapon="battle-axe"),
            {},
            "12% of hits are stopped, 50% only buffet, for 1 point, and 38% wound, for up to 3.",
        ),
    ],
)
def test_the_headline_sums_up_the_odds(loadout, attack, rolls, sentence):
    assert answer.headline(shot(loadout, attack, rolls)) == sentence


def test_the_details_give_the_roll_to_hit_only_where_there_is_one():
    assert answer.details(shot(VESTED, PISTOL), fired=True) == [
        "3 damage per hit on average",
        "hits on 17 or more (20%)",
        "0.64 per shot fired",
    ]
    stabbed = shot(WOVEN, Attack(weapon="dagger", strength=1))
    assert answer.details(stabbed, fired=False) == ["1.8 damage per hit on average"]
