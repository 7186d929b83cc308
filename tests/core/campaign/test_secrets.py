"""How homebrew comes to be secret or known."""

import json
from dataclasses import replace

import pytest

from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.core.campaign import edits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.joining import Keep, join
from armorgui.core.campaign.library import differing_in_library
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.pack_file import pack_bytes, parse_pack
from tests.making import campaign_of, member, view, wearing
from tests.sheets.samples import gun

PLATE = {"id": "plate", "name": "Plate", "slot": "vest", "dr_hand": 30, "dr_pistol": 30}


def reopened(campaign):
    return parse_campaign(campaign_bytes(campaign))


def test_with_no_mark_the_users_own_entry_is_secret_and_a_changed_built_in_one_is_not():
    weapons = [gun("own"), gun("told", secret=False), gun("knife"), gun("club", secret=True)]
    campaign = campaign_of("Ada", custom={"weapons": weapons})
    assert campaign.secrets == {"own", "club"}
    written = json.loads(campaign_bytes(campaign))["custom"]["weapons"]
    assert [each.get("secret") for each in written] == [True, False, None, True]
    assert reopened(campaign) == campaign


def test_a_loadout_and_a_pack_ignore_the_mark_and_never_write_it():
    custom = {"weapons": [gun("own", secret=True)]}
    alone = Campaign.of(wearing(custom=custom))
    pack = {"format": "armorgui-pack", "version": 1, "rulesets": {"victorian": custom}}
    written = campaign_bytes(alone) + pack_bytes(parse_pack(json.dumps(pack).encode()))
    assert (alone.is_loadout, written.count(b'"id": "own"'), b"secret" in written) == (
        True,
        2,
        False,
    )


def test_a_mark_that_is_neither_true_nor_false_is_refused_with_its_place():
    with pytest.raises(InputError, match=r"custom.weapons\[1\].secret: must be true or false"):
        campaign_of("Ada", custom={"weapons": [gun("a"), gun("b", secret="maybe")]})


def test_a_loadout_that_grows_keeps_its_homebrew_known_and_what_is_made_then_is_secret():
    grown = edits.add_member(Campaign.of(wearing(custom={"weapons": [gun("old")]})), Member("Bo"))
    grown = edits.set_homebrew(grown, [grown.custom.weapons["old"].but(id="new")])
    assert reopened(grown).secrets == {"new"}
    assert not edits.remove_member(grown, grown.who("Bo")).is_loadout


def test_nothing_that_comes_in_unmarks_a_secret_or_replaces_its_note():
    campaign = campaign_of("Ada", custom={"weapons": [gun("ray", note="Cursed.")]})
    home = Campaign.of(
        wearing(
            character={"weapons": ["ray"]}, custom={"weapons": [gun("ray", "9d9", note="Mine.")]}
        )
    )
    theirs = home.custom.weapons["ray"]
    received = edits.receive_homebrew(campaign, [theirs, theirs.but(id="new")])
    for after in (received, join(campaign, home, home.who(), Keep.THEIRS)):
        assert (after.secrets, after.custom.weapons["ray"]) == ({"ray"}, theirs.but(note="Cursed."))
    assert differing_in_library(received, Pack().with_entries(campaign.rules, [theirs])) == []
    assert edits.receive_homebrew(campaign, [theirs.but(id="new")], secret=True).secrets == {
        "ray",
        "new",
    }


def test_what_joins_with_a_foe_is_secret_unless_the_campaign_had_it():
    campaign = campaign_of("Ada", custom={"weapons": [gun("had", secret=False)]})
    custom = {"items": [PLATE], "weapons": [gun("had")]}
    home = Campaign.of(
        wearing("plate", name="Crake", character={"weapons": ["had"]}, custom=custom)
    )
    joined = join(campaign, home, home.who())
    assert joined.secrets == set()
    assert edits.set_side(joined, joined.who("Crake"), Side.FOES).secrets == {"plate"}
    assert join(campaign, home, replace(home.who(), side=Side.FOES)).secrets == {"plate"}


def test_the_tailor_buys_no_secret_for_the_party():
    def is_suggested(campaign, name):
        loadout = view(campaign, name)
        ranking = suggest(loadout, Constraints.of(loadout, 1000)).ranking
        return any(layer.item == "plate" for each in ranking for layer in each.loadout.layers)

    party = "Ada", member("Bo", owns=["plate"]), member("Cy", "plate")
    custom = {"items": [PLATE | {"cost_usd": 5}]}
    campaign = campaign_of(*party, member("Crake", side="foes"), custom=custom)
    names = "Ada", "Bo", "Cy", "Crake"
    assert [name for name in names if is_suggested(campaign, name)] == ["Bo", "Crake"]
    assert is_suggested(campaign.with_marks({"plate": False}), "Ada")
