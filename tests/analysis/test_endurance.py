"""Attacks to down, against one question and against all the threats."""

import random
from fractions import Fraction
from math import inf

import pytest

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.endurance import (
    NEVER,
    attacks_text,
    attacks_to_down,
    distinct_texts,
    gain,
    gain_text,
    lasts,
    with_unit,
)
from armorgui.analysis.shot import shot
from armorgui.core import edits
from armorgui.core.attack import Attack
from tests.analysis import lasting
from tests.analysis.lasting import USUAL_SPREAD, Target, case_lasts
from tests.making import wearing
from tests.rules.asking import gun
from tests.rules.homebrew import SYSTEMS, cases, catalog

NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}
PISTOL = Attack(weapon="32-long", range_ft=20)


@pytest.mark.parametrize(
    ("armor", "one_question", "one_threat", "three_threats"),
    [
        ("", 13.208, 10.471, 13.440),
        ("silk-vest-10", 31.667, 12.569, 18.242),
        ("reinforced-corset silk-vest-10", 20.812, 8.864, 13.172),
        ("reinforced-corset silk-vest-10 hunting-vest", 17.290, 7.933, 11.976),
        ("reinforced-corset bulletproof-jacket", 23.233, 12.404, 19.309),
        ("hunting-vest cuirass bulletproof-jacket", 229.176, 14.903, 20.499),
    ],
)
def test_the_table_in_the_rulings(armor, one_question, one_threat, three_threats):
    def dressed(*threats):
        outfit = "shirt", *armor.split(), "everyday-clothes"
        return wearing(*outfit, character=NIMBLE, threats=threats)

    assert round(lasts(dressed(), PISTOL), 3) == one_question
    assert round(lasts_against_threats(dressed("32-long")), 3) == one_threat
    assert round(lasts_against_threats(dressed("32-long", "knife", "22-short")), 3) == three_threats
    assert lasts_against_threats(dressed()) == lasts_against_threats(dressed("32-long"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_question_agrees_with_the_second_reading(system):
    found = [(lasts(case.loadout, case.attack), case_lasts(case)) for case in cases(system, 150)]
    for ours, theirs in found:
        assert ours == pytest.approx(float(theirs), rel=1e-11)
    assert {theirs == inf for _, theirs in found} == {True, False}


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_the_threats_agree_with_the_second_reading(system):
    rng, built_in = random.Random(5), list(catalog(system)["weapons"].values())
    for case in cases(system, 150)[:25]:
        weapons = {each["id"]: each for each in [case.weapon, *rng.sample(built_in, 2)]}
        ranges = {id_: rng.choice([0, 25, 400]) for id_ in weapons if rng.random() < 0.4}
        places = rng.sample(sorted(USUAL_SPREAD), rng.randint(1, 5))
        house_rules = case.house_rules | {"hit_spread": {p: rng.randint(1, 9) for p in places}}
        bonuses = {"attack_bonus": rng.randint(-2, 9), "strength": rng.randint(-2, 4)}

        loadout = edits.set_house_rules(case.loadout, **house_rules)
        loadout = edits.set_tailor(edits.set_character(loadout, wounds=3), **bonuses)
        for id_ in weapons:
            loadout = edits.set_threat(loadout, loadout.weapon(id_), True)
            loadout = edits.set_threat_range(loadout, id_, ranges.get(id_))

        threats = [(weapon, ranges.get(id_)) for id_, weapon in weapons.items()]
        target = Target(system, case.character, house_rules)
        expected = target.against_threats(case.outfit, threats, **bonuses)
        assert lasts_against_threats(loadout) == pytest.approx(float(expected), rel=1e-11), case


def test_it_counts_from_the_hit_points_left_and_is_0_for_someone_down():
    def after(wounds, bruises, *outfit):
        character = {"hit_points": 9, "wounds": wounds, "bruises": bruises}
        loadout = wearing(*outfit, ruleset="classic-fantasy", character=character)
        return lasts(loadout, Attack(weapon="knife"))

    # A knife does 3 to 8, so of 6 hit points it takes all in half of its blows, or else two.
    assert after(2, 1) == pytest.approx(1.5)
    assert after(2, 1, "full-plate") == inf
    assert after(5, 4) == after(0, 20, "full-plate") == 0


def test_what_cannot_reach_never_downs_anyone():
    assert lasts(wearing(), PISTOL.but(range_ft=201)) == inf


def test_fixed_rolls_hold_and_bruises_alone_bring_a_character_down():
    vested, attack = wearing("silk-vest-30"), Attack(weapon="22-short")
    # It hits on 12 or more, and the vest turns a 2 into a bruise of 1d4, here always a 3.
    assert attacks_to_down(shot(vested, attack, {"damage": 2, "bruise": 3}), 7) == pytest.approx(
        3 / 0.45
    )
    bruises = dict.fromkeys((1, 2, 3, 4), Fraction(9, 80))
    expected = float(lasting.attacks_to_down(bruises, 7))
    assert attacks_to_down(shot(vested, attack, {"damage": 2}), 7) == pytest.approx(expected)


def test_asking_about_a_critical_hit_does_not_make_every_hit_critical():
    loadout = wearing("shirt", character=NIMBLE)
    assert lasts(loadout, PISTOL.but(critical=True)) == lasts(loadout, PISTOL)


def test_a_chance_too_slight_to_matter_is_still_a_chance():
    attacks = lasts(wearing(custom=gun(caliber=0.3, damage="40d2-79")), Attack(weapon="gun"))
    assert 2**40 < attacks < inf
    assert attacks_text(attacks, 10) == ">1,000,000"


@pytest.mark.parametrize(
    ("damage", "hit_points"),
    [
        ("1", 1_001),
        ("1d6", 5_000),
        ("1d20+300", 1_001),
        ("1d20+300", 2_500),
        ("1d4+990", 3_000),
        ("1d4+2000", 2_003),
        ("1000", 5_000),
        ("1d2+9000", 4_000),
    ],
)
def test_above_1000_hit_points_it_is_near_and_marked(damage, hit_points):
    weapon = {"id": "it", "name": "It", "kind": "firearm", "damage": damage}
    loadout = wearing(
        ruleset="rigid-soft", custom={"weapons": [weapon]}, character={"hit_points": hit_points}
    )
    costs = Target("rigid-soft", {}).costs([], weapon)
    exact = lasting.attacks_to_down({d: float(chance) for d, chance in costs.items()}, hit_points)
    attacks = lasts(loadout, Attack(weapon="it"))
    assert attacks == pytest.approx(exact, rel=0.01)
    assert attacks_text(attacks, hit_points).startswith("≈")


def test_the_most_hit_points_last_as_long_as_the_mean_damage_says():
    loadout = wearing(ruleset="classic-fantasy", character={"hit_points": 1_000_000})
    assert lasts(loadout, Attack(weapon="knife")) == pytest.approx(1_000_000 / 5.5, rel=0.001)


@pytest.mark.parametrize(
    ("attacks", "hit_points", "text"),
    [
        (1, 10, "1 attack"),
        (7.933, 18, "7.9 attacks"),
        (17.29, 1_000, "17 attacks"),
        (1234.6, 1_001, "≈1,235 attacks"),
        (inf, 5_000, "forever"),
    ],
)
def test_it_is_written_with_no_more_digits_than_matter(attacks, hit_points, text):
    assert with_unit(attacks_text(attacks, hit_points)) == text


def test_two_figures_get_the_decimals_that_tell_them_apart():
    assert distinct_texts(20.8, 17.3, 18) == ("21", "17")
    assert distinct_texts(13.44, 13.17, 18) == ("13.4", "13.2")
    assert distinct_texts(13.44, 13.4401, 18) == ("13", "13")


@pytest.mark.parametrize(
    ("before", "after", "direction", "words"),
    [
        (100, 104.9, 0, "no real gain"),
        (100, 105, 1, "lasts 5% longer"),
        (100, 96, 0, "no real loss"),
        (100, 80, -1, "lasts 20% less"),
        (10, 25, 1, "lasts 2.5 times as long"),
        (10, NEVER, 1, "can no longer be hurt"),
        (NEVER, 10, -1, "can now be hurt"),
        (NEVER, NEVER, 0, "no real gain"),
    ],
)
def test_a_change_is_real_from_5_percent(before, after, direction, words):
    assert (gain(before, after), gain_text(before, after)) == (direction, words)
