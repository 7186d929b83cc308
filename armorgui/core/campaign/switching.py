"""Taking a campaign from one rule system to another."""

from dataclasses import replace

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import without_dangling_ids
from armorgui.core.gear.entries import Gear
from armorgui.core.ruleset.parts import Rules


def switch_rules(campaign: Campaign, rules: Rules) -> Campaign:
    """The same characters, with the pieces, weapons and threats that exist under other rules."""
    if rules is campaign.rules:
        return campaign
    plain = campaign.with_custom(Gear())
    return without_dangling_ids(replace(plain, rules=rules, house_rules=rules.house_rules_model()))
