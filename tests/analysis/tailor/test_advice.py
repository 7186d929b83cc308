"""The tailor on cases that a player would recognise, and on those where more is not better."""

from fractions import Fraction

import pytest

from armorgui.analysis.tailor.brief import Brief, Limits, Threat
from armorgui.analysis.tailor.caveats import caveats
from armorgui.analysis.tailor.search import suggest
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.units import Units
from armorgui.core.work import CancelledError, watched
from tests.analysis.tailor import every_outfit
from tests.analysis.tailor.every_outfit import armor_of
from tests.making import wearing

PISTOL = (Threat("32-long"),)
BUILT_IN = frozenset(p.id for p in wearing().gear.pieces.values() if p.slot in ARMOR)


def homebrew(*items):
    return {"items": [{"name": item["id"], **item} for item in items]}


def layers(suggestion):
    return [layer.item for layer in suggestion.loadout.layers]


def test_the_built_in_wardrobe_agrees_with_trying_every_outfit():
    loadout = wearing("shirt", "everyday-clothes", character={"dexterity": 14, "defense_bonus": 3})
    brief = Brief((*PISTOL, Threat("saber")), top=1000)
    scores = every_outfit.try_every_outfit(loadout, brief)
    advice = suggest(loadout, brief)
    found = {armor_of(each.loadout): each.damage_per_attack for each in advice.best}
    assert found == {a: s.damage for a, s in every_outfit.without_spares(scores).items()}
    bargains = [every_outfit.score(each.loadout, brief) for each in advice.bargains]
    assert bargains == every_outfit.frontier(scores)


def test_clothing_is_kept_and_old_armor_is_not():
    loadout = wearing("winter-coat wet", "mesh-mail", "cuirass", "shirt", name="Hale")
    brief = Brief(PISTOL, Limits(max_cost_usd=50))
    best = suggest(loadout, brief).best[0]
    assert layers(best) == ["shirt", "bulletproof-jacket", "winter-coat"]
    assert best.loadout.name == "Hale"
    assert not any(layer.wet for layer in best.loadout.layers)


def test_no_armor_is_the_only_answer_to_a_spell_that_ignores_it():
    advice = suggest(wearing("shirt"), Brief((Threat("withering-curse"),)))
    assert [layers(each) for each in advice.best] == [["shirt"]]
    assert advice.binding == ""


def test_thin_mail_that_cancels_thick_clothes_is_left_out():
    custom = homebrew(
        {"id": "buff-suit", "slot": "clothes", "dr_hand": 3},
        {"id": "tin-mail", "slot": "mail", "dr_hand": 1},
    )
    advice = suggest(
        wearing("buff-suit", custom=custom), Brief((Threat("saber"),), leave_out=BUILT_IN)
    )
    assert [layers(each) for each in advice.best] == [["buff-suit"]]


@pytest.mark.parametrize(("steady", "chancy"), [("a", "b"), ("b", "a")])
def test_of_two_equal_vests_the_steadier_goes_outside(steady, chancy):
    custom = homebrew(
        {"id": steady, "slot": "vest", "vest_dice": "5"},
        {"id": chancy, "slot": "vest", "vest_dice": "1d9"},
    )
    brief = Brief((Threat("32-long", 20),), keep=("a", "b"), leave_out=BUILT_IN)
    advice = suggest(wearing(custom=custom), brief)
    assert [layers(each) for each in advice.best] == [[chancy, steady]]


def test_a_vest_can_be_kept_twice_even_where_it_is_useless():
    brief = Brief((Threat("withering-curse"),), keep=("silk-vest-10", "silk-vest-10"))
    (only,) = suggest(wearing(), brief).best
    assert (layers(only), only.dexterity_penalty) == (["silk-vest-10"] * 2, 1)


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
    ],
)
def test_the_limit_that_binds_is_named(asked, binding):
    advice = suggest(wearing("shirt"), Brief(PISTOL, **asked), Units(money="pounds-sterling"))
    assert advice.binding == binding
    assert [layers(each) for each in advice.best] == ([] if "keep" in asked else [["shirt"]])


def test_clothing_counts_toward_the_limits():
    loadout = wearing("hide-coat", ruleset="rigid-soft")
    advice = suggest(loadout, Brief((Threat("dagger"),), Limits(max_weight_lb=10)))
    assert advice.best == advice.bargains == ()
    assert "the clothing alone is over the weight limit of 10 lb (at 12 lb)" in advice.binding


def test_no_damage_comes_with_its_bruises_and_gaps():
    brief = Brief((Threat("32-long", 20),), Limits(max_cost_usd=400))
    best = suggest(wearing("shirt", "everyday-clothes"), brief).best[0]
    assert best.damage_per_attack == 0
    assert best.bruise_chance == Fraction(5, 6)
    said = " ".join(caveats(best, brief))
    for words in ("83% of hits bruise", "arms, legs and head", "vest does nothing inside"):
        assert words in said


def test_buffeting_and_threats_out_of_range_are_caveats():
    soft = Brief((Threat("dagger"),), Limits(max_cost_usd=900), keep=("resistweave",))
    (best,) = suggest(wearing(ruleset="rigid-soft"), soft).best
    assert "50% of hits are stopped but still buffet" in caveats(best, soft)[0]
    far = Brief((Threat("32-long", 500),))
    (best,) = suggest(wearing(), far).best
    assert "at 500 ft" in caveats(best, far)[0]


@pytest.mark.parametrize(
    ("clothing", "brief", "message"),
    [
        (["shirt", "shirt"], Brief(PISTOL), "cannot be worn"),
        ([], Brief(()), "at least one threat"),
        ([], Brief((Threat("ray-gun"),)), "unknown weapon"),
        ([], Brief(PISTOL, keep=("shirt",)), "is clothing"),
    ],
)
def test_a_senseless_brief_is_refused(clothing, brief, message):
    with pytest.raises(InputError, match=message):
        suggest(wearing(*clothing), brief)


@pytest.mark.parametrize("bargains", [True, False])
def test_progress_runs_forward_to_the_end(bargains):
    reports = []
    with watched(reports.append):
        advice = suggest(wearing(), Brief(PISTOL), bargains=bargains)
    shares = [done for done in reports if done is not None]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert bool(advice.bargains) == bargains


def test_it_can_be_cancelled_midway():
    def cancel(done):
        if done:
            raise CancelledError

    with pytest.raises(CancelledError), watched(cancel):
        suggest(wearing(), Brief(PISTOL))
