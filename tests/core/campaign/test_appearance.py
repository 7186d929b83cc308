"""Looks, colors and styles, none of which changes a number."""

import random

import pytest

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.shot import shot
from armorgui.core import edits
from armorgui.core.campaign.appearance import random_appearance
from armorgui.core.campaign.edits import copy_member
from armorgui.core.errors import InputError
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from tests.making import campaign_of, member, wearing
from tests.rules.homebrew import SYSTEMS, cases

CLOTHES = "everyday-clothes"


def numbers(loadout, attack):
    notice = loadout.rules.notice(loadout)
    return (
        [stat.value for stat in loadout.own_stats],
        [(each.code, each.layers) for each in loadout.concerns],
        (loadout.weight_lb, loadout.cost_usd, notice and notice.shows),
        loadout.rules.protection(loadout).rows,
        shot(loadout, attack),
        lasts_against_threats(loadout),
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_look_color_or_style_changes_any_number(system):
    rng, styles = random.Random(system), [e.id for e in Folder.PIECES.drawings() if e.style_of]
    renamed = 0
    for *_, plain, attack in cases(system, 150)[:50]:
        body = rng.choice(["woman", "man"])
        plain = edits.set_character(plain, body=body)
        dressed = edits.set_character(plain, appearance=random_appearance(rng, body, system))
        for position in range(len(plain.layers)):
            color = rng.choice(list(Palette.CLOTH.swatches))
            dressed = edits.restyle(dressed, position, color=color, style=rng.choice(styles))
        dressed = parse_loadout(loadout_bytes(dressed))
        assert numbers(dressed, attack) == numbers(plain, attack)
        renamed += [w.piece.drawn_as for w in dressed.outfit] != [
            w.piece.drawn_as for w in plain.outfit
        ]
    assert renamed


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"character": {"appearance": {"hat": "bowlr"}}}, r'appearance\.hat.*"bowlr".*"bowler"'),
        ({"character": {"appearance": {"skin": "green"}}}, "unknown skin color"),
        ({"layers": [{"item": "shirt", "color": "gren"}]}, r'layers\[0\]\.color.*"green"'),
        ({"layers": [{"item": "shirt", "style": "cuirass"}]}, r"layers\[0\]\.style: unknown style"),
    ],
)
def test_an_unknown_look_is_an_error_with_its_place(fields, message):
    with pytest.raises(InputError, match=message):
        wearing(**fields)


def test_a_style_names_built_in_clothes_but_not_homebrew_and_not_another_slot():
    own = {"items": [{"id": "own", "name": "Lucky suit", "slot": "clothes"}]}
    layers = [{"item": id_, "style": "Tailcoat"} for id_ in (CLOTHES, "own", "cuirass")]
    assert [(p.name, p.drawn_as) for p, _ in wearing(layers=layers, custom=own).outfit] == [
        ("Tailcoat", "tailcoat"),
        ("Lucky suit", "tailcoat"),
        ("Cuirass", "cuirass"),
    ]


def test_a_piece_that_stays_on_keeps_its_color_and_the_file_gains_no_homebrew():
    dyed = wearing(layers=[{"item": "cuirass", "color": "black"}])
    changed = edits.wear(dyed, wearing("shirt", "cuirass"))
    assert [layer.color for layer in changed.layers] == [None, "black"]
    assert not edits.wear(dyed, dyed).custom


def test_a_copied_foe_gets_a_face_that_suits_him_and_a_copied_friend_keeps_hers():
    campaign = campaign_of(member("Ada", body="woman"), member("Thug", side="foes", body="man"))
    rng = random.Random(1)
    for name in ("Ada", "Thug", "Thug", "Thug"):
        campaign = copy_member(campaign, campaign.who(name), rng)
    looks = [each.character.appearance for each in campaign.members]
    assert (looks[0] == looks[1], len(set(looks[2:]))) == (True, 4)
    assert all(Folder.HAIR.drawing(each.hair).suits("man", "victorian") for each in looks[3:])
