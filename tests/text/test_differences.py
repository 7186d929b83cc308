from armorgui.core.campaign.edits import switch_rules
from armorgui.core.campaign.joining import Clash
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.rules import RULESETS, ruleset
from armorgui.text.differences import entry_difference, house_rule_differences, left_behind
from tests.making import campaign_of, member

RULES = ruleset("victorian")


def test_a_clash_names_each_figure_that_differs_in_the_users_units_and_never_a_note():
    ours = RULES.catalog.gear.weapons["32-long"].but(range_increment_ft=30, note="Secret.")
    theirs = ours.but(damage="2d4", range_increment_ft=60, note="")
    assert entry_difference(Clash(ours, theirs), Units(distance="yards")) == (
        ".32 Long: Damage is 1d6+3 here and 2d4 for them; "
        "Range increment is 10 yd here and 20 yd for them."
    )


def test_any_two_entries_of_a_kind_differ_in_plain_words():
    for rules in RULESETS.values():
        for kind in (rules.catalog.gear.pieces, rules.catalog.gear.weapons):
            first, *others = kind.values()
            for other in others:
                text = entry_difference(Clash(first, other.but(id=first.id)), DEFAULT_UNITS)
                assert [raw for raw in ("None", "True", "False", "_", "<") if raw in text] == []


def test_only_the_house_rules_that_differ_are_named():
    ours = RULES.house_rules_model(critical_multiplier=3, point_blank_ft=10)
    assert house_rule_differences(ours, ours.but(critical_multiplier=4), DEFAULT_UNITS) == [
        "Critical multiplier is 3 here and 4 for them."
    ]


def test_a_change_of_rules_names_each_thing_that_it_leaves_behind():
    items = [{"id": id_, "name": id_.title(), "slot": "coat"} for id_ in ("cape", "cloak")]
    before = campaign_of(
        member("Pell", "shirt", "cape", weapons=["club", "saber"]),
        member("Crake", "cape", pins=[{"name": "A", "layers": [{"item": "cloak"}]}]),
        house_rules={"critical_multiplier": 3},
        custom={"items": items},
        threats=["32-long", "club"],
        setting={"left_out": ["bow", "hatchet"]},
    )
    assert left_behind(before, switch_rules(before, ruleset("rigid-soft")), DEFAULT_UNITS) == (
        "Cape (worn); Saber (carried); "
        "Cloak (owned, in another outfit or kept for the tailor); "
        ".32 Long (ticked threats); Hatchet (left out of the setting); "
        "Critical multiplier 3 (house rules); Cape and Cloak (homebrew)"
    )


def test_a_class_is_named_only_if_it_is_left_behind():
    for id_, told in (("wizard", "wizard (classes)"), ("hardy", "")):
        before = campaign_of(member("A", "shirt", character_class=id_), ruleset="rigid-soft")
        assert left_behind(before, switch_rules(before, RULES), DEFAULT_UNITS) == told
