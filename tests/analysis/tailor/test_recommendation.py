"""The tailor's cards for someone who owns armor and wears it, and their words."""

from dataclasses import replace

import pytest

from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.constraints import Constraints, armor_of
from armorgui.analysis.tailor.recommendation import recommend
from armorgui.core import edits
from armorgui.core.campaign.buying import buy_and_wear, spend
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.examples import example_names, read_example
from armorgui.text.cards import card_texts, small_print
from tests.making import wearing

JACKET, CORSET, SILK = "bulletproof-jacket", "reinforced-corset", "silk-vest-10"


def example(name, **wishes):
    campaign = read_example(next(each for each in example_names() if name in each))
    return edits.set_tailor(campaign.loadout(campaign.members[0]), **wishes)


def asked(loadout):
    constraints = Constraints.of(loadout, 1000)
    advice = suggest(loadout, constraints)
    found = recommend(advice, loadout, constraints)
    return advice, found, card_texts(found, advice, loadout, constraints, DEFAULT_UNITS)


def ids(suggestion):
    return [piece.id for piece in armor_of(suggestion.loadout)]


def said(loadout):
    return [(text.change, text.title, text.detail) for text in asked(loadout)[2]]


@pytest.mark.parametrize(
    ("who", "owns", "budget", "cards"),
    [
        (
            "ashcombe",
            False,
            None,
            [
                ({JACKET}, 50, 11.9),
                ({CORSET, JACKET}, 200, 14.1),
                ({"hunting-vest", "cuirass", JACKET}, 1200, 15.8),
            ],
        ),
        ("ashcombe", True, 300, [({SILK}, 0, 11.7), ({CORSET, JACKET}, 50, 14.1)]),
        (
            "pilot",
            True,
            300,
            [
                ({"resistweave", "polymer-plates"}, 150, 37.0),
                ({"resistweave", "polymer-plates", "steel-helmet"}, 230, 67.6),
            ],
        ),
        ("guard", True, 300, []),
    ],
)
def test_the_examples_cards(who, owns, budget, cards):
    loadout = example(who, max_cost_usd=budget)
    _, found, _ = asked(loadout if owns else edits.set_character(loadout, owns=()))
    assert [
        (set(ids(each)), spend(each.loadout), round(each.attacks_to_down, 1))
        for each in found.changes
    ] == cards
    assert found.keep == (not cards)


def test_a_card_gives_its_badge_to_a_cheaper_one_that_is_nearly_as_good():
    def plate(id_, armor_value, cost):
        figures = {"armor_value": armor_value, "material": "rigid", "cost_usd": cost}
        return {"id": id_, "name": id_, "slot": "plate", **figures}

    loadout = wearing(ruleset="rigid-soft", custom={"items": [plate("a", 1, 5), plate("b", 2, 9)]})
    advice, constraints = asked(loadout)[0], Constraints.of(loadout, 1)
    a, b = (next(each for each in advice.ranking if ids(each) == [id_]) for id_ in "ab")

    def cards(attacks):
        picks = {
            "best-value": a._replace(attacks_to_down=100),
            "lasts-longest": b._replace(attacks_to_down=attacks),
        }
        found = recommend(advice._replace(picks=picks), loadout, constraints)
        return [(*ids(each), *each.cards) for each in found.cards]

    assert cards(104.9) == [("a", "lasts-longest", "best-value")]
    assert cards(105) == [("a", "best-value"), ("b", "lasts-longest")]


def test_cards_say_what_to_buy_what_to_leave_and_why():
    assert said(example("ashcombe", max_cost_usd=300)) == [
        (
            "lasts 21% longer",
            "Leave the reinforced corset at home.",
            "She is harder to hit: Armor Class 12 → 15.",
        ),
        (
            "lasts 46% longer",
            "Buy the bulletproof jacket, $50.",
            "Keep the reinforced corset on, and leave the silk vest at home. "
            "This helps most against the Knife.",
        ),
    ]


def test_a_card_that_is_worse_than_what_is_worn_says_so():
    keep, other = said(example("banker", max_cost_usd=300))
    assert keep[1:] == ("Keep what he wears.", "Nothing else for $300 lasts much longer.")
    assert other == (
        "lasts a little less",
        "Leave the cotton vest at home.",
        "He gets 1 Dexterity back and no armor shows.",
    )
    ((change, _, detail),) = said(example("guard", max_weight_lb=0))
    assert change.endswith("% less")
    assert detail == "What he wears now is outside the limits."


@pytest.mark.parametrize(
    "wishes",
    [{"unnoticed": True}, {"max_dex_penalty": 0}, {"leave_out": [JACKET]}, {"keep": ["cuirass"]}],
)
def test_what_is_worn_is_not_kept_if_it_breaks_a_limit(wishes):
    _, found, _ = asked(example("banker", max_cost_usd=300, **wishes))
    assert (found.worn_fits, found.keep) == (False, False)


def test_a_secret_or_unpriced_piece_is_worn_only_as_often_as_it_is_owned():
    vest = {"name": "Vest", "slot": "vest", "vest_dice": "1d4"}
    items = [vest | {"id": "free"}, vest | {"id": "secret", "cost_usd": 1}]

    def most_worn(*owns):
        character = {"dexterity": 11, "owns": owns, "tailor": {"max_cost_usd": 5}}
        loadout = wearing("shirt", "secret", custom={"items": items}, character=character)
        ranking = asked(replace(loadout, not_for_sale=frozenset({"secret"})))[0].ranking
        return [max(ids(each).count(id_) for each in ranking) for id_ in ("free", "secret")]

    assert most_worn() == [0, 0]
    assert most_worn("free", "secret") == [1, 1]
    assert most_worn("free", "free") == [2, 0]


def test_a_wet_vest_is_judged_dry_and_stays_wet_through_a_purchase():
    character = {"owns": [SILK], "tailor": {"max_cost_usd": 0}}
    loadout = wearing("shirt", f"{SILK} wet", "everyday-clothes", character=character)
    (keep,) = asked(loadout)[2]
    assert keep.title == "Keep what they wear."
    assert [*small_print(keep.suggestion.loadout, loadout)] == [
        "This holds once their vest is dry."
    ]
    after = buy_and_wear(edits.set_tailor(loadout, max_cost_usd=450.1), wearing(SILK, SILK))
    assert [layer.wet for layer in after.layers] == [True, False]
    assert (after.character.owns, after.character.tailor.max_cost_usd) == ((SILK, SILK), 50.1)


@pytest.mark.parametrize("name", ["ashcombe", "banker", "pilot", "guard"])
@pytest.mark.parametrize("owns", [True, False])
def test_a_dye_changes_no_word_of_the_advice(name, owns):
    def in_color(color):
        loadout = example(name) if owns else edits.set_character(example(name), owns=())
        return replace(loadout, layers=tuple(each.but(color=color) for each in loadout.layers))

    assert said(in_color("green")) == said(in_color(None))


def test_two_vests_of_different_colors_are_both_owned():
    layers = [{"item": SILK, "color": color} for color in ("black", "wine")]
    assert edits.own_what_is_worn(wearing(layers=layers)).character.owns == (SILK, SILK)
