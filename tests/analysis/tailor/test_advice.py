"""The tailor on cases that a player would recognise, and on those where more is not better."""

import random
from dataclasses import replace
from math import inf

import pytest

from armorgui.analysis.attackers import Attackers, Threat, lasts_against_threats
from armorgui.analysis.tailor import search
from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.core import edits
from armorgui.core.campaign.character import Limits
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.units import Units
from armorgui.core.work import CancelledError, watched
from armorgui.rules.rigid_soft.ruleset import RigidSoft
from tests.benchmarks import bench_tailor
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, random_piece

BUILT_IN = frozenset(p.id for p in wearing().gear.pieces.values() if p.slot in ARMOR)
NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}


def against(*weapons, **wishes):
    return Constraints(Attackers(tuple(map(Threat, weapons))), **wishes)


def homebrew(*items):
    return {"items": [{"name": item["id"], "cost_usd": 1, **item} for item in items]}


def layers(suggestion):
    return [layer.item for layer in suggestion.loadout.layers]


def ranked(advice):
    return [layers(each) for each in advice.ranking]


def cards(advice):
    return {card: layers(each) for card, each in advice.picks.items()}


def test_clothing_is_kept_and_old_armor_is_not():
    loadout = wearing("winter-coat wet", "mesh-mail", "cuirass", "shirt", name="Hale")
    best = suggest(loadout, against("32-long", limits=Limits(max_cost_usd=50))).ranking[0]
    assert layers(best) == ["shirt", "bulletproof-jacket", "winter-coat"]
    assert best.loadout.name == "Hale"
    assert not any(layer.wet for layer in best.loadout.layers)


def test_no_armor_is_the_only_answer_to_a_spell_that_ignores_it_and_wins_every_card():
    advice = suggest(wearing("shirt"), against("withering-curse"))
    assert (ranked(advice), advice.binding) == ([["shirt"]], "")
    assert cards(advice) == {card: ["shirt"] for card in Card}


def test_thin_mail_that_cancels_thick_clothes_is_left_out():
    custom = homebrew(
        {"id": "buff-suit", "slot": "clothes", "dr_hand": 3},
        {"id": "tin-mail", "slot": "mail", "dr_hand": 1},
    )
    advice = suggest(wearing("buff-suit", custom=custom), against("saber", leave_out=BUILT_IN))
    assert ranked(advice) == [["buff-suit"]]


def test_the_nimble_keep_to_one_vest_unless_every_hit_is_on_the_chest():
    def best(**house_rules):
        character = NIMBLE | {"defense_bonus": 5}
        loadout = wearing("shirt", "everyday-clothes", character=character, house_rules=house_rules)
        return suggest(loadout, against("32-long")).ranking[0]

    assert layers(best()) == ["shirt", "cotton-vest-30", "everyday-clothes"]
    assert "cuirass" in layers(best(hit_spread={"chest": 1}))


def test_where_the_best_is_never_hurt_every_card_is_the_cheapest_such():
    loadout = wearing(ruleset="classic-fantasy", house_rules={"hit_spread": {"chest": 1}})
    picks = suggest(loadout, against("knife")).picks
    only = picks[Card.LASTS_LONGEST]
    # A knife cuts with a force of at most 8, which mail resists.
    assert (layers(only), only.attacks_to_down) == (["hauberk"], inf)
    assert picks[Card.BEST_VALUE] == only


def test_a_vest_can_be_kept_twice_even_where_it_is_useless():
    advice = suggest(wearing(), against("withering-curse", keep=("silk-vest-10",) * 2))
    assert ranked(advice) == [["silk-vest-10"] * 2]
    assert "moves-freely" not in cards(advice)


def test_a_warning_is_avoided_unless_the_kept_pieces_cause_it_by_themselves():
    def warnings(*keep):
        man = wearing("shirt", "everyday-clothes", character={"body": "man"})
        advice = suggest(man, against("32-long", keep=keep, top=1000))
        return {problem.code for each in advice.ranking for problem in each.loadout.problems}

    assert warnings() == set()
    assert warnings("reinforced-corset") == {"mans-corset"}
    assert warnings("reinforced-corset", "silk-vest-10") == {"mans-corset", "vest-with-corset"}


def test_a_kept_vest_goes_unnoticed_under_a_jacket_and_otherwise_nothing_fits():
    constraints = against("32-long", keep=("silk-vest-10",), unnoticed=True)
    advice = suggest(wearing("shirt"), constraints)
    assert (ranked(advice)[0][-1], advice.binding) == ("bulletproof-jacket", "")
    advice = suggest(
        wearing("shirt"), replace(constraints, leave_out=frozenset({"bulletproof-jacket"}))
    )
    assert advice.binding == "Nothing fits: the pieces to keep will be noticed."


@pytest.mark.parametrize(
    ("asked", "binding"),
    [
        (
            {"limits": Limits(max_cost_usd=25, max_weight_lb=30)},
            "No armor for the chest fits the budget of £5 (it takes at least £10).",
        ),
        (
            {"limits": Limits(max_cost_usd=50, max_weight_lb=1, max_dex_penalty=0)},
            "No armor for the chest fits the budget of £10 and the weight limit of 1 lb at once.",
        ),
        (
            {"keep": ("cuirass", "bulletproof-jacket"), "limits": Limits(max_dex_penalty=2)},
            "Nothing fits: with the pieces to keep, the outfit is over the Dexterity penalty "
            "limit of 2 (at 4).",
        ),
        (
            {"keep": ("cuirass", "mesh-mail")},
            "The pieces to keep cannot be worn together. Mail cannot go with plate.",
        ),
        ({"leave_out": BUILT_IN}, "No armor for the chest is left to choose from."),
        (
            {"leave_out": BUILT_IN - {"cuirass"}, "unnoticed": True},
            "No armor for the chest is left to choose from.",
        ),
    ],
)
def test_the_limit_that_binds_is_named(asked, binding):
    advice = suggest(wearing("shirt"), against("32-long", **asked), Units(money="pounds-sterling"))
    assert advice.binding == binding
    assert ranked(advice) == ([] if "keep" in asked else [["shirt"]])


def test_clothing_counts_toward_the_limits():
    loadout = wearing("hide-coat", ruleset="rigid-soft")
    advice = suggest(loadout, against("dagger", limits=Limits(max_weight_lb=10)))
    assert (advice.ranking, advice.picks) == ((), {})
    assert "the clothing alone is over the weight limit of 10 lb (at 12 lb)" in advice.binding


@pytest.mark.parametrize(
    ("clothing", "constraints", "message"),
    [
        (["shirt", "shirt"], against("32-long"), "cannot be worn"),
        ([], against(), "at least one threat"),
        ([], against("ray-gun"), "unknown weapon"),
        ([], against("32-long", keep=("shirt",)), "is clothing"),
    ],
)
def test_a_senseless_brief_is_refused(clothing, constraints, message):
    with pytest.raises(InputError, match=message):
        suggest(wearing(*clothing), constraints)


# Rule systems owe the tailor no promise.


def under_rules(is_wrong, *items):
    class Fussy(RigidSoft):
        def problems(self, loadout):
            if is_wrong([piece for piece, _ in loadout.outfit]):
                yield Problem("fussy", Severity.ERROR, "That will not do.", ())

    loadout = wearing(ruleset="rigid-soft", custom=homebrew(*items))
    return replace(loadout, rules=Fussy(), left_out=frozenset(loadout.rules.catalog.gear.pieces))


def piece(id_, slot, armor_value, material="rigid"):
    return {"id": id_, "slot": slot, "armor_value": armor_value, "material": material}


def test_a_clash_may_depend_on_a_pieces_material():
    loadout = under_rules(
        lambda worn: sum(each.material == "rigid" for each in worn) > 1,
        piece("iron-vest", "mail", 3),
        piece("felt-vest", "mail", 2, "soft"),
        piece("plate", "plate", 5),
    )
    assert ranked(suggest(loadout, against("hunting-rifle"))) == [
        ["felt-vest", "plate"],
        ["plate"],
        ["iron-vest"],
        ["felt-vest"],
        [],
    ]


def test_a_piece_may_need_another_under_it_even_a_useless_one():
    loadout = under_rules(
        lambda worn: [each.slot for each in worn] == [Slot.PLATE],
        piece("plate", "plate", 5),
        piece("padding", "mail", 0),
    )
    assert ranked(suggest(loadout, against("hunting-rifle"))) == [["padding", "plate"], []]
    kept = suggest(loadout, against("hunting-rifle", keep=("plate",)))
    assert (ranked(kept), kept.binding) == ([["padding", "plate"]], "")


# Too many outfits to try.


def stocked(system, pieces):
    rng, slots = random.Random(pieces), sorted(ARMOR)
    items = [
        random_piece(rng, system, f"own-{number}", slots[number % len(slots)])
        | {"cost_usd": rng.randint(1, 40) * 10}
        for number in range(pieces)
    ]
    loadout = wearing("shirt", ruleset=system, custom={"items": items}, character=NIMBLE)
    return replace(loadout, left_out=frozenset(loadout.rules.catalog.gear.pieces))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bounded_search_says_so_finds_the_best_here_and_finds_it_again(system, monkeypatch):
    loadout = stocked(system, 13)
    constraints = Constraints(Attackers.of(loadout), Limits(max_cost_usd=900), top=1000)
    truth = suggest(loadout, constraints)
    monkeypatch.setattr(search, "MOST_TRIED", truth.tried * 2 // 3)
    monkeypatch.setattr(search, "_FEWEST_STEPS", 0)
    found = suggest(loadout, constraints)
    assert (truth.exact, found.exact) == (True, False)
    assert found.tried < truth.tried
    assert cards(found) == cards(truth)
    assert ranked(found)[0] == ranked(truth)[0]
    assert ranked(found) == [each for each in ranked(truth) if each in ranked(found)]
    assert suggest(loadout, constraints) == found


def test_under_tight_limits_it_finds_several_modest_pieces_far_from_the_best_alone(monkeypatch):
    loadout = bench_tailor.stocked("classic-fantasy", 160, seed=2)
    constraints = Constraints(Attackers.of(loadout), Limits(max_cost_usd=1500, max_weight_lb=20))
    found = suggest(loadout, constraints)
    monkeypatch.setattr(search, "MOST_TRIED", inf)
    monkeypatch.setattr(search, "MOST_ASKED", inf)
    truth = suggest(loadout, constraints)
    assert (found.exact, truth.exact) == (False, True)
    assert found.ranking[0] == truth.ranking[0]


def test_a_search_that_is_cut_short_still_suggests_no_spare_piece(monkeypatch):
    loadout = stocked("victorian", 30)
    monkeypatch.setattr(search, "MOST_TRIED", 70)
    monkeypatch.setattr(search, "_FEWEST_STEPS", 0)
    advice = suggest(loadout, Constraints(Attackers.of(loadout), top=1000))
    assert advice.ranking
    for each in advice.ranking:
        for position in range(1, len(each.loadout.layers)):
            lighter = edits.take_off(each.loadout, [position])
            assert lasts_against_threats(lighter) < each.attacks_to_down


def test_a_large_wardrobe_is_tried_in_full_if_the_budget_leaves_few_outfits(monkeypatch):
    monkeypatch.setattr(search, "MOST_ASKED", 100)
    loadout = stocked("rigid-soft", 200)
    advice = suggest(loadout, Constraints(Attackers.of(loadout), Limits(max_cost_usd=20)))
    assert (advice.exact, advice.tried > 10) == (True, True)


@pytest.mark.parametrize("most", [1000, 100], ids=["exact", "bounded"])
def test_progress_runs_forward_and_it_can_be_cancelled_midway(most, monkeypatch):
    def cancel(done):
        if done:
            raise CancelledError

    monkeypatch.setattr(search, "MOST_TRIED", most)
    monkeypatch.setattr(search, "_FEWEST_STEPS", 0)
    reports = []
    with watched(reports.append):
        suggest(wearing(), against("saber"))
    shares = [done for done in reports if done is not None]
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.9 < shares[-1] <= 1
    with pytest.raises(CancelledError), watched(cancel):
        suggest(wearing(), against("saber"))
