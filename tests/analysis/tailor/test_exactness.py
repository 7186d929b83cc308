"""On small random wardrobes, the tailor agrees with trying every outfit."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armorgui.analysis.tailor.brief import Brief, Limits, Threat
from armorgui.analysis.tailor.search import suggest
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.gear.body import ARMOR, CLOTHING
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer
from armorgui.rules import ruleset
from tests.analysis.tailor import every_outfit
from tests.analysis.tailor.every_outfit import armor_of

# Few and small figures, so that ties, clones and useless pieces are common.
DICE = ["1d4+2", "2d4", "1d8", "1d7+1", "5", "1d4-2", "3d4+3"]
FIGURES = [0, 0, 1, 1, 2, 3, 5, 12]
SLOTS = [*sorted(ARMOR), "vest", "vest"]


def victorian_piece(rng, slot):
    piece = {name: rng.choice(FIGURES) for name in ("dr_hand", "dr_arrows")}
    if slot == "vest" and rng.random() < 0.7:
        return piece | {"vest_dice": rng.choice(DICE)}
    guns = {name: rng.choice(FIGURES) for name in ("dr_pistol", "dr_shotgun", "dr_rifle")}
    return piece | guns | {"halved_by_smokeless": rng.random() < 0.3}


def rigid_soft_piece(rng, slot):
    return {"armor_value": rng.choice(FIGURES), "material": rng.choice(["rigid", "soft", "woven"])}


def fantasy_piece(rng, slot):
    shapes = ("penetration", "cutting", "bludgeoning")
    return {f"{shape}_resistance": rng.choice(FIGURES) for shape in shapes}


FIGURES_OF = {
    "victorian": victorian_piece,
    "rigid-soft": rigid_soft_piece,
    "classic-fantasy": fantasy_piece,
}


def stripped(system, hook):
    """The system with no built-in pieces, and perhaps without its short cut, as a new one is."""
    rules = ruleset(system)
    cover = type(rules).cover if hook else RuleSet.cover
    bare = type("Stripped", (type(rules),), {"cover": cover})()
    gear = Gear({}, rules.catalog.gear.weapons)
    bare.catalog = type(rules.catalog)(gear, rules.catalog.estimates)
    return bare


def random_loadout(rng, rules, most_pieces):
    clothing = rng.sample(sorted(CLOTHING), rng.randint(0, 3))
    slots = rng.sample(SLOTS, rng.randint(2, 6))
    pieces = []
    for slot in clothing + rng.choices(slots, k=rng.randint(1, most_pieces)):
        price = 0 if slot in CLOTHING and rng.random() < 0.8 else 1
        fields = {
            "id": f"{rng.choice('abc')}-{slot}-{len(pieces)}",
            "name": slot,
            "slot": slot,
            "covers": ["arms" if rng.random() < 0.15 else "torso"],
            "cost_usd": price * rng.choice([0, 10, 10, 20, 30.1, 50]),
            "weight_lb": price * rng.choice([0, 0.1, 0.2, 1, 2, 3]),
        }
        pieces.append(rules.piece_model(**fields, **FIGURES_OF[rules.id](rng, slot)))
        if slot in CLOTHING and rng.random() < 0.5:
            pieces[-1] = pieces[-1].but(covers=["legs"])
    return Loadout(
        rules,
        rules.house_rules_model(),
        # A Defense Bonus below 0 makes even useless armor worth wearing.
        character=Character(dexterity=rng.choice([3, 14]), defense_bonus=rng.choice([-3, 0, 2, 9])),
        layers=tuple(Layer(item=piece.id) for piece in pieces[: len(clothing)]),
        custom=Gear.of(pieces),
    )


def random_brief(rng, loadout):
    def sometimes(*values):
        return rng.choice(values) if rng.random() < 0.35 else None

    armor = [piece.id for piece in loadout.gear.pieces.values() if piece.slot in ARMOR]
    weapons = rng.choices(list(loadout.gear.weapons), k=rng.randint(1, 3))
    return Brief(
        threats=tuple(Threat(weapon, sometimes(3, 40, 60, 5000)) for weapon in weapons),
        limits=Limits(
            max_cost_usd=sometimes(0, 20, 40.1, 60, 90),
            max_weight_lb=sometimes(0, 0.3, 2, 3.2, 5),
            max_dex_penalty=sometimes(0, 1, 4),
        ),
        keep=tuple(rng.choices(armor, k=sometimes(1, 1, 2) or 0)),
        leave_out=frozenset(rng.choices(armor, k=sometimes(1, 2) or 0)),
        attack_bonus=rng.choice([0, 6]),
        strength=rng.choice([-1, 0, 4, 12]),
        top=rng.choice([1, 3, 5, 1000]),
    )


def check_against_every_outfit(loadout, brief):
    advice = suggest(loadout, brief)
    scores = every_outfit.try_every_outfit(loadout, brief)
    worthwhile = every_outfit.without_spares(scores)

    def scored(suggestions):
        return [every_outfit.score(suggestion.loadout, brief) for suggestion in suggestions]

    assert scored(advice.best) == sorted(worthwhile.values())[: brief.top]
    assert scored(advice.bargains) == every_outfit.frontier(scores)
    assert len({armor_of(suggestion.loadout) for suggestion in advice.best}) == len(advice.best)
    assert advice.bargains[-1:] == advice.best[:1]
    for suggestion in advice.best + advice.bargains:
        assert worthwhile[armor_of(suggestion.loadout)].damage == suggestion.damage_per_attack

    def guards_the_chest(armor):
        return any("torso" in loadout.piece(id_).covers for id_ in armor)

    fits = bool(scores) if brief.keep else any(map(guards_the_chest, scores))
    assert bool(advice.binding) != fits


@pytest.mark.parametrize("system", FIGURES_OF)
@settings(max_examples=100)
@given(rng=st.randoms(use_true_random=True))
def test_the_tailor_agrees_with_trying_every_outfit(system, rng):
    loadout = random_loadout(rng, stripped(system, hook=True), most_pieces=9)
    check_against_every_outfit(loadout, random_brief(rng, loadout))


@pytest.mark.parametrize("system", FIGURES_OF)
@settings(max_examples=25)
@given(rng=st.randoms(use_true_random=True))
def test_a_rule_system_needs_no_short_cut(system, rng):
    loadout = random_loadout(rng, stripped(system, hook=False), most_pieces=7)
    check_against_every_outfit(loadout, random_brief(rng, loadout))
