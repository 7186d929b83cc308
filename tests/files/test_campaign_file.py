import codecs
import json
from dataclasses import replace

import pytest

from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.edits import add_member
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Gear
from armorgui.files.campaign_file import (
    campaign_bytes,
    parse_campaign,
    read_campaign,
    write_campaign,
)
from armorgui.files.loadout_file import parse_loadout
from armorgui.files.pack_file import parse_pack
from tests.making import campaign_document, campaign_of, document, member, view
from tests.rules.homebrew import SYSTEMS, campaigns

LIMEHOUSE = """{
  "format": "armorgui-campaign",
  "version": 1,
  "name": "The Limehouse Affair",
  "ruleset": "victorian",
  "house_rules": {"critical_multiplier": 3},
  "custom": {"items": [], "weapons": []},
  "threats": ["32-long", "knife"],
  "characters": [
    {"name": "Major Pell", "side": "party",
     "character": {"body": "man", "dexterity": 12, "hit_points": 24, "attack_bonus": 4,
                   "weapons": ["455-webley"]},
     "layers": [{"item": "shirt"}, {"item": "everyday-clothes"}]},
    {"name": "Mr. Crake", "side": "foes", "layers": [{"item": "shirt"}, {"item": "cuirass"}]}
  ]
}"""
MB = 2**20


def encoded(content):
    return json.dumps(content).encode()


def test_a_campaign_as_someone_writes_it_opens():
    campaign = parse_campaign(LIMEHOUSE.encode())
    pell, crake = campaign.members
    assert (campaign.name, campaign.threats) == ("The Limehouse Affair", ("32-long", "knife"))
    assert (pell.name, pell.side, crake.name, crake.side) == (
        "Major Pell",
        "party",
        "Mr. Crake",
        "foes",
    )
    who = pell.character
    assert (who.body, who.dexterity, who.hit_points, who.attack_bonus) == ("man", 12, 24, 4)
    assert (who.weapons, crake.character.body) == (("455-webley",), None)
    assert view(campaign, "Mr. Crake").cost_usd == 1050
    assert view(campaign, "Mr. Crake").house_rules.critical_multiplier == 3


def test_the_least_is_a_name_and_layers_and_it_stays_a_campaign():
    campaign = campaign_of({"name": "Pell", "layers": []})
    assert (campaign.rules.id, campaign.who().side) == ("victorian", "party")
    assert json.loads(campaign_bytes(campaign))["format"] == "armorgui-campaign"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_save_opens_equal_and_saves_to_the_same_bytes(system):
    for campaign in campaigns(system):
        opened = parse_campaign(data := campaign_bytes(campaign))
        assert (opened, campaign_bytes(opened)) == (campaign, data)


def test_a_campaign_opens_as_people_and_windows_write_it():
    typed = {
        "Characters": [
            {
                "NAME": " Pell ",
                "Side": "Foes ",
                "Character": {"Body": "MAN", "weapons": ["Knife"], "character_class": "Hardy"},
                "layers": [{"item": "Shirt"}],
            }
        ],
        "Setting": {"Left_Out": [" BOW"]},
        "version": "1",
        "Format": "ArmorGUI-Campaign",
    }
    text = json.dumps(typed, indent="\t").replace("\n", "\r\n")
    pell = member(
        "Pell", "shirt", side="foes", body="man", weapons=["knife"], character_class="hardy"
    )
    for data in (codecs.BOM_UTF8 + text.encode(), text.encode("utf-16")):
        assert parse_campaign(data) == campaign_of(pell, setting={"left_out": ["bow"]})


@pytest.mark.parametrize("content", [document(), campaign_document(member("A"))], ids=range(2))
def test_a_schema_key_changes_nothing_and_is_saved_again(content):
    campaign = parse_campaign(encoded({"$schema": "../My.schema.json"} | content))
    assert replace(campaign, schema=None) == parse_campaign(encoded(content))
    assert json.loads(campaign_bytes(campaign))["$schema"] == "../My.schema.json"


def test_a_pack_and_a_loadout_read_as_one_take_a_schema_key_too():
    pack = {"format": "armorgui-pack", "version": 1, "rulesets": {}}
    for parse, content in ((parse_pack, pack), (parse_loadout, document("shirt"))):
        assert parse(encoded(content | {"$schema": "x"})) == parse(encoded(content))


def test_a_loadout_that_gains_a_character_is_saved_as_a_campaign_without_the_old_schema():
    alone = parse_campaign(encoded(document("shirt", name="Pell") | {"$schema": "loadout.json"}))
    opened = parse_campaign(campaign_bytes(add_member(alone, Member("Crake"))))
    assert opened == campaign_of(member("Pell", "shirt"), member("Crake"))


def test_200_characters_open_and_201_do_not():
    assert len(campaign_of(*[member("Thug")] * 200).members) == 200
    with pytest.raises(InputError, match=r"^characters: is past the limit of 200"):
        campaign_of(*[member("Thug")] * 201)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", ["{}{}", "{1}{0}"], ids=["format first", "format last"])
def test_a_campaign_opens_at_25_mb_and_not_past_it(padding, encoding, tmp_path):
    path, text = tmp_path / "big.json", json.dumps(campaign_document(member("A")))
    spaces = (25 * MB - len(text.encode(encoding))) // (2 if encoding == "utf-16" else 1)
    path.write_bytes(padding.format(text, " " * spaces).encode(encoding))
    assert path.stat().st_size == 25 * MB
    assert read_campaign(path) == campaign_of(member("A"))
    path.write_bytes(padding.format(text, " " * (spaces + 1)).encode(encoding))
    with pytest.raises(InputError, match=r"big\.json: it is past the limit of 25 MB"):
        read_campaign(path)


def test_a_campaign_that_has_grown_past_25_mb_is_saved_and_opens_again(tmp_path):
    # JSON takes six bytes for a control character.
    items = [{"id": str(n), "name": "A", "slot": "coat", "note": "\1" * 2000} for n in range(2200)]
    campaign, path = campaign_of(member("A")), tmp_path / "big.json"
    model = campaign.rules.piece_model
    campaign = replace(campaign, custom=Gear.of(model(**item) for item in items))
    write_campaign(path, campaign)
    assert path.stat().st_size > 25 * MB
    assert read_campaign(path) == campaign
