"""Fights, rounds, who is here, their letters, and the hit points that each line leaves."""

import json

import pytest

from armorgui.core.campaign import edits, fight, rounds
from armorgui.core.campaign.campaign import Member, Side
from armorgui.core.errors import InputError
from armorgui.core.log.line import Event, Line
from armorgui.core.log.present import present
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from tests.making import campaign_of, member

CAST = campaign_of(member("Thug", side="foes"), "Ada", "Bo", member("Crake", side="foes"))


def letters(campaign):
    return {each.name: each.letter for each in campaign.members}


def reopened(campaign):
    return parse_campaign(campaign_bytes(campaign))


def miss(campaign, name):
    return fight.record(
        campaign, Line(event=Event.MISS), [campaign.who("Thug")], campaign.who(name)
    )


def acted(campaign):
    return [each.name for each in campaign.members if each.log_id in present(campaign.log).acted]


def test_a_round_lists_who_has_attacked_until_the_next_or_until_it_is_struck_out():
    campaign = miss(miss(CAST, "Ada"), "Bo")
    assert (present(campaign.log)[:2], acted(campaign)) == (("", 1), ["Ada", "Bo"])
    assert acted(fight.strike_out(campaign, 0)) == ["Bo"]
    campaign = reopened(miss(rounds.next_round(rounds.next_round(campaign)), "Bo"))
    assert (present(campaign.log)[:2], acted(campaign)) == (("", 3), ["Bo"])
    campaign = rounds.new_fight(campaign, " The gangway ", campaign.members[:2])
    assert (present(campaign.log)[:2], acted(campaign)) == (("The gangway", 1), [])


def test_a_fight_that_is_only_prepared_is_saved():
    campaign = reopened(rounds.new_fight(CAST, "Docks", CAST.members[1:]))
    assert present(campaign.log).name == "Docks"
    assert [each.away for each in campaign.members] == [True, False, False, False]
    with pytest.raises(InputError, match="Someone must be"):
        rounds.set_here(campaign, [])


def test_rounds_typed_by_hand_need_no_numbers_and_no_targets():
    lines = [{"event": "round", "round": 7}, {"event": "Round"}]
    assert present(campaign_of("Ada", log={"lines": lines}).log).round == 8
    with pytest.raises(InputError, match=r"lines\[0\].*must be empty"):
        campaign_of("Ada", log={"lines": [{"event": "fight", "targets": [1]}]})


def test_letters_stay_with_their_owners_through_any_change_and_a_save():
    start = {"Ada": "A", "Bo": "B", "Thug": "C", "Crake": "D"}
    assert letters(CAST) == start
    campaign = edits.remove_member(CAST, CAST.who("Ada"))
    campaign = edits.set_side(campaign, campaign.who("Crake"), Side.PARTY)
    campaign = edits.move_member(campaign, campaign.who("Crake"), 0)
    campaign = rounds.set_here(campaign, [campaign.who("Crake")])
    campaign = reopened(edits.add_member(campaign, Member("Cy")))
    assert letters(campaign) == {"Crake": "D", "Thug": "C", "Bo": "B", "Cy": "A"}


def test_past_26_the_letters_go_to_those_who_are_here():
    campaign = campaign_of(*(f"N{number}" for number in range(30)))
    assert [each.letter for each in campaign.members[25:]] == ["Z", "", "", "", ""]
    campaign = rounds.set_here(campaign, [campaign.members[0], *campaign.members[28:]])
    assert [each.letter for each in campaign.here()] == ["A", "B", "C"]


def test_a_letter_that_was_pasted_twice_is_given_once():
    twice = [member(name) | {"letter": "q"} for name in ("Ada", "Bo")]
    assert letters(campaign_of(*twice)) == {"Ada": "Q", "Bo": "A"}


def test_the_next_fight_leaves_out_the_fallen_and_brings_in_those_who_waited():
    campaign = rounds.set_here(CAST, CAST.members[:3])
    campaign = fight.record(campaign, fight.damage(10), [campaign.who("Thug")])
    assert [each.name for each in rounds.likely_fighters(campaign)] == ["Ada", "Bo", "Crake"]


def test_each_line_keeps_the_hit_points_of_its_day_and_follows_a_strike_out():
    def left(campaign):
        return [line.left for line in campaign.log.lines]

    campaign = CAST
    for line in (fight.damage(4), fight.damage(9), fight.healing(6)):
        campaign = fight.record(campaign, line, [campaign.who("Ada")])
    assert left(campaign) == [(6,), (-3,), (3,)]
    saved = json.loads(campaign_bytes(campaign))
    saved["characters"][1]["character"]["hit_points"] = 30
    grown = parse_campaign(json.dumps(saved).encode())
    struck = fight.strike_out(grown, 1)
    assert (left(struck)[0], left(struck)[2]) == ((6,), (10,))
    assert left(fight.strike_out(struck, 1, False)) == left(campaign)
