"""Named outfits, and what a character owns."""

import pytest

from armorgui.core import edits
from armorgui.core.campaign import outfits
from armorgui.core.campaign.edits import remove_homebrew
from armorgui.core.campaign.exporting import for_export
from armorgui.core.errors import InputError
from tests.making import campaign_of, document, member, wearing

VEST = "silk-vest-10"
CAPE = {"items": [{"id": "cape", "name": "Cape", "slot": "coat"}]}


def outfit(name, *items, **fields):
    return {"name": name, "layers": document(*items)["layers"], **fields}


def worn(loadout):
    return [layer.item + " wet" * layer.wet for layer in loadout.layers]


def three(*street):
    spare = [outfit("Ball", "shirt"), outfit("Travel", "shirt", VEST)]
    return wearing(*street, character={"worn_outfit": {"name": "Street"}, "outfits": spare})


def test_switching_changes_the_layers_and_keeps_the_order():
    start = three("cuirass")
    travel = outfits.switch(start, 2)
    assert (worn(travel), outfits.worn_title(travel)) == (["shirt", VEST], "Travel")
    assert outfits.titles(travel) == ["Street", "Ball", "Travel"]
    assert outfits.switch(travel, 0) == start


def test_a_wet_vest_stays_wet_by_way_of_an_outfit_without_it():
    ball = outfits.switch(three(f"{VEST} wet"), 1)
    assert worn(outfits.switch(ball, 2)) == ["shirt", f"{VEST} wet"]
    assert worn(outfits.switch(ball, 0)) == [f"{VEST} wet"]


def test_a_vest_that_is_dried_is_dry_in_every_outfit():
    dried = edits.set_wet(outfits.switch(three(f"{VEST} wet"), 2), [1], False)
    assert worn(outfits.switch(dried, 0)) == [VEST]


def test_switching_soaks_only_as_many_vests_as_were_wet():
    loadout = wearing(f"{VEST} wet", character={"outfits": [outfit("Two", VEST, f"{VEST} wet")]})
    assert worn(outfits.switch(loadout, 1)) == [VEST, f"{VEST} wet"]


@pytest.mark.parametrize(
    ("wearing_now", "removed", "left", "then"),
    [(0, 0, "Ball Travel", "Ball"), (2, 2, "Street Ball", "Ball"), (2, 0, "Ball Travel", "Travel")],
)
def test_removing(wearing_now, removed, left, then):
    after = outfits.remove(outfits.switch(three(), wearing_now), removed)
    assert (outfits.titles(after), outfits.worn_title(after)) == (left.split(), then)


def test_the_last_outfit_stays_and_a_fourteenth_is_refused():
    loadout = wearing()
    assert outfits.worn_title(loadout) == ""
    with pytest.raises(InputError, match="last outfit"):
        outfits.remove(loadout, 0)
    for _ in range(12):
        loadout = outfits.add_and_wear(loadout, ())
    assert outfits.titles(loadout) == [f"Outfit {n}" for n in range(1, 14)]
    with pytest.raises(InputError, match="at most 13"):
        outfits.add(loadout, ())


def test_a_foes_outfit_is_private_again_after_it_was_worn():
    loadout = wearing(character={"outfits": [outfit("Crake", "cuirass", private=True)]})
    disguised = outfits.switch(loadout, 1)
    assert "Crake" not in repr(disguised.character.without_private_parts())
    assert outfits.switch(disguised, 0) == loadout


def test_an_export_drops_a_secret_outfit_and_keeps_the_worn_one_in_its_place():
    spare = [outfit("Cloaked", "cape"), outfit("Ball"), outfit("Travel")]
    ada = member("Ada", outfits=spare, worn_outfit={"name": "Street", "position": 2})
    campaign = campaign_of(ada, custom=CAPE)
    assert outfits.titles(for_export(campaign, campaign.who())) == ["Ball", "Street", "Travel"]


def test_an_owned_secret_goes_with_its_owner_until_it_is_deleted():
    campaign = campaign_of(member("Ada", owns=["cape", VEST]), "Bo", custom=CAPE)
    assert for_export(campaign, campaign.who("Ada")).custom.ids == {"cape"}
    assert not for_export(campaign, campaign.who("Bo")).custom.ids
    assert remove_homebrew(campaign, "cape").who("Ada").character.owns == (VEST,)


def test_owning_what_is_worn_counts_each_vest_and_no_clothes():
    loadout = wearing("shirt", VEST, VEST, character={"owns": ["cuirass", VEST]})
    assert edits.own_what_is_worn(loadout).character.owns == ("cuirass", VEST, VEST)


def test_an_unknown_owned_piece_is_named_with_its_place():
    with pytest.raises(InputError, match=r"character.owns\[1\].*cuiras"):
        wearing(character={"owns": [VEST, "cuiras"]})
