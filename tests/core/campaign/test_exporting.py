from csv import DictReader
from dataclasses import replace

import pytest

from armorgui.analysis.threats import threat_grid
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import for_export, held_back_from, ticked_homebrew
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.loadout_file import parse_loadout
from armorgui.rules import ruleset
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.markdown import markdown
from armorgui.sheets.spreadsheet import threats_csv
from armorgui.sheets.summary import check_document, export_bytes
from tests.making import campaign_of, member, view
from tests.rules.homebrew import SYSTEMS, campaigns
from tests.sheets.samples import gun

GUNS = {
    "weapons": [
        gun(id_, note="Noted.", secret=False) for id_ in ("ticked", "carried", "knife", "spare")
    ]
}


def sent(campaign, who, held_back=()):
    return parse_loadout(export_bytes(Campaign.of(for_export(campaign, who, held_back))))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_character_gives_the_same_figures_in_the_campaign_and_exported(system):
    compared = 0
    for campaign in campaigns(system):
        campaign = campaign.with_marks(dict.fromkeys(campaign.custom.ids, False))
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


def test_only_what_is_worn_or_carried_and_marked_known_keeps_its_note():
    campaign = campaign_of(
        member("Pell", weapons=["carried"]), custom=GUNS, threats=["carried", "ticked", "club"]
    )
    assert [each.id for each in ticked_homebrew(campaign, campaign.who())] == ["ticked"]
    notes = {each.id: each.note for each in sent(campaign, campaign.who()).custom.entries}
    assert notes == {"carried": "Noted.", "ticked": ""}
    secret = campaign.with_marks({"carried": True})
    assert sent(secret, secret.who()).weapon("carried").note == ""


@pytest.mark.parametrize(("mark", "goes"), [({}, False), ({"secret": False}, True)])
def test_a_change_to_a_built_in_entry_is_known_but_its_note_waits_for_a_mark(mark, goes):
    custom = {"weapons": [gun("knife", note="Cursed.", **mark), gun("club", **mark)]}
    campaign = campaign_of(member("Pell", weapons=["knife"]), custom=custom, threats=["club"])
    for each in (campaign, parse_campaign(campaign_bytes(campaign))):
        loadout = sent(each, each.who())
        assert (loadout.custom.ids, loadout.threats) == ({"knife", "club"}, ("club",))
        assert (loadout.weapon("knife").note == "Cursed.") == goes


def test_an_outfit_goes_unless_it_needs_a_secret_that_may_not_or_is_a_foes():
    def outfit(name, item):
        return {"name": name, "layers": [{"item": item}]}

    marks = {"worn": True, "hidden": True, "known": False}
    items = [{"id": i, "name": i, "slot": "coat", "secret": mark} for i, mark in marks.items()]
    outfits = [*(outfit(id_.title(), id_) for id_ in marks), outfit("CRAKE", "cuirass")]
    pell, crake = member("Pell", "worn", outfits=outfits), member("Crake", side="foes")
    campaign = campaign_of(pell, crake, custom={"items": items})
    loadout = sent(campaign, pell := campaign.who("Pell"))
    assert [each.name for each in loadout.character.outfits] == ["Worn", "Known"]
    assert loadout.custom.ids == {"worn", "known"}
    held = held_back_from(campaign, [(pell, for_export(campaign, pell))], with_outfits=True)
    assert ([each.id for each in held.entries], held.outfits) == (["hidden"], ("Hidden", "CRAKE"))


def test_what_is_held_back_is_no_threat_but_what_is_carried_goes_anyway():
    threats = ["carried", "ticked", "knife", "club"]
    campaign = campaign_of(member("Pell", weapons=["carried"]), custom=GUNS, threats=threats)
    loadout = sent(campaign, campaign.who(), held_back=threats)
    assert (loadout.threats, list(loadout.custom.weapons)) == (("carried", "club"), ["carried"])


def test_a_grid_skips_a_built_in_weapon_whose_true_figures_stayed_behind():
    campaign = campaign_of(member("Pell"), custom=GUNS, threats=["ticked"])
    grid = threats_csv(for_export(campaign, campaign.who()), None, DEFAULT_UNITS)
    ids = {row["Id"] for row in DictReader(grid.decode("utf-8-sig").splitlines())}
    assert ids == {*campaign.rules.catalog.gear.weapons, "ticked"} - {"knife"}


@pytest.mark.parametrize(
    ("mark", "threats", "held_back", "dice"),
    [
        ({}, [], [], ["4d10"]),
        ({}, [], ["32-long"], []),
        ({"secret": True}, [], [], []),
        ({}, ["ray"], [], []),
    ],
)
def test_the_default_weapon_has_its_true_card_or_none(mark, threats, held_back, dice):
    custom = {"weapons": [gun("32-long", "4d10", name=".32 Long", **mark), gun("ray")]}
    campaign = campaign_of("Pell", custom=custom, threats=threats)
    sheet = markdown(for_export(campaign, campaign.who(), held_back), DEFAULT_UNITS)
    assert [each for each in ("4d10", "1d6+3") if each in sheet.replace("\\", "")] == dice
    assert ("Look-up card" in sheet.replace("\\", "")) == bool(dice)


def test_with_nothing_ticked_the_default_weapon_counts_as_ticked_and_stays_the_default():
    campaign = campaign_of(member("Pell", weapons=["carried"]), custom=GUNS)
    assert ticked_homebrew(campaign, campaign.who()) == []
    built_in = frozenset(ruleset("victorian").catalog.gear.weapons)
    campaign = replace(campaign, left_out=built_in)
    assert [each.id for each in ticked_homebrew(campaign, campaign.who())] == ["ticked"]
    assert sent(campaign, campaign.who()).default_weapon == view(campaign).default_weapon
