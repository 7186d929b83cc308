"""Files as each version of the format wrote them. Never edit one: every release must open it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from armorgui.analysis.attackers import Attackers
from armorgui.core import edits
from armorgui.core.campaign import outfits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.character import Character, TailorWishes
from armorgui.core.campaign.library import with_library
from armorgui.core.gear.outfit import Layer
from armorgui.core.log.present import present
from armorgui.files import campaign_file, loadout_file, pack_file
from armorgui.files.campaign_file import campaign_bytes, parse_campaign, read_campaign
from armorgui.files.loadout_file import read_loadout
from armorgui.files.pack_file import read_pack
from armorgui.rules import ruleset
from tests.making import view
from tests.rules.asking import result

VERSIONS = Path(__file__).parent / "versions"


def test_the_current_versions_have_their_frozen_files():
    assert (VERSIONS / f"loadout-{loadout_file.VERSION}-victorian.json").exists()
    assert (VERSIONS / f"campaign-{campaign_file.VERSION}.json").exists()
    assert (VERSIONS / f"pack-{pack_file.VERSION}.json").exists()


def test_a_victorian_loadout_of_version_1_gives_the_same_figures():
    loadout = read_loadout(VERSIONS / "loadout-1-victorian.json")
    assert (loadout.name, loadout.threats) == ("Żegleń £20 <b>&", ("bulldog", "32-long", "kukri"))
    assert (loadout.character.wounds, loadout.character.hit_points_left) == (4, 12)
    assert (loadout.weight_lb, loadout.cost_usd, loadout.problems) == (13.5, 345.5, ())
    assert loadout.rules.figures(loadout) == {
        "dexterity_penalty": 8,
        "dexterity": 8,
        "armor_class": 10,
        "keeps_defense_bonus": False,
    }
    # 13, less 1 for the clothes, 2 halved for the jacket and 9 halved twice for the vest.
    assert result(loadout, "bulldog", 13, vest=9, range_ft=10) == 13
    assert result(loadout, "bulldog", 13, vest=9, range_ft=9) == 16
    assert result(loadout, "32-long", 9, vest=8) == "bruise"
    assert result(loadout, "coach-gun", 14, vest=4, facing="back") == 16
    assert result(loadout, "kukri", 11, critical=True) == 21
    assert result(loadout, "hex", 7) == 7


def test_a_rigid_and_soft_loadout_of_version_1_gives_the_same_figures():
    loadout = read_loadout(VERSIONS / "loadout-1-rigid-soft.json")
    assert (loadout.name, loadout.threats) == ("Courier", ("needler", "dagger"))
    assert (loadout.character.hit_points_left, loadout.weight_lb, loadout.cost_usd) == (
        9,
        5.5,
        2090,
    )
    assert result(loadout, "needler", 12) == "stopped"
    assert result(loadout, "needler", 12, facing="back") == 10
    assert result(loadout, "needler", 2, location="arms") == "buffeting"
    assert result(loadout, "dagger", 6) == 1


def test_a_fantasy_loadout_of_version_1_gives_the_same_figures():
    loadout = read_loadout(VERSIONS / "loadout-1-classic-fantasy.json")
    assert (loadout.name, loadout.threats) == ("Sir Oswin", ("awl", "falchion", "maul"))
    assert (loadout.character.hit_points_left, loadout.weight_lb, loadout.cost_usd) == (13, 24, 430)
    assert [result(loadout, "awl", roll) for roll in (3, 4)] == ["stopped", 2]
    assert result(loadout, "falchion", 8) == 5
    assert result(loadout, "maul", 8, location="head") == 12


@pytest.mark.parametrize(
    ("system", "piece", "weapon", "critical_damage"),
    [
        ("victorian", "silk-vest-30", "pepperbox", 18),
        ("rigid-soft", "felt", "pike", 9),
        ("classic-fantasy", "bone", "flail", 13),
    ],
)
def test_a_pack_of_version_1_gives_the_same_figures(system, piece, weapon, critical_damage):
    pack = read_pack(VERSIONS / "pack-1.json")
    rules = ruleset(system)
    new = replace(Campaign.of(rules.new_loadout()), house_rules=pack.house_rules(rules))
    stocked = with_library(new, new.who(), pack)
    loadout = edits.put_on(stocked, stocked.piece(piece))
    assert result(loadout, weapon, 10, vest=6, critical=True) == critical_damage


def worn(layers):
    return [(layer.item, layer.wet) for layer in layers]


def test_a_loadout_of_version_2_has_every_new_key():
    campaign = read_campaign(VERSIONS / "loadout-2-victorian.json")
    loadout, who = view(campaign), campaign.who().character
    assert (campaign.is_loadout, campaign.schema) == (True, "loadout.schema.json")
    assert (loadout.name, loadout.left_out) == ("Mrs. Żak", {"force-bolt", "mesh-mail"})
    assert (who.body, who.character_class, who.level) == ("woman", "worldly", 6)
    assert (who.strength, who.attack_bonus, who.weapons) == (-1, 4, ("bulldog", "knife"))
    assert who.note == "Owes Crake £20.\nHe knows."
    assert dict(who.tailor) == {
        "max_cost_usd": 612.5,
        "max_weight_lb": 20,
        "max_dex_penalty": 4,
        "unnoticed": False,
        "off_the_shelf": False,
        "keep": ("quilted-vest",),
        "leave_out": ("cuirass", "only-in-a-library"),
        "ranges": (),
        "attack_bonus": 0,
        "strength": 0,
    }
    assert [(pin.name, worn(pin.layers)) for pin in who.outfits] == [
        ("In the rain", [("shirt", False), ("quilted-vest", True)]),
        ("Bathing", []),
    ]
    # 10, +2 for Dexterity 14, +1 of adjustment and the Defense Bonus of +5.
    assert loadout.rules.figures(loadout)["armor_class"] == 18
    # 12, less 1 for the clothes and 5 for the vest, and half as much again for impaling.
    assert result(loadout, "bulldog", 12, vest=5) == 9


def test_a_campaign_of_version_1_has_every_key():
    campaign = read_campaign(VERSIONS / "campaign-1.json")
    assert (campaign.name, campaign.schema) == ("The Żegleń Affair", "campaign.schema.json")
    assert (campaign.rules.id, campaign.is_loadout) == ("victorian", False)
    assert (campaign.threats, campaign.left_out) == (("bulldog", "knife"), {"bow", "mesh-mail"})
    assert [(each.name, each.side) for each in campaign.members] == [
        ("Major Pell", "party"),
        ("Mr. Crake", "foes"),
        ("Boy", "party"),
    ]
    pell, crake, boy = map(campaign.loadout, campaign.members)
    assert pell.character.model_dump(
        mode="json", exclude={"owns", "worn_outfit", "appearance", "calling"}
    ) == {
        "dexterity": 12,
        "defensive_adjustment": 1,
        "defense_bonus": 5,
        "hit_points": 24,
        "wounds": 5,
        "bruises": 2,
        "body": "man",
        "character_class": "hardy",
        "level": 3,
        "strength": 2,
        "attack_bonus": 4,
        "weapons": ["455-webley", "saber"],
        "note": "Afraid of horses.",
        "tailor": {
            "max_cost_usd": 500,
            "max_weight_lb": 12.5,
            "max_dex_penalty": 0,
            "unnoticed": False,
            "off_the_shelf": False,
            "keep": ["quilted-vest"],
            "leave_out": ["cuirass"],
            "ranges": [],
            "attack_bonus": 0,
            "strength": 0,
        },
        "outfits": [
            {"name": "On parade", "layers": [dict(Layer(item="cuirass"))], "private": False}
        ],
        "last_attack": None,
    }
    assert worn(pell.layers) == [("shirt", False), ("quilted-vest", True), ("winter-coat", False)]
    assert (campaign.secrets, campaign.private_notes) == ({"quilted-vest", "bulldog"}, {"cuirass"})
    assert (crake.character.weapons, boy.character, boy.layers) == (("bulldog",), Character(), ())
    # Impaling adds half, rounded down, and this group's critical hits are tripled.
    assert result(boy, "bulldog", 7, critical=True) == 30
    # This campaign's cuirass stops 4, and has no back.
    assert [result(crake, "bulldog", 8, facing=side) for side in ("front", "back")] == [6, 12]


def test_a_loadout_of_version_3_has_outfits_and_no_secrets():
    campaign = read_campaign(VERSIONS / "loadout-3-victorian.json")
    (outfit,) = campaign.who().character.outfits
    assert (outfit.name, worn(outfit.layers)) == (
        "In the rain",
        [("shirt", False), ("silk-vest-10", True)],
    )
    assert (campaign.is_loadout, campaign.secrets) == (True, set())


def test_an_outfit_may_be_private():
    character = read_loadout(VERSIONS / "loadout-3-private-outfit.json").character
    assert (len(character.outfits), character.without_private_parts().outfits) == (1, ())


def test_a_character_may_own_pieces_and_name_the_worn_outfit():
    loadout = read_loadout(VERSIONS / "loadout-3-owns-and-worn-outfit.json")
    assert loadout.character.owns == ("silk-vest-10", "silk-vest-10", "cuirass")
    assert (outfits.titles(loadout), outfits.worn_title(loadout)) == (["Street", "Ball"], "Ball")


def test_a_character_may_have_a_look_and_a_layer_a_color_and_a_style():
    loadout = read_loadout(VERSIONS / "loadout-3-looks.json")
    assert loadout.character.calling == "Detective"
    face = "brown", "side-parting", "gray", "none", "top-hat"
    assert loadout.character.appearance.on("man") == face
    assert [(piece.name, piece.drawn_as, piece.color) for piece, _ in loadout.outfit] == [
        ("Tailcoat", "tailcoat", "black"),
        ("Cape", "winter-coat", "wine"),
    ]


def test_a_campaign_may_have_fights_rounds_and_letters():
    campaign = read_campaign(VERSIONS / "campaign-2-rounds.json")
    assert [(each.letter, each.away) for each in campaign.members] == [("C", False), ("A", True)]
    assert (present(campaign.log)[:2], campaign.log.lines[-1].left) == (("The gangway", 2), (6,))


def test_a_rifle_with_no_caliber_does_what_one_of_any_caliber_does():
    loadout = read_loadout(VERSIONS / "loadout-3-rifle-without-caliber.json")
    assert loadout.weapon("tom").caliber is None
    for caliber in (0.2, 1.5):
        sized = edits.carry(loadout, [loadout.weapon("tom").but(caliber=caliber)])
        assert result(sized, "tom", 16) == result(loadout, "tom", 16) > 0


def test_a_campaign_of_version_2_has_secrets_and_last_attacks():
    campaign = read_campaign(VERSIONS / "campaign-2.json")
    marks = {id_: campaign.mark(id_) for id_ in campaign.custom.ids}
    assert marks == {"gift": True, "cape": False, "cuirass": None, "cane": True}
    assert [each.name for each in campaign.who("Ada").character.outfits] == ["Ball"]
    assert dict(campaign.who("Sniper").character.last_attack) == {
        "weapon": "45-colt",
        "range_ft": 200,
        "facing": "back",
        "powder": "smokeless",
        "target": campaign.who("Ada").log_id,
    }


@pytest.mark.parametrize("kind", ["loadout-2", "campaign-1"])
def test_a_file_may_let_armor_in_and_limit_its_layers(kind):
    loadout = view(read_campaign(VERSIONS / f"{kind}-setting-and-bulk.json"))
    offered = [id_ in loadout.offered.pieces for id_ in ("cuirass", "silk-vest-10", "mesh-mail")]
    assert offered == [True, True, False]
    assert [problem.code for problem in loadout.problems] == ["bulky"]


def test_a_weapon_may_be_nonlethal_and_only_then_is_the_key_written():
    campaign = read_campaign(VERSIONS / "loadout-2-nonlethal.json")
    assert [result(view(campaign), id_, 5) for id_ in ("sap", "cosh")] == ["bruise", 4]
    weapons = json.loads(campaign_bytes(campaign))["custom"]["weapons"]
    assert ["nonlethal" in each for each in weapons] == [True, False]


@pytest.mark.parametrize("kind", ["loadout-2", "campaign-1"])
def test_where_hits_land_and_how_the_threats_attack_are_read(kind):
    loadout = view(read_campaign(VERSIONS / f"{kind}-spread-and-ranges.json"))
    assert loadout.house_rules.hit_spread.shares() == {"chest": 0.75, "head": 0.25}
    assert Attackers.of(loadout) == Attackers((("32-long", 45, None), ("club", None, None)), 3, -1)


def test_some_frozen_file_has_each_key_of_a_character():
    """A key that a file gains needs a frozen file of its own."""
    characters = [
        each["character"]
        for file in (json.loads(path.read_bytes()) for path in VERSIONS.glob("[lc]*.json"))
        for each in file.get("characters", [file])
        if "character" in each
    ]
    assert {key for each in characters for key in each} == {"pins", *Character.model_fields}
    wishes = {key for each in characters for key in each.get("tailor", ())}
    assert wishes == set(TailorWishes.model_fields)


@pytest.mark.parametrize("path", sorted(VERSIONS.glob("[lc]*.json")), ids=lambda path: path.name)
def test_a_frozen_file_is_saved_whole_as_the_newest_version_of_its_kind(path):
    campaign = read_campaign(path)
    saved = json.loads(data := campaign_bytes(campaign))
    newest = ("armorgui-loadout", 3) if "loadout" in path.name else ("armorgui-campaign", 2)
    assert (saved["format"], saved["version"]) == newest
    assert parse_campaign(data) == campaign


def test_only_a_vest_with_dice_is_made_to_order_unless_the_file_says_otherwise():
    loadout = read_loadout(VERSIONS / "loadout-3-made-to-order.json")
    assert [worn.piece.made_to_order for worn in loadout.outfit] == [False, True, True]
    assert loadout.character.tailor == TailorWishes(unnoticed=True, off_the_shelf=True)
