from dataclasses import replace

import pytest

from armorgui.core import edits
from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.edits import add_member, remove_member, set_homebrew, set_left_out
from armorgui.core.campaign.switching import switch_back, switch_rules
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.rules import RULESETS, ruleset
from tests.making import campaign_of, member, view
from tests.rules.homebrew import SYSTEMS, campaigns

VICTORIAN, RIGID = ruleset("victorian"), ruleset("rigid-soft")


def pin(name, *items):
    return {"name": name, "layers": [{"item": item} for item in items]}


def with_homebrew(coat, blade):
    """Victorian, with a piece and a weapon of these ids in use in every way."""
    weapon = {"name": "Blade", "kind": "melee", "damage": "1d4", "damage_type": "cutting"}
    pins = [pin("Same", "shirt", coat), pin("Same", "shirt")]
    return campaign_of(
        member("Pell", "shirt", coat, weapons=["saber", blade, "club"], wounds=2),
        member("Crake", "cuirass", side="foes", pins=pins, tailor={"keep": [coat, "cuirass"]}),
        name="Affair",
        house_rules={"critical_multiplier": 3},
        custom={
            "items": [{"id": coat, "name": "Cape", "slot": "coat"}],
            "weapons": [weapon | {"id": blade}],
        },
        threats=["32-long", "club", blade],
        setting={"left_out": ["bow", "force-bolt"]},
    )


BEFORE = with_homebrew("cape", "blade")
AWAY = switch_rules(BEFORE, RIGID)


def edited(campaign, name, edit):
    return campaign.with_loadout(campaign.who(name), edit(view(campaign, name)))


def test_switching_keeps_the_characters_and_whatever_the_other_rules_have():
    pins = [pin("Same", "shirt")] * 2
    expected = campaign_of(
        member("Pell", "shirt", weapons=["club"], wounds=2),
        member("Crake", "cuirass", side="foes", pins=pins, tailor={"keep": ["cuirass"]}),
        name="Affair",
        ruleset="rigid-soft",
        threats=["club"],
        setting={"left_out": ["bow"]},
    )
    assert expected == AWAY


def test_switching_back_restores_all_that_stayed_behind():
    assert switch_back(AWAY, BEFORE) == BEFORE


def test_homebrew_with_an_id_that_the_other_rules_have_comes_back_once_each_way():
    before = with_homebrew("hide-coat", "dagger")
    away = switch_rules(before, RIGID)
    back = switch_back(away, before)
    assert back == before
    assert switch_back(back, away) == away


def test_homebrew_made_under_both_rules_with_one_id_is_worn_once_on_return():
    cape = RIGID.catalog.gear.pieces["hide-coat"].but(id="cape")
    assert switch_back(set_homebrew(AWAY, [cape]), BEFORE) == BEFORE
    assert switch_back(edited(AWAY, "Pell", lambda x: edits.put_on(x, cape)), BEFORE) == BEFORE


def test_what_was_changed_under_the_other_rules_stays_changed():
    def change(campaign):
        campaign = edited(
            campaign, "Pell", lambda x: edits.set_character(edits.take_off(x, [0]), wounds=1)
        )
        campaign = edited(campaign, "Pell", lambda x: edits.set_carried(x, x.weapon("club"), False))
        campaign = add_member(remove_member(campaign, campaign.who("Crake")), Member("Boy"))
        return set_left_out(set_left_out(campaign, "bow", False), "club", True)

    assert switch_back(change(AWAY), BEFORE) == change(BEFORE)


def test_switching_back_stays_within_what_a_file_holds():
    layers = view(campaign_of(member("A", *["shirt"] * 50))).layers
    back = switch_back(edited(AWAY, "Pell", lambda x: replace(x, layers=layers)), BEFORE)
    assert parse_campaign(campaign_bytes(back)) == back


def test_an_id_left_out_there_that_is_homebrew_here_leaves_a_file_that_opens():
    before = with_homebrew("hide-coat", "dagger")
    back = switch_back(set_left_out(switch_rules(before, RIGID), "hide-coat", True), before)
    assert parse_campaign(campaign_bytes(back)) == before


def test_a_class_that_the_new_rules_lack_stays_behind_so_that_the_file_opens():
    before = campaign_of(
        member("A", character_class="wizard"),
        member("B", character_class="hardy"),
        ruleset="rigid-soft",
    )
    away = switch_rules(before, VICTORIAN)
    opened = parse_campaign(campaign_bytes(away))
    assert [each.character.character_class for each in opened.members] == [None, "hardy"]
    assert switch_back(away, before) == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_campaign_switches_to_one_that_opens_and_back_to_itself(system):
    for campaign in campaigns(system):
        for rules in RULESETS.values():
            away = switch_rules(campaign, rules)
            assert parse_campaign(campaign_bytes(away)) == away
            assert switch_back(away, campaign) == campaign


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_trip_through_every_rule_system_loses_nothing(system):
    first, second = (rules for rules in RULESETS.values() if rules.id != system)
    for campaign in campaigns(system):
        for via, last in ((first, second), (second, first)):
            away = switch_rules(switch_rules(campaign, via), last)
            assert switch_back(away, campaign, [via]) == campaign
