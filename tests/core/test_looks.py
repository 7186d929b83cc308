"""Clothes are named and drawn for their wearer, and saved alike for all."""

import pytest

from armorgui.core import edits
from armorgui.core.campaign.character import Body
from armorgui.core.gear.looks import ANYONE
from armorgui.core.gear.pictures import Folder
from armorgui.core.gear.search import match
from tests.making import wearing

CLOTHES = ("shirt", "everyday-clothes", "winter-coat")


def someone(body, *items, **fields):
    return wearing(*items, version=2, character={"body": body}, **fields)


def look(piece):
    return piece.name, piece.drawn_as


@pytest.mark.parametrize(
    ("rules", "body", "names"),
    [
        ("victorian", "woman", ["Chemise", "Day dress", "Mantle"]),
        ("victorian", "man", ["Shirt", "Everyday clothes", "Winter coat"]),
        ("victorian", None, ["Shirt", "Everyday clothes", "Winter coat"]),
        ("rigid-soft", "woman", ["Undershirt", "Jacket and jeans", "Parka"]),
        ("rigid-soft", None, ["Undershirt", "Street clothes", "Parka"]),
        ("classic-fantasy", "woman", ["Linen shirt", "Kirtle", "Winter cloak"]),
        ("classic-fantasy", "man", ["Linen shirt", "Tunic and hose", "Winter cloak"]),
    ],
)
def test_clothes_are_named_for_the_wearer_and_are_no_homebrew(rules, body, names):
    loadout = someone(body, ruleset=rules)
    for id_ in CLOTHES:
        loadout = edits.put_on(loadout, loadout.offered.pieces[id_])
    assert [worn.name for worn in loadout.outfit] == names
    assert loadout == someone(body, *CLOTHES, ruleset=rules)
    assert not edits.wear(someone("man", ruleset=rules), loadout).custom
    catalog = loadout.rules.catalog
    for piece, _ in loadout.outfit:
        assert catalog.has_estimates(piece) == catalog.has_estimates(catalog.gear.pieces[piece.id])
        assert piece.drawn_as in Folder.PIECES.ids
    assert all(set(each.by_body) <= {*Body, ANYONE} for each in catalog.looks.values())


def test_homebrew_keeps_only_the_name_or_picture_that_it_chose():
    lady = someone("woman", "everyday-clothes")
    dress = lady.outfit[0].piece

    def changed(**changes):
        return edits.carry(lady, [dress.but(**changes)])

    tougher = changed(dr_pistol=3)
    assert look(tougher.outfit[0].piece) == ("Day dress", "dress")
    assert look(tougher.custom.pieces[dress.id]) == ("Everyday clothes", "suit")
    assert look(changed(name="Tweeds").outfit[0].piece) == ("Tweeds", "dress")
    assert look(changed(picture="tunic").outfit[0].piece) == ("Day dress", "tunic")
    # As from a library: putting it on copies what is saved, not what she calls it.
    assert edits.put_on(someone("woman"), tougher.piece(dress.id)).custom == tougher.custom


def test_homebrew_clothes_with_no_picture_are_drawn_as_the_wearers():
    items = [{"id": "best", "name": "Sunday best", "slot": "clothes"}]
    guard = someone("man", "best", ruleset="classic-fantasy", custom={"items": items})
    assert look(guard.outfit[0].piece) == ("Sunday best", "tunic")
    assert guard.custom.pieces["best"].picture is None


def test_a_search_finds_either_name():
    dress = someone("woman").piece("everyday-clothes")
    assert match("dress", dress) < match("everyday", dress)
