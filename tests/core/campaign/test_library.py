from dataclasses import replace

import pytest

from armorgui.core import edits
from armorgui.core.campaign import outfits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import set_homebrew
from armorgui.core.campaign.library import differing_in_library, drop_unused_copies, with_library
from armorgui.core.campaign.pack import Pack
from armorgui.rules import ruleset
from tests.making import campaign_of, member, view, wearing

RULES = ruleset("victorian")
VEST, KNIFE = RULES.catalog.gear.pieces["silk-vest-10"], RULES.catalog.gear.weapons["knife"]
OWN, OLD_OWN = VEST.but(id="own", cost_usd=7), VEST.but(id="own", cost_usd=6)
CHEAP_VEST, LONG_KNIFE = VEST.but(cost_usd=1), KNIFE.but(damage="1d8")
LIBRARY = Pack().with_entries(RULES, [OWN, CHEAP_VEST, LONG_KNIFE])


def on_offer(campaign):
    return with_library(campaign, campaign.members[0], LIBRARY)


def test_the_librarys_homebrew_and_overrides_are_on_offer():
    loadout = on_offer(campaign_of(member("Pell", "shirt")))
    assert (loadout.piece("own"), loadout.piece(VEST.id)) == (OWN, CHEAP_VEST)
    assert loadout.weapon("knife") == LONG_KNIFE


@pytest.mark.parametrize(
    ("other", "threats"),
    [
        (member("Crake", VEST.id), ["knife"]),
        (member("Crake", weapons=["knife"], tailor={"keep": [VEST.id]}), []),
        (member("Crake", pins=[{"name": "A", "layers": [{"item": VEST.id}]}]), ["knife"]),
    ],
    ids=["worn and ticked", "carried and kept", "pinned"],
)
def test_what_the_campaign_has_or_anyone_uses_keeps_the_campaigns_figures(other, threats):
    loadout = on_offer(set_homebrew(campaign_of(member("Pell"), other, threats=threats), [OLD_OWN]))
    assert (loadout.piece("own"), loadout.piece(VEST.id)) == (OLD_OWN, VEST)
    assert loadout.weapon("knife") == KNIFE


def test_another_systems_homebrew_is_not_on_offer():
    campaign = campaign_of(member("Pell", VEST.id), ruleset="rigid-soft")
    assert (on_offer(campaign), differing_in_library(campaign, LIBRARY)) == (view(campaign), [])


def test_differing_versions_are_named_once_and_taking_them_ends_the_difference():
    campaign = campaign_of(member("Pell", VEST.id), member("Crake", VEST.id), threats=["knife"])
    campaign = set_homebrew(campaign, [OLD_OWN])
    differing = differing_in_library(campaign, LIBRARY)
    assert differing == [LONG_KNIFE, CHEAP_VEST, OWN]
    assert differing_in_library(set_homebrew(campaign, differing), LIBRARY) == []
    assert differing_in_library(campaign_of(member("Pell", "shirt")), LIBRARY) == []


@pytest.mark.parametrize(
    ("library", "worn", "pinned", "still_held"),
    [
        (LIBRARY, [OWN], False, ()),
        (LIBRARY, [OLD_OWN], False, (OLD_OWN,)),
        (Pack(), [OWN], False, (OWN,)),
        (LIBRARY, [OWN] * 2, False, (OWN,)),
        (LIBRARY, [OWN], True, (OWN,)),
    ],
    ids=["safe in the library", "differs from it", "the only copy", "still worn", "still pinned"],
)
def test_a_piece_taken_off_is_dropped_only_if_nothing_is_lost(library, worn, pinned, still_held):
    before = wearing()
    for piece in worn:
        before = edits.put_on(before, piece)
    if pinned:
        before = outfits.add(before, before.layers)
    after = Campaign.of(edits.take_off(before, [0]))
    assert drop_unused_copies(Campaign.of(before), after, library).custom.entries == still_held


def test_a_copy_that_was_never_in_use_is_not_dropped():
    before = set_homebrew(Campaign.of(wearing("shirt")), [OWN])
    after = before.with_member(replace(before.who(), layers=()))
    assert drop_unused_copies(before, after, LIBRARY) == after
