"""Updating a character from the file that their player sends back."""

import random
from dataclasses import replace

import pytest

from armorgui.core import edits
from armorgui.core.campaign import fight, outfits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.character import LastAttack, Outfit
from armorgui.core.campaign.edits import own_note
from armorgui.core.campaign.exporting import for_export
from armorgui.core.campaign.joining import Keep, clashes
from armorgui.core.campaign.updating import namesake, update
from armorgui.core.gear.outfit import Layer
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from armorgui.text.updates import changes, kept
from tests.making import campaign_of, member, view, wearing
from tests.rules.homebrew import SYSTEMS, campaigns

GIFT = {"id": "gift", "name": "Gift vest", "slot": "vest", "vest_dice": "2d6", "note": "Cursed."}
HOARD = {"id": "hoard", "name": "Hoard plate", "slot": "plate"}


def outfit(name, *items, **fields):
    return {"name": name, "layers": [{"item": item} for item in items], **fields}


def hale(*items, **character):
    spare = [outfit("Heist", "hoard"), outfit("Ball", "shirt"), outfit("Crake", private=True)]
    character = {"worn_outfit": {"name": "Street"}, "outfits": spare} | character
    return campaign_of(
        "Ada",
        member("Hale", *(items or ("shirt", "gift")), **character),
        "Bo",
        version=2,
        custom={"items": [GIFT, HOARD]},
    )


def sent(campaign, name="Hale"):
    return parse_loadout(loadout_bytes(for_export(campaign, campaign.who(name))))


def updated(campaign, loadout, *choices):
    home = Campaign.of(loadout)
    return update(campaign, campaign.who(loadout.name), home, home.who(), *choices)


def listed(campaign, loadout):
    after = updated(campaign, loadout)
    return dict(changes(campaign, after, campaign.who(loadout.name), DEFAULT_UNITS))


def test_the_file_gives_the_stats_and_the_campaign_keeps_what_has_happened():
    campaign = hale(note="Owes Crake.", tailor={"max_cost_usd": 5}, last_attack={"weapon": "club"})
    theirs = edits.set_character(sent(campaign), hit_points=24, wounds=1, note="Mine.", level=2)
    theirs = edits.rename(edits.set_tailor(theirs, max_cost_usd=900), "HALE")
    for line in (fight.damage(5), fight.damage(2, lethal=False)):
        campaign = fight.record(campaign, line, [campaign.who("Hale")])
    campaign = campaign.with_member(before := replace(campaign.who("Hale"), away=True))
    after = updated(campaign, theirs)
    now = after.members[1]
    assert (now.name, now.away, now.log_id, after.log) == ("Hale", True, 1, campaign.log)
    assert now.character == before.character.but(hit_points=24, level=2)
    assert now.character.last_attack == LastAttack(weapon="club")
    assert now.character.hit_points_left == 17
    assert kept(campaign, before) == (
        "An update keeps 5 wounds, 2 bruises, the side and the place in the roster, the log, "
        "your note, "
        "your secrets and the unseen outfits “Heist” and “Crake”."
    )


@pytest.mark.parametrize(
    ("keep", "worn", "dice"),
    [
        (Keep.OURS, "gift", "2d6"),
        (Keep.THEIRS, "gift", "3d6"),
        (Keep.BOTH, "gift-vest-hale", "3d6"),
    ],
)
def test_a_secret_that_comes_back_changed_is_still_secret_and_has_its_note(keep, worn, dice):
    theirs = sent(campaign := hale())
    assert theirs.piece("gift").note == ""
    theirs = edits.carry(theirs, [theirs.piece("gift").but(vest_dice="3d6", note="Lucky.")])
    after = updated(campaign, theirs, keep)
    vest = view(after, "Hale").outfit[1].piece
    assert (vest.id, str(vest.vest_dice), after.secrets) == (worn, dice, {"gift", "hoard", worn})
    assert after.custom.pieces["gift"].note == "Cursed."


def test_the_campaign_says_what_is_wet():
    dry, wet = hale(), hale("shirt", "gift wet")
    assert (updated(wet, sent(dry)), updated(dry, sent(wet))) == (wet, dry)
    theirs = outfits.switch(sent(dry), 1)
    theirs = edits.put_on(theirs, theirs.piece("gift"))
    assert [each.name for each in view(updated(wet, theirs), "Hale").outfit] == [
        "Shirt",
        "Gift vest (wet)",
    ]


def test_outfits_that_the_player_never_saw_stay_whatever_becomes_of_the_rest():
    theirs = sent(campaign := hale())
    assert outfits.titles(theirs) == ["Street", "Ball"]
    for edited, titles, words in (
        (outfits.rename(theirs, 1, "Gala"), "Street Heist Gala Crake", "Renames “Ball” to “Gala”."),
        (outfits.remove(theirs, 1), "Street Heist Crake", "Removes “Ball”."),
        (
            outfits.add(theirs, (), "Heist"),
            "Street Heist Ball Crake Heist",
            "Adds “Heist”: nothing.",
        ),
    ):
        assert outfits.titles(view(updated(campaign, edited), "Hale")) == titles.split()
        assert listed(campaign, edited) == {"Outfits": words}


def test_a_private_outfit_that_went_out_nameless_gets_its_name_back_when_taken_off():
    campaign = hale(worn_outfit={"name": "Vil", "private": True})
    after = view(updated(campaign, outfits.switch(sent(campaign), 1)), "Hale")
    first = after.character.outfits[0]
    assert (first.name, first.private, outfits.worn_title(after)) == ("Vil", True, "Ball")


def test_what_comes_for_a_foe_is_secret_and_for_a_player_known():
    campaign = campaign_of("Ada", member("Vil", side="foes"))
    for name, secrets in (("Ada", set()), ("Vil", {"hoard"})):
        theirs = wearing("hoard", name=name, custom={"items": [HOARD]})
        assert updated(campaign, theirs).secrets == secrets


def test_a_name_means_one_of_the_party_before_a_foe_and_never_the_nameless():
    campaign = campaign_of(member("Ada", side="foes"), "ADA", "ada", "")
    found = [namesake(campaign, name) for name in ("Ada", "ada", "Bo", "Unnamed character")]
    assert [each and each.name for each in found] == ["ADA", "ada", None, None]


def test_each_kind_of_change_is_put_in_the_players_words():
    campaign = campaign_of(member("Ada", "shirt", weapons=["knife"], owns=["mesh-mail"]), version=2)
    character = {
        "dexterity": 14,
        "attack_bonus": 2,
        "calling": "Spy",
        "weapons": ["saber"],
        "owns": ["gift"],
        "appearance": {"hair": "bun", "hat": "none"},
    }
    theirs = wearing("shirt", "gift", name="Ada", character=character, custom={"items": [GIFT]})
    said = listed(campaign, theirs)
    assert said.pop("Homebrew").startswith("Adds Gift vest (")
    assert said == {
        "Dexterity": "10 → 14",
        "Calling": "not set → Spy",
        "Attack bonus": "+0 → +2",
        "Armor Class": "10 → 12",
        "Weapons": "Now carries Saber. No longer carries Knife.",
        "Worn": "Now wears Gift vest.",
        "Owned": "Now owns Gift vest. No longer owns Mesh mail.",
        "Look": "Changes the hair and hat.",
    }


def with_random_outfits(rng, campaign):
    """Few names and few pieces, so that outfits are often alike."""
    pieces = rng.sample(sorted(campaign.custom.pieces), 3)
    for each in campaign.members:
        every = [
            Outfit(
                name=rng.choice(["", "Street", "Ball"]),
                layers=[
                    Layer(item=id_, wet=rng.random() < 0.3)
                    for id_ in rng.sample(pieces, rng.randint(0, 2))
                ],
                private=rng.random() < 0.3,
            )
            for _ in range(rng.randint(1, 6))
        ]
        loadout = outfits.with_outfits(campaign.loadout(each), every, rng.randrange(len(every)))
        campaign = campaign.with_loadout(each, loadout)
    return campaign


def played_with(rng, loadout):
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(loadout.character.outfits) + 1)
        piece = rng.choice(list(loadout.gear.pieces.values()))
        own = rng.choice(loadout.custom.entries or [piece])
        loadout = rng.choice(
            [
                outfits.switch(loadout, place),
                outfits.rename(loadout, place, "Ball"),
                outfits.remove(loadout, place) if loadout.character.outfits else loadout,
                outfits.add(loadout, loadout.layers),
                edits.put_on(loadout, piece),
                edits.take_off(loadout, [0]),
                edits.set_owned(loadout, piece, 1),
                edits.carry(loadout, [own.but(name="Mine", note="My own.")]),
            ]
        )
    return loadout


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_export_changes_nothing_and_no_edit_of_it_loses_what_is_private(system):
    rng = random.Random(system)
    for campaign in (*campaigns(system), *(with_random_outfits(rng, c) for c in campaigns(system))):
        for each in campaign.members:
            home = Campaign.of(theirs := sent(campaign, each.name))
            assert (clashes(campaign, home, home.who()), listed(campaign, theirs)) == ([], {})
            assert updated(campaign, theirs, rng.choice(list(Keep))) == campaign

            edited = played_with(rng, theirs)
            assert bool(listed(campaign, edited)) == (updated(campaign, edited) != campaign)
            after = updated(campaign, edited, rng.choice(list(Keep)))
            assert after.secrets >= campaign.secrets & after.custom.ids
            assert after.private_notes >= campaign.private_notes & after.custom.ids
            for id_ in campaign.custom.ids:
                assert own_note(campaign, id_) in ("", own_note(after, id_))
            now = view(after, each.name)
            assert (now.character.note, now.character.tailor) == (
                each.character.note,
                each.character.tailor,
            )
            private = {o.name for o in outfits.all_outfits(now) if o.private}
            assert private >= {o.name for o in each.character.outfits if o.private}
        assert parse_campaign(campaign_bytes(after)) == after
