"""The forecast, against an exact calculation of small fights that shares no code with it."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest

from armorgui.analysis.forecast.forecast import Finished, Stalemate, forecast, inputs_of
from armorgui.core.campaign.campaign import Side
from armorgui.core.work import CancelledError, watched
from armorgui.files.examples import example_names, read_example
from tests.making import campaign_of, member

D4, D6 = range(1, 5), range(1, 7)
CHEST_OR_HEAD = {"hit_spread": {"chest": 1, "head": 1}}


def foe(name, *items, **character):
    return member(name, *items, side="foes", **character)


def harm(attacker, target, weapon, feet):
    """The chance of each cost of one attack on AC 10, by the Victorian rules as written."""
    needs = 10 - attacker.get("attack_bonus", 0) + (2 * (feet // 20) if weapon == "32-long" else 0)
    hit = (21 - min(20, max(2, needs))) / 20 if weapon == "32-long" or feet <= 30 else 0
    chances = Counter({0: 1 - hit})
    for times, share in ((1, hit * 19 / 20), (2, hit / 20)):
        for on_chest, roll, vest, bruise in product((True, False), D6, D4, D4):
            cost = (roll + 1 + attacker.get("strength", 0)) * times
            if weapon == "32-long":
                vest_works = on_chest and target["layers"] and feet >= 20
                left = roll + 3 - (vest + 2 if vest_works else 0)
                cost = left * 3 // 2 * times if left > 0 else bruise
            chances[cost] += share / (2 * 6 * 4 * 4)
    return {cost: chance for cost, chance in chances.items() if chance}


def exactly(people, weapon_at, start_ft, focus=()):
    """Follow every way that the fight can go. Return the wins, the rounds, and who goes down."""
    everyone, stats = range(len(people)), [each["character"] for each in people]
    orders = list(permutations(everyone))
    ranges = [max(min(20, start_ft), start_ft - 30 * past) for past in range(20)]
    harms = {
        (a, b, feet): harm(stats[a], people[b], weapon_at(a, feet), feet)
        for a, b, feet in product(everyone, everyone, set(ranges))
    }
    start = tuple(each["hit_points"] - each.get("wounds", 0) for each in stats)
    wins, rounds, down = 0, 0, [0] * len(people)
    for order in orders:
        states = {start: 1 / len(orders)}
        for (number, feet), a in product(enumerate(ranges, 1), order):
            after = Counter()
            for left, chance in states.items():
                if not left[a]:
                    after[left] += chance
                    continue
                others = [b for b in everyone if left[b] and people[b]["side"] != people[a]["side"]]
                targets = [b for b in focus if b in others][:1] or others
                for b in targets:
                    for cost, share in harms[a, b, feet].items():
                        weight = chance * share / len(targets)
                        down[b] += weight * (cost >= left[b])
                        if cost >= left[b] and others == [b]:
                            wins += weight * (people[a]["side"] == "party")
                            rounds += weight * number
                        else:
                            after[(*left[:b], max(0, left[b] - cost), *left[b + 1 :])] += weight
            states = {left: chance for left, chance in after.items() if chance > 1e-7}
    return wins, rounds, down


def assert_agrees(found, wins, rounds, down):
    """Within three standard errors of 8,000 fights."""
    assert found.party_wins == pytest.approx(wins, abs=0.017)
    assert found.rounds == pytest.approx(rounds, rel=0.02)
    assert [chance for _, chance in found.down] == pytest.approx(down, abs=0.017)


@pytest.mark.parametrize("feet", [5, 20, 90])
def test_two_against_one_agrees_with_the_exact_odds(feet):
    people = [
        member("Ann", "silk-vest-10", hit_points=12, wounds=5, weapons=["32-long"]),
        member("Bob", hit_points=9, strength=2, attack_bonus=1, weapons=["club"]),
        foe("Cad", hit_points=16, attack_bonus=6, weapons=["32-long"]),
    ]
    found = forecast(campaign_of(*people, house_rules=CHEST_OR_HEAD), feet)
    assert_agrees(found, *exactly(people, lambda a, _: "club" if a == 1 else "32-long", feet))


def test_both_tactics_agree_with_the_exact_odds_and_each_uses_their_best_weapon():
    gun = {"weapons": ["32-long"]}
    people = [
        member("Ann", hit_points=20, attack_bonus=3, strength=5, weapons=["32-long", "club"]),
        foe("Oaf", hit_points=12, attack_bonus=-5, **gun),
        foe("Ace", hit_points=8, attack_bonus=9, **gun),
    ]

    def weapon_at(a, feet):  # 1d6+6 at +3 beats 1.5 × (1d6+3) at +1, once it reaches.
        return "club" if a == 0 and feet <= 30 else "32-long"

    found = forecast(campaign_of(*people, house_rules=CHEST_OR_HEAD), 50)
    assert found.first_target.name == "Ace"
    assert_agrees(found, *exactly(people, weapon_at, 50, focus=(2, 1)))
    at_random, *_ = exactly(people, weapon_at, 50)
    assert found.party_wins_at_random == pytest.approx(at_random, abs=0.017)
    assert found.party_wins > at_random + 0.05


@pytest.mark.parametrize(("feet", "focused", "at_random"), [(20, 0.36, 0.15), (100, 0.55, 0.27)])
def test_the_limehouse_affair(feet, focused, at_random):
    found = forecast(read_example(example_names()[-1]), feet)
    assert found.first_target.name == "Mr. Crake"
    assert found[:2] == pytest.approx((focused, at_random), abs=0.025)
    assert feet != 20 or round(found.rounds) == 5


def test_it_is_repeatable_and_leaves_out_whoever_is_away_or_down():
    duel = member("Ann", weapons=["club"]), foe("Cad")
    extras = foe("Dead", "cuirass", "cuirass", wounds=99), foe("Boss") | {"away": True}
    found = forecast(campaign_of(*duel))
    assert found == forecast(campaign_of(*duel, *extras, version=2))
    assert 0.5 < found.party_wins < 0.95  # The fist fights back.


def test_a_spell_reaches_from_afar_and_rules_with_no_range_ignore_it():
    def wins(weapon, **fields):
        people = member("Ann", weapons=[weapon]), foe("Cad", weapons=["club"])
        return forecast(campaign_of(*people, **fields), 900).party_wins

    assert wins("force-bolt") == 1
    assert wins("club", ruleset="rigid-soft") == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("stats", "fields", "feet"),
    [
        ({}, {"ruleset": "classic-fantasy"}, 20),  # No weapons, and these rules have no fist.
        ({}, {}, 10_000),
        ({"hit_points": 1_000}, {}, 20),
    ],
)
def test_a_fight_that_nobody_can_win(stats, fields, feet):
    campaign = campaign_of(member("Ann", **stats), foe("Cad", **stats), **fields)
    assert isinstance(forecast(campaign, feet), Stalemate)


def test_a_fight_that_is_over():
    assert forecast(campaign_of("Ann", foe("Cad", bruises=10))) == Finished(Side.PARTY)
    assert forecast(campaign_of(member("Ann", wounds=11), foe("Cad"))) == Finished(Side.FOES)


def test_it_can_be_cancelled_in_the_midst_of_the_fights():
    calls = iter(range(1_000))

    def cancel_later(_):
        if next(calls, None) is None:
            raise CancelledError

    with watched(cancel_later), pytest.raises(CancelledError):
        forecast(campaign_of("Ann", foe("Cad")))


def test_only_what_bears_on_the_fight_is_among_its_inputs():
    campaign = campaign_of("Ann", foe("Cad"))
    ann = campaign.members[0]

    def differs(**changes):
        return inputs_of(campaign.with_member(replace(ann, **changes))) != inputs_of(campaign)

    assert not differs(character=ann.character.but(note="Lies", last_attack={"weapon": "club"}))
    assert differs(character=ann.character.but(bruises=1))
    assert differs(character=ann.character.but(weapons=["club"]))
    assert differs(away=True)
