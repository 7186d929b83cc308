from dataclasses import replace

import pytest

from armorgui.analysis.threats import threat_grid
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import for_export, for_threat_grid, ticked_homebrew
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.loadout_file import parse_loadout
from armorgui.rules import ruleset
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.summary import check_document, export_bytes
from tests.making import campaign_of, member, view
from tests.rules.homebrew import SYSTEMS, campaigns
from tests.sheets.samples import gun

GUNS = {"weapons": [gun(id_, note="Noted.") for id_ in ("ticked", "carried", "knife", "spare")]}


def sent(campaign, who, held_back=()):
    return parse_loadout(export_bytes(Campaign.of(for_export(campaign, who, held_back))))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_character_gives_the_same_figures_in_the_campaign_and_exported(system):
    compared = 0
    for campaign in campaigns(system):
        for who in campaign.members:
            here, there = campaign.loadout(who), sent(campaign, who)
            assert check_document(there) == check_document(here)
            if here.legal:
                weapons = [*here.threats_or_default, *who.character.weapons]
                situation = Attack(weapon=weapons[0], strength=2, attack_bonus=3)
                cells = [
                    [row.cells for row in threat_grid(each, situation, weapons).rows]
                    for each in (here, there)
                ]
                assert cells[0] == cells[1]
                compared += 1
        here, there = campaign.loadout(who), sent(campaign, who)
        assert character_sheet(there, DEFAULT_UNITS) == character_sheet(here, DEFAULT_UNITS)
    assert compared > 20


def test_only_what_is_worn_or_carried_and_not_ticked_keeps_its_note():
    campaign = campaign_of(
        member("Pell", weapons=["carried"]), custom=GUNS, threats=["carried", "ticked", "club"]
    )
    assert [each.id for each in ticked_homebrew(campaign, campaign.who())] == ["ticked"]
    notes = {each.id: each.note for each in sent(campaign, campaign.who()).custom.entries}
    assert notes == {"carried": "", "ticked": ""}
    unticked = replace(campaign, threats=())
    assert sent(unticked, unticked.who()).weapon("carried").note == "Noted."


def test_what_is_held_back_is_no_threat_but_what_is_carried_goes_anyway():
    threats = ["carried", "ticked", "knife", "club"]
    campaign = campaign_of(member("Pell", weapons=["carried"]), custom=GUNS, threats=threats)
    loadout = sent(campaign, campaign.who(), held_back=threats)
    assert (loadout.threats, list(loadout.custom.weapons)) == (("carried", "club"), ["carried"])


def test_a_grid_skips_a_built_in_weapon_whose_true_figures_stayed_behind():
    campaign = campaign_of(member("Pell"), custom=GUNS, threats=["ticked"])
    offered = for_threat_grid(campaign, for_export(campaign, campaign.who())).offered.weapons
    assert set(offered) == {*campaign.rules.catalog.gear.weapons, "ticked"} - {"knife"}


def test_with_nothing_ticked_the_default_weapon_counts_as_ticked_and_stays_the_default():
    campaign = campaign_of(member("Pell", weapons=["carried"]), custom=GUNS)
    assert ticked_homebrew(campaign, campaign.who()) == []
    built_in = frozenset(ruleset("victorian").catalog.gear.weapons)
    campaign = replace(campaign, left_out=built_in)
    assert [each.id for each in ticked_homebrew(campaign, campaign.who())] == ["ticked"]
    assert sent(campaign, campaign.who()).default_weapon == view(campaign).default_weapon
