import pytest

from armorgui.core.gear.entries import Piece
from armorgui.core.gear.search import match
from armorgui.rules import ruleset

GEAR = ruleset("victorian").catalog.gear
OWN = [
    Piece(id=name, name=name, slot="coat")
    for name in ("Żegleń vest", "Hunter’s coat", "Płaszcz", "Knife-proof cape", "防弾チョッキ")
]


def found(query, entries):
    ranked = [(how, i) for i, e in enumerate(entries) if (how := match(query, e)) is not None]
    return [entries[index].name for _, index in sorted(ranked)]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("bullet-proof", ["Bulletproof jacket"]),
        ("10-layer", ["Silk vest, 10 layers", "Cotton vest, 10 layers"]),
        ("dress", ["Everyday clothes"]),
        ("zeglen", ["Żegleń vest"]),
        ("hunter's", ["Hunter’s coat"]),
        ("hunters", ["Hunter’s coat"]),
        ("PLASZCZ", ["Płaszcz"]),
        ("knifeproof", ["Knife-proof cape"]),
        ("チョッキ", ["防弾チョッキ"]),
        ("(.*", []),
    ],
)
def test_a_piece_is_found_by_any_word_however_it_is_written(query, names):
    assert found(query, [*GEAR.pieces.values(), *OWN]) == names


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("sabre", "Saber"),
        ("0.32 long", ".32 Long"),
        ("webley", ".455 Webley"),
        (".45", ".45 Colt"),
        ("knife", "Knife"),
        ("long 32", ".32 Long"),
        ("Winchester", ".44-40 carbine"),
        ("winch", ".44-40 carbine"),
        ("winchester 1886", ".45-70 carbine"),
        ("Colt Navy", ".36 Navy revolver"),
        ("peacemaker", ".45 Colt"),
        ("Remington", ".41 derringer"),
        ("webley revolver", ".455 Webley"),
        ("coach gun", "12-gauge shotgun"),
    ],
)
def test_the_closest_name_comes_first(query, best):
    assert found(query, list(GEAR.weapons.values()))[0] == best


def test_the_heading_over_a_piece_finds_it_too():
    assert match("vests", GEAR.pieces["silk-vest-10"], "Bullet-resistant vests") is not None
