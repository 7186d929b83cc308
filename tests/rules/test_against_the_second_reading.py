"""Random homebrew, outfits and house rules give what the second reading works out."""

from collections import Counter

from armorgui.analysis.shot import shot
from tests.rules import second_reading
from tests.rules.asking import plain_odds
from tests.rules.homebrew import cases


def situation(attack):
    place = {"location": attack.location, "facing": attack.facing}
    return place | {"strength": attack.strength, "extra": str(attack.extra_damage or 0)}


def combine(case):
    return sum if case.house_rules.get("dexterity_penalties") == "sum" else max


def test_victorian_odds_and_chances_agree():
    effects = set()
    for case in cases("victorian", 1200):
        outfit, weapon, character, house_rules, loadout, attack = case
        if attack.powder and weapon["kind"] in second_reading.GUNS:
            weapon = weapon | {"powder": attack.powder}
        feet = weapon.get("range_increment_ft", 0) if attack.range_ft is None else attack.range_ft
        ordinary, critical = (
            second_reading.victorian(
                outfit, weapon, feet=feet, critical=each, **situation(attack), **house_rules
            )
            for each in (False, True)
        )
        target = second_reading.armor_class(outfit, character, attack.flat_footed, combine(case))
        hits, confirms = second_reading.chances(
            weapon, feet, attack.attack_bonus + attack.to_hit, target
        )

        asked = shot(loadout, attack)
        assert plain_odds(asked.odds) == (critical if attack.critical else ordinary), case
        assert asked.attack_roll[:2] == (hits, confirms), case
        assert asked.damage_per_attack == (
            (hits - confirms) * second_reading.lethal(ordinary)
            + confirms * second_reading.lethal(critical)
        ), case
        effects |= {effect for effect, _ in ordinary}
    assert effects == {"wound", "bruise", "stopped"}


def test_victorian_problems_dexterity_and_armor_class_agree():
    for case in cases("victorian", 400, legal=False):
        outfit, loadout = case.outfit, case.loadout
        figures = loadout.rules.figures(loadout)
        assert {each.code for each in loadout.problems} == second_reading.problems(outfit), case
        assert (figures["dexterity_penalty"], figures["armor_class"]) == (
            second_reading.dexterity_penalty(outfit, combine(case)),
            second_reading.armor_class(outfit, case.character, combine=combine(case)),
        ), case


def test_rigid_and_soft_odds_agree():
    for case in cases("rigid-soft", 400):
        rounding = case.house_rules.get("woven_rounding", "up")
        expected = second_reading.rigid_soft(
            case.outfit, case.weapon, rounding=rounding, **situation(case.attack)
        )
        asked = shot(case.loadout, case.attack)
        assert plain_odds(asked.odds) == expected, case
        assert asked.damage_per_attack == second_reading.lethal(expected), case


def test_classic_fantasy_odds_agree():
    for case in cases("classic-fantasy", 400):
        expected = second_reading.classic_fantasy(
            case.outfit,
            case.weapon,
            roll=case.house_rules.get("roll", "1d6"),
            **situation(case.attack),
        )
        asked = shot(case.loadout, case.attack)
        assert plain_odds(asked.odds) == expected, case
        assert asked.damage_per_attack == second_reading.lethal(expected), case


def test_a_hit_anywhere_mixes_the_places_by_the_house_rule():
    spread = {("torso", "front"): 60, ("torso", "back"): 10, ("head", "front"): 6}
    spread |= {("arms", "front"): 12, ("legs", "front"): 12}
    for case in cases("classic-fantasy", 400)[:60]:
        expected = Counter()
        for (location, facing), weight in spread.items():
            there = situation(case.attack) | {"location": location, "facing": facing}
            roll = case.house_rules.get("roll", "1d6")
            odds = second_reading.classic_fantasy(case.outfit, case.weapon, roll=roll, **there)
            expected.update({outcome: chance * weight / 100 for outcome, chance in odds.items()})
        assert plain_odds(shot(case.loadout, case.attack.but(anywhere=True)).odds) == expected, case
