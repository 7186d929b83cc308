"""Victorian armor under other rules: it works, but is on offer only if it is worn or let in."""

import json

import pytest

from armorgui.core.campaign.edits import set_left_out, switch_rules
from armorgui.core.campaign.exporting import for_export
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from armorgui.rules import ruleset
from tests.making import campaign_of, member, view

VICTORIAN = ruleset("victorian")
CLOTHING = {"shirt", "everyday-clothes", "winter-coat"}


@pytest.fixture(params=["rigid-soft", "classic-fantasy"])
def campaign(request):
    return campaign_of("Ann", member("Bob", "mesh-mail"), ruleset=request.param)


def victorian_on_offer(loadout):
    return loadout.offered.pieces.keys() & VICTORIAN.catalog.gear.pieces.keys()


def test_only_the_clothing_and_what_is_worn_are_on_offer(campaign):
    assert victorian_on_offer(view(campaign, "Ann")) == CLOTHING
    assert victorian_on_offer(view(campaign, "Bob")) == CLOTHING | {"mesh-mail"}


def test_what_is_let_in_is_saved_and_exported_and_can_be_left_out_again(campaign):
    opened = set_left_out(campaign, "cuirass", False)
    assert json.loads(campaign_bytes(opened))["setting"] == {"let_in": ["cuirass"]}
    exported = parse_loadout(loadout_bytes(for_export(opened, opened.who("Ann"))))
    for loadout in (view(parse_campaign(campaign_bytes(opened)), "Ann"), exported):
        assert victorian_on_offer(loadout) == CLOTHING | {"cuirass"}
    assert set_left_out(opened, "cuirass", True) == campaign


def test_it_stays_let_in_under_the_other_rules(campaign):
    opened = set_left_out(campaign, "cuirass", False)
    for other in map(ruleset, ("rigid-soft", "classic-fantasy", "victorian")):
        away = switch_rules(opened, other)
        assert "cuirass" in view(away, "Ann").offered.pieces


def test_a_piece_in_both_lists_is_left_out_until_it_is_let_in():
    both = {"left_out": ["cuirass"], "let_in": ["cuirass"]}
    campaign = campaign_of("Ann", ruleset="rigid-soft", setting=both)
    assert "cuirass" not in view(campaign).offered.pieces
    assert "cuirass" in view(set_left_out(campaign, "cuirass", False)).offered.pieces


def test_an_unknown_id_is_refused_with_its_place():
    with pytest.raises(InputError, match=r'setting\.let_in\[0\]: .*did you mean "cuirass"'):
        campaign_of("Ann", ruleset="rigid-soft", setting={"let_in": ["cuiras"]})
