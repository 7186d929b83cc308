"""The log, and what a fight does to the characters."""

from dataclasses import replace
from random import Random

import pytest

from armorgui.core import limits
from armorgui.core.attack import Attack
from armorgui.core.campaign import edits, fight, joining
from armorgui.core.campaign.campaign import Member
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.rules import ruleset
from armorgui.text.fight import log_names, log_text, particulars, result
from tests.making import campaign_of, member


def do(campaign, line, *names):
    return fight.record(campaign, line, [campaign.who(name) for name in names])


def hurts(campaign):
    return {each.name: (each.character.wounds, each.character.bruises) for each in campaign.members}


def by_hand(campaign, name, **figures):
    who = campaign.who(name)
    return campaign.with_member(replace(who, character=who.character.but(**figures)))


def reopened(campaign):
    return parse_campaign(campaign_bytes(campaign))


def test_wounds_and_bruises_add_up_and_mend_apart_and_never_below_0():
    campaign = do(campaign_of(member("Ada", hit_points=9)), fight.damage(5, "a fall"), "Ada")
    campaign = do(campaign, fight.damage(4, lethal=False), "Ada")
    assert (hurts(campaign), campaign.who().character.is_down) == ({"Ada": (5, 4)}, True)
    assert hurts(do(campaign, fight.healing(7), "Ada")) == {"Ada": (0, 4)}
    assert hurts(do(campaign, fight.rest(3), "Ada")) == {"Ada": (5, 1)}
    healed = do(do(campaign, fight.rest(1), "Ada"), fight.full_healing("a miracle"), "Ada")
    assert hurts(healed) == {"Ada": (0, 0)}
    assert log_text(healed).splitlines() == [
        "Ada is hurt: a fall. Wound of 5, 4 left.",
        "Ada is hurt. Bruise of 4, down, 0.",
        "Ada rests for 1 minute. Bruises −1, 1 left.",
        "Ada is healed: a miracle. Fully healed, 9 left.",
    ]


def test_damage_past_the_limit_leaves_a_character_down_and_a_file_that_opens():
    campaign = campaign_of(member("Ada", hit_points=1_000_000, wounds=5))
    assert hurts(reopened(do(campaign, fight.damage(1_000_000), "Ada"))) == {"Ada": (1_000_000, 0)}


@pytest.mark.parametrize("seed", range(6))
def test_striking_out_any_line_equals_never_having_made_it(seed):
    rng, names = Random(seed), ["Ada", "Bo", "Cy"]
    start = campaign_of(member("Ada", wounds=3), member("Bo", bruises=2, hit_points=6), "Cy")
    kinds = fight.damage, lambda n: fight.damage(n, lethal=False), fight.healing, fight.rest
    events = [
        (rng.choice(kinds)(rng.randint(1, 8)), rng.sample(names, rng.randint(1, 3)))
        for _ in range(20)
    ]

    def played(without=()):
        campaign, plain = start, hurts(start)
        for index, (line, who) in enumerate(events):
            if index not in without:
                campaign = do(campaign, line, *who)
                for name in who:
                    wounds, bruises = plain[name]
                    plain[name] = max(0, wounds + line.wounds), max(0, bruises + line.bruises)
        assert hurts(campaign) == plain
        return campaign

    whole = reopened(played())
    for index in range(len(events)):
        struck, never = fight.strike_out(whole, index), played([index])
        assert (hurts(struck), log_text(struck)) == (hurts(never), log_text(never))
        assert fight.strike_out(reopened(struck), index, struck_out=False) == whole
        other = (index + 7) % len(events)
        assert hurts(fight.strike_out(struck, other)) == hurts(played([index, other]))


def test_totals_changed_by_hand_are_kept_through_a_strike_and_then_get_a_line():
    campaign = do(do(campaign_of("Ada"), fight.damage(2), "Ada"), fight.damage(3), "Ada")
    campaign = reopened(by_hand(campaign, "Ada", wounds=9, bruises=1))
    assert hurts(campaign) == {"Ada": (9, 1)}
    assert hurts(fight.strike_out(campaign, 0)) == {"Ada": (7, 1)}
    campaign = do(campaign, fight.healing(8), "Ada")
    assert (
        "Ada: totals changed by hand. Wounds +4, bruises +1" in log_text(campaign).splitlines()[2]
    )
    assert [hurts(fight.strike_out(campaign, n))["Ada"] for n in (1, 2, 3)] == [
        (0, 1),
        (0, 0),
        (9, 1),
    ]


@pytest.mark.parametrize("arrive", [reopened, lambda campaign: campaign])
def test_striking_out_and_restoring_gives_back_a_total_that_was_lowered_by_hand(arrive):
    campaign = arrive(by_hand(do(campaign_of("Ada"), fight.damage(10), "Ada"), "Ada", wounds=4))
    struck = fight.strike_out(campaign, 0)
    assert hurts(struck) == {"Ada": (0, 0)}
    for each in (struck, reopened(struck)):
        assert hurts(fight.strike_out(each, 0, struck_out=False)) == {"Ada": (4, 0)}


def test_a_rest_or_a_healing_says_what_it_really_changed_even_after_a_replay():
    def results(campaign):
        assert reopened(campaign) == campaign
        return [result(line) for line in campaign.log.lines][1:]

    campaign = campaign_of(member("Ada", wounds=4), member("Bo", bruises=1))
    campaign = do(campaign, fight.damage(3, lethal=False), "Ada")
    campaign = do(do(campaign, fight.rest(480), "Ada", "Bo"), fight.healing(10), "Ada")
    assert results(campaign) == ["bruises −4 in all", "wounds −4"]
    struck = fight.strike_out(campaign, 0)
    assert results(struck) == ["bruises −1 in all", "wounds −4"]
    assert [*particulars(struck.log.lines[1], log_names(struck))] == [
        "Ada (no change, 6 left), Bo (bruises −1, 10 left)"
    ]
    alone = do(campaign_of(member("Ada", bruises=3)), fight.rest(480), "Ada")
    assert log_text(alone) == "Ada rests for 8 hours. Bruises −3, 10 left.\n"


def test_only_the_line_that_takes_the_last_hit_point_brings_someone_down():
    campaign = campaign_of(member("Ada", hit_points=5))
    for points in (4, 1, 2):
        campaign = do(campaign, fight.damage(points), "Ada")
    assert [bool(line.downed) for line in campaign.log.lines] == [False, True, False]


def test_a_replay_leaves_earlier_lines_as_they_were_written():
    campaign = do(campaign_of(member("Ada", hit_points=5)), fight.damage(6), "Ada")
    campaign = do(by_hand(campaign, "Ada", hit_points=20), fight.damage(1), "Ada")
    assert fight.strike_out(campaign, 1).log.lines[0].downed == (1,)


def test_a_saved_target_is_forgotten_with_the_log_whose_id_it_is():
    campaign = campaign_of("Ada", "Bo")
    ada, bo = campaign.members
    campaign = fight.record(campaign, fight.damage(1), [bo], ada)
    campaign = fight.remember_attack(campaign, ada, Attack(weapon="bow", range_ft=200), bo)
    last = reopened(campaign).who("Ada").character.last_attack
    assert (last.weapon, last.range_ft, last.target) == ("bow", 200, campaign.who("Bo").log_id)
    assert fight.clear_log(campaign).who("Ada").character.last_attack == last.but(target=None)
    assert (
        joining.join(campaign, campaign, campaign.who("Ada")).members[2].character == ada.character
    )


def test_lines_follow_their_character_through_every_change_to_the_cast():
    campaign = do(campaign_of("Ada", "Bo", "Cy"), fight.damage(2), "Ada")
    campaign = do(do(campaign, fight.damage(3), "Bo"), fight.damage(4), "Cy")
    for old, new in (("Ada", "Bo"), ("Cy", "Cyril")):  # One takes the name that another has.
        campaign = campaign.with_member(replace(campaign.who(old), name=new))
    campaign = edits.move_member(campaign, campaign.members[0], 1)
    campaign = edits.copy_member(campaign, campaign.members[1])
    campaign = edits.remove_member(campaign, campaign.who("Cyril"))
    home = do(campaign_of("Guest"), fight.damage(1, "a secret"), "Guest")
    campaign = joining.join(campaign, home, home.who())
    campaign = edits.add_member(campaign, replace(home.who(), name="Other", key=Member().key))
    away = edits.switch_rules(campaign, ruleset("classic-fantasy"))
    campaign = reopened(do(away, fight.damage(5), "Guest"))

    def wounds(campaign):
        return [each.character.wounds for each in campaign.members]

    assert [each.name for each in campaign.members] == ["Bo", "Bo", "Bo 2", "Guest", "Other"]
    assert [wounds(fight.strike_out(campaign, index)) for index in range(4)] == [
        [3, 0, 0, 6, 1],
        [0, 2, 0, 6, 1],
        [3, 2, 0, 6, 1],
        [3, 2, 0, 1, 1],
    ]
    assert [line.split()[0] for line in log_text(campaign).splitlines()] == [
        "Bo",
        "Bo",
        "Cyril",
        "Guest",
    ]


def test_clearing_keeps_the_totals_which_the_next_line_starts_from():
    cleared = fight.clear_log(do(campaign_of("Ada"), fight.damage(4), "Ada"))
    assert campaign_bytes(cleared) == campaign_bytes(campaign_of(member("Ada", wounds=4)))
    assert hurts(fight.strike_out(do(cleared, fight.healing(9), "Ada"), 0)) == {"Ada": (4, 0)}


def test_past_the_limit_the_oldest_lines_fold_into_the_starting_totals(monkeypatch):
    monkeypatch.setattr(limits, "LOG_LINES", 250)
    campaign = campaign_of("Ada")
    for points in range(1, 381):
        campaign = do(campaign, fight.damage(points), "Ada")
    assert [line.wounds for line in campaign.log.lines] == [*range(131, 381)]
    assert reopened(campaign) == campaign
    assert hurts(fight.strike_out(reopened(campaign), 0)) == {"Ada": (380 * 381 // 2 - 131, 0)}


def test_only_vests_get_wet_and_only_for_those_chosen():
    vested = "shirt", "silk-vest-10", "cotton-vest-10 wet"
    campaign = campaign_of(member("Ada", *vested), member("Bo", *vested))
    for wet, ada in ((True, [False, True, True]), (False, [False, False, False])):
        changed = fight.set_wet(campaign, [campaign.who("Ada")], wet)
        assert [[layer.wet for layer in each.layers] for each in changed.members] == [
            ada,
            [False, False, True],
        ]
