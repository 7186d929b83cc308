from itertools import permutations

import pytest

from armorgui.core.ruleset.extras import ClassTable
from tests.making import wearing
from tests.rules import second_reading
from tests.rules.homebrew import catalog

PIECES = {
    "shirt": "shirt",
    "corset": "reinforced-corset",
    "vest": "silk-vest-10",
    "mail": "mesh-mail",
    "leather": "hunting-vest",
    "plate": "cuirass",
    "jacket": "bulletproof-jacket",
    "clothes": "everyday-clothes",
    "coat": "winter-coat",
    "helmet": "helmet",
}
HELMET = {"id": "helmet", "name": "Helmet", "slot": "helmet", "covers": ["head"]}


def dressed(slots, **fields):
    return wearing(*(PIECES[s] for s in slots.split()), custom={"items": [HELMET]}, **fields)


def figures(loadout):
    return loadout.rules.figures(loadout)


@pytest.mark.parametrize(
    ("slots", "code"),
    [
        ("shirt shirt", "slot-full"),
        ("shirt vest vest vest clothes", "slot-full"),
        ("shirt mail jacket", "incompatible"),
        ("shirt mail plate", "incompatible"),
    ],
)
def test_an_error_makes_an_outfit_illegal(slots, code):
    loadout = dressed(slots)
    assert [(p.code, p.severity) for p in loadout.problems] == [(code, "error")]
    assert not loadout.legal


@pytest.mark.parametrize(
    ("slots", "code", "layers"),
    [
        ("shirt corset vest clothes", "vest-with-corset", (1, 2)),
        ("shirt vest", "vest-outermost", (1,)),
        ("shirt vest helmet", "vest-outermost", (1,)),
        ("vest coat", "bare-skin", (0,)),
        ("mail", "bare-skin", (0,)),
        ("shirt mail corset", "layer-order", (1, 2)),
        ("shirt mail vest clothes", "layer-order", (1, 2)),
        ("shirt plate corset", "layer-order", (1, 2)),
        ("shirt plate vest clothes", "layer-order", (1, 2)),
        ("shirt leather mail", "layer-order", (1, 2)),
        ("shirt coat mail", "layer-order", (1, 2)),
        ("shirt corset leather plate", "crowded", (1, 2, 3)),
        ("shirt plate leather", "leather-over-plate", (1, 2)),
    ],
)
def test_a_warning_points_at_its_pieces_and_leaves_the_outfit_legal(slots, code, layers):
    loadout = dressed(slots)
    assert [(p.code, p.severity, p.layers) for p in loadout.problems] == [(code, "warning", layers)]
    assert loadout.legal


@pytest.mark.parametrize(
    "slots",
    ["", "vest clothes", "mail clothes", "shirt vest vest coat", "corset plate", "leather plate"],
)
def test_a_sound_outfit_has_no_problem(slots):
    assert dressed(slots).problems == ()


def test_errors_come_before_warnings():
    severities = [problem.severity for problem in dressed("mail jacket vest").problems]
    assert severities == ["error", "warning", "warning", "warning"]


def test_every_order_of_three_pieces_gets_the_second_readings_problems():
    pieces = catalog("victorian")["pieces"] | {"helmet": HELMET}
    for slots in permutations(PIECES, 3):
        expected = second_reading.problems([pieces[PIECES[slot]] for slot in slots])
        assert {problem.code for problem in dressed(" ".join(slots)).problems} == expected, slots


@pytest.mark.parametrize(
    ("slots", "worst", "summed"),
    [
        ("corset leather", 0, 0),
        ("corset mail", 0, 0),
        ("corset jacket", 0, 0),
        ("vest jacket clothes coat helmet", 0, 0),
        ("corset mail leather", 2, 2),
        ("leather jacket", 4, 4),
        ("plate jacket", 4, 4),
        ("leather plate jacket", 4, 4),
        ("vest mail leather", 4, 4),
        ("corset vest plate", 4, 4),
        ("vest leather jacket", 4, 8),
        ("corset vest mail leather", 4, 6),
        ("vest vest", 1, 1),
        ("vest vest jacket", 1, 1),
        ("vest vest leather jacket", 5, 9),
    ],
)
def test_combinations_cost_dexterity(slots, worst, summed):
    assert figures(dressed(slots))["dexterity_penalty"] == worst
    adding = dressed(slots, house_rules={"dexterity_penalties": "sum"})
    assert figures(adding)["dexterity_penalty"] == summed


@pytest.mark.parametrize(
    ("slots", "keeps"),
    [
        ("", True),
        ("shirt clothes coat", True),
        ("shirt vest clothes", True),
        ("vest vest", False),
        ("vest helmet", False),
        ("corset", False),
        ("leather", False),
    ],
)
def test_the_defense_bonus_survives_one_vest_and_no_other_armor(slots, keeps):
    character = {"dexterity": 14, "defensive_adjustment": 1, "defense_bonus": 3}
    stats = figures(dressed(slots, character=character))
    assert stats["keeps_defense_bonus"] is keeps
    assert stats["armor_class"] == (16 if keeps else 12 if slots == "vest vest" else 13)


@pytest.mark.parametrize(
    ("before", "after", "armor_class"), [(14, 10, 10), (13, 9, 9), (11, 7, 8), (3, 0, 5)]
)
def test_the_penalty_lowers_the_score_and_the_modifier_rounds_down(before, after, armor_class):
    stats = figures(dressed("leather jacket", character={"dexterity": before}))
    assert (stats["dexterity"], stats["armor_class"]) == (after, armor_class)


def test_the_suggested_defense_bonus_rises_every_third_level():
    guide = wearing().rules.extra(ClassTable)
    assert [guide.suggest(kind, 1) for kind in guide.classes] == [2, 3, 4, 6]
    bookish = next(iter(guide.classes))
    assert [guide.suggest(bookish, level) for level in (2, 3, 5, 6, 20)] == [2, 3, 3, 4, 8]
