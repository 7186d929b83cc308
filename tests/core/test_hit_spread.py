"""The house rule for where hits land, which every system has."""

import json

import pytest

from armorgui.core.campaign.edits import switch_rules
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.library_file import change_library, read_library
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from armorgui.rules import RULESETS, ruleset
from armorgui.sheets.character_sheet import house_rules
from armorgui.text.differences import house_rule_differences, left_behind
from tests.making import campaign_of, wearing

ODD = {"hit_spread": {"chest": 3, "head": 1}}
USUAL = "≈60% chest, 10% back, 12% arms, 12% legs, 6% head"


@pytest.mark.parametrize(
    ("spread", "message"),
    [
        ({}, "house_rules.hit_spread: hits must land somewhere"),
        ({"chest": 0, "head": 0}, "house_rules.hit_spread: hits must land somewhere"),
        ({"chest": -1}, "house_rules.hit_spread.chest: "),
        ({"chest": "most"}, "house_rules.hit_spread.chest: "),
        ({"chest": 1e300}, "house_rules.hit_spread.chest: "),
        ({"chets": 1}, 'unknown key "chets"; did you mean "chest"?'),
        ("chest", "house_rules.hit_spread: "),
        (None, "house_rules.hit_spread: "),
    ],
)
def test_a_bad_spread_is_refused_with_its_place(spread, message):
    with pytest.raises(InputError) as refusal:
        wearing(house_rules={"hit_spread": spread})
    assert message in str(refusal.value)


@pytest.mark.parametrize("system", RULESETS)
def test_a_missing_place_gets_no_hits_and_it_is_saved_with_the_loadout_and_the_library(system):
    loadout = wearing(ruleset=system, house_rules=ODD)
    assert loadout.house_rules.hit_spread.shares() == {"chest": 0.75, "head": 0.25}
    assert parse_loadout(loadout_bytes(loadout)) == loadout
    assert "hit_spread" not in json.loads(loadout_bytes(wearing(ruleset=system)))["house_rules"]
    change_library(lambda pack: pack.with_house_rules(loadout.rules, loadout.house_rules))
    assert read_library().house_rules(loadout.rules) == loadout.house_rules


def test_it_stays_behind_with_the_other_house_rules():
    before = campaign_of("Ann", house_rules=ODD)
    after = switch_rules(before, ruleset("rigid-soft"))
    assert after.house_rules.changed() == []
    assert left_behind(before, after, DEFAULT_UNITS) == (
        "Where hits land 75% chest, 25% head (house rules)"
    )


def test_it_is_put_in_words_where_two_groups_differ_and_on_a_sheet():
    usual, odd = wearing(), wearing(house_rules=ODD)
    chest = wearing(house_rules={"hit_spread": {"chest": 7}})
    assert house_rule_differences(chest.house_rules, usual.house_rules, DEFAULT_UNITS) == [
        f"Where hits land is always the chest here and {USUAL} for them."
    ]
    assert f"Where hits land: {USUAL};" in house_rules(usual, DEFAULT_UNITS)
    assert "Where hits land: 75% chest, 25% head (changed);" in house_rules(odd, DEFAULT_UNITS)
