"""A .32 Long does 6 to 13 to a shirt, and twice that on a critical."""

import pytest

from armorgui.analysis.shot import shot
from armorgui.analysis.threats import threat_grid
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.text.outlook import Risk, outlook, worst_threat
from tests.making import wearing

PISTOL = Attack(weapon="32-long", range_ft=20)
NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}


def said(*items, attack=PISTOL, **character):
    loadout = wearing("shirt", *items, character=character)
    return outlook(loadout, attack, shot(loadout, attack), DEFAULT_UNITS)


@pytest.mark.parametrize(
    ("character", "risk", "verdict"),
    [
        # The wounds are 6, 7, 9, 10, 12 and 13, each as likely.
        ({"hit_points": 6, "body": "man"}, Risk.HIGH, "Any hit drops him."),
        ({"hit_points": 12, "body": "man"}, Risk.HIGH, "One hit can drop him (33%)."),
        ({"hit_points": 14, "body": "man"}, Risk.SOME, "About 2 hits drop him."),
        ({"hit_points": 20, "body": "man"}, Risk.SOME, "2 or 3 hits drop him."),
        ({"hit_points": 27}, Risk.SOME, "About 3 hits drop them."),
        ({"hit_points": 36}, Risk.LOW, "It takes about 4 hits to drop them."),
        # A hit does 9.5, and one in twenty does twice that: 9.975 on average.
        ({"hit_points": 1330}, Risk.LOW, "It takes about 130 hits to drop them."),
        ({"hit_points": 200, "wounds": 194}, Risk.HIGH, "Any hit drops them."),
        ({"hit_points": 5, "bruises": 5, "body": "man"}, Risk.HIGH, "He is already down."),
    ],
)
def test_the_verdict_counts_hits_and_its_tone_follows(character, risk, verdict):
    assert said(**character)[:2] == (risk, verdict)


@pytest.mark.parametrize("bonus", [-20, 0, 3, 20])
def test_misses_change_how_often_it_hits_but_not_the_verdict(bonus):
    found = said(attack=PISTOL.but(attack_bonus=bonus), hit_points=20, body="man")
    assert found.verdict == "2 or 3 hits drop him."
    # Armor Class 10, and one range increment.
    often = {
        -20: "5% of shots hit: only a 20",
        0: "45% of shots hit: 12 or more",
        3: "60% of shots hit: 9 or more",
        20: "95% of shots hit: 2 or more",
    }
    assert found.reason == f"{often[bonus]} on a d20, counting −2 for the range."


def test_it_is_amber_when_only_a_critical_can_drop_them_at_once():
    # Through her layers the worst wound is 6, and 12 on a critical.
    layers = "reinforced-corset", "silk-vest-10", "everyday-clothes"
    assert said(*layers, hit_points=12, body="woman")[:2] == (
        Risk.SOME,
        "It takes about 5 hits to drop her, but one critical can.",
    )
    assert said(*layers, hit_points=18, body="woman")[:2] == (
        Risk.LOW,
        "It takes about 7 hits to drop her.",
    )


def test_where_one_hit_seldom_drops_them_it_says_how_many_do():
    assert said(hit_points=13).reason.startswith("On average it takes about 2 hits. 45% of")
    assert said(hit_points=7).reason.startswith("45% of")


def test_a_critical_that_is_asked_about_gets_its_own_answer():
    critical = PISTOL.but(critical=True)
    assert said(attack=critical, hit_points=24).verdict == "One critical hit can drop them (33%)."
    assert said(attack=critical, hit_points=27).reason.startswith("Not even a critical")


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
        ("silk-vest-10 wet", {}, "The wet vest stops only half as much.", "With a dry one"),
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
    assert found.setback == f"{cause} {otherwise} it would take about 6 hits."


def test_a_setback_is_named_only_where_the_hit_meets_it():
    assert said("silk-vest-10", hit_points=12).setback == (
        "Closer than ≈20 ft the vest does nothing, and one hit can drop them (33%)."
    )
    assert said("silk-vest-10", attack=PISTOL.but(location="arms")).setback == ""
    assert said("silk-vest-10 wet", attack=PISTOL.but(location="head")).setback == ""
    rifle = Attack(weapon="martini-henry")
    assert said("silk-vest-10 wet", attack=rifle).setback == (
        "The vest is no use against a rifle round."
    )


def worst(loadout, *weapons):
    grid = threat_grid(loadout, Attack(weapon="club"), weapons)
    return worst_threat(loadout, grid, DEFAULT_UNITS)[:3]


def test_the_worst_threat_is_among_those_ticked():
    # With 6 hit points any bullet does it, and 11 rolls in 20 hit.
    loadout = wearing(threats=["fist", "32-long"], character={"hit_points": 6})
    assert worst(loadout, "martini-henry", "fist", "32-long") == (
        Risk.HIGH,
        "Worst of their threats: .32 Long at 5 ft.",
        "Any hit drops them. With misses, they last 1.8 attacks.",
    )


def test_weapons_that_are_not_ticked_are_not_called_their_threats():
    assert worst(wearing("cuirass", threats=["bow"]), "fist")[:2] == (
        Risk.LOW,
        "None of these weapons can hurt them here.",
    )


def test_nothing_is_the_worst_for_someone_who_is_down():
    assert worst(wearing(character={"wounds": 10}), "club")[1] == "They are already down."
