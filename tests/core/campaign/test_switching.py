import pytest

from armorgui.core.campaign.edits import switch_rules
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.rules import RULESETS, ruleset
from armorgui.text.differences import left_behind
from tests.making import campaign_of, member
from tests.rules.homebrew import SYSTEMS, campaigns

VICTORIAN, RIGID = ruleset("victorian"), ruleset("rigid-soft")
SOFT_COAT = {"slot": "coat", "armor_value": 1, "material": "soft"}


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


def test_a_class_that_the_new_rules_lack_stays_behind_so_that_the_file_opens():
    before = campaign_of(
        member("A", character_class="wizard"),
        member("B", character_class="hardy"),
        ruleset="rigid-soft",
    )
    away = switch_rules(before, VICTORIAN)
    opened = parse_campaign(campaign_bytes(away))
    assert [each.character.character_class for each in opened.members] == [None, "hardy"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_campaign_switches_to_one_that_opens(system):
    for campaign in campaigns(system):
        for rules in RULESETS.values():
            away = switch_rules(campaign, rules)
            assert parse_campaign(campaign_bytes(away)) == away


@pytest.mark.parametrize(
    ("person", "shared"),
    [
        ({}, {}),
        ({"note": "Hers.", "tailor": {"max_cost_usd": 5, "leave_out": ["hide-coat"]}}, {}),
        ({"weapons": ["dagger"]}, {}),
        ({"character_class": "wizard"}, {}),
        ({"outfits": [pin("Spare", "hide-coat")]}, {}),
        ({"tailor": {"keep": ["hide-coat"]}}, {}),
        ({}, {"threats": ["dagger"]}),
        ({}, {"setting": {"left_out": ["dagger"]}}),
        ({}, {"setting": {"let_in": ["cuirass"]}}),
        ({}, {"house_rules": {"most_layers": 4}}),
        ({}, {"custom": {"items": [{"id": "cape", "name": "Cape", **SOFT_COAT}]}}),
    ],
)
def test_something_is_named_as_left_behind_just_when_a_round_trip_loses_it(person, shared):
    before = campaign_of(member("Ada", "shirt", **person), ruleset="rigid-soft", **shared)
    for rules in set(RULESETS.values()) - {RIGID}:
        away = switch_rules(before, rules)
        is_named = bool(left_behind(before, away, DEFAULT_UNITS))
        assert is_named == (switch_rules(away, RIGID) != before)
