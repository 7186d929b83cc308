import pytest

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.fixes import best_fix, consequence
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, cases

VEST, CLOTHES = "silk-vest-10", "everyday-clothes"
NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}


def fix_for(loadout, code):
    problem = next(each for each in loadout.problems if each.code == code)
    return best_fix(loadout, problem)


def count(loadout, code):
    return sum(problem.code == code for problem in loadout.problems)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_problem_has_a_fix_that_ends_it_and_brings_no_error(system):
    for loadout in (case.loadout for case in cases(system, 100, legal=False)):
        for problem in loadout.problems:
            fixed = best_fix(loadout, problem).result
            assert count(fixed, problem.code) < count(loadout, problem.code)
            for error in ("slot-full", "incompatible"):
                assert count(fixed, error) <= count(loadout, error)


@pytest.mark.parametrize("system", SYSTEMS)
def test_clicking_fixes_ends_in_an_outfit_with_no_problem(system):
    for loadout in (case.loadout for case in cases(system, 100, legal=False)):
        for _ in range(10):
            if loadout.problems:
                loadout = best_fix(loadout, loadout.problems[0]).result
        assert loadout.problems == ()


@pytest.mark.parametrize(
    ("outfit", "code", "name", "fixed"),
    [
        (["shirt", VEST], "vest-outermost", "Put on Everyday clothes", ["shirt", VEST, CLOTHES]),
        ([CLOTHES, VEST], "vest-outermost", "Put the layers in order", [VEST, CLOTHES]),
        ([VEST], "bare-skin", "Put on Shirt", ["shirt", VEST]),
        ([VEST, "winter-coat"], "bare-skin", "Put on Shirt", ["shirt", VEST, "winter-coat"]),
        ([VEST, "shirt"], "bare-skin", "Put the layers in order", ["shirt", VEST]),
        (["mesh-mail"], "bare-skin", "Put on Shirt", ["shirt", "mesh-mail"]),
        (
            ["cuirass", "hunting-vest"],
            "leather-over-plate",
            "Put the layers in order",
            ["hunting-vest", "cuirass"],
        ),
        (
            ["shirt", "mesh-mail", "cuirass"],
            "incompatible",
            "Take off Mesh mail",
            ["shirt", "cuirass"],
        ),
        (["shirt"] * 4, "slot-full", "Take off Shirt", ["shirt"]),
    ],
)
def test_a_fix_gives_up_as_little_as_it_can(outfit, code, name, fixed):
    fix = fix_for(wearing(*outfit), code)
    assert (fix.name, fix.result) == (name, wearing(*fixed))


def test_a_warnings_fix_does_not_strip_the_outfit_to_end_an_error_too():
    loadout = wearing("shirt", "reinforced-corset", VEST, VEST, VEST, CLOTHES)
    assert fix_for(loadout, "vest-with-corset").name == "Take off Reinforced corset"


@pytest.mark.parametrize("code", ["slot-full", "vest-outermost", "bare-skin"])
def test_there_is_a_fix_even_with_no_room_for_another_layer(code):
    assert count(fix_for(wearing(*[VEST] * 50), code).result, code) == 0


def test_what_a_message_asks_for_is_put_on_even_where_taking_off_would_last_longer():
    assert fix_for(wearing("mesh-mail", character=NIMBLE), "bare-skin").name == "Put on Shirt"


@pytest.mark.parametrize(("threat", "kept"), [("saber", "mesh-mail"), ("32-long", "cuirass")])
def test_of_two_pieces_that_clash_the_one_that_lasts_longer_stays(threat, kept):
    fix = fix_for(wearing("shirt", "mesh-mail", "cuirass", threats=[threat]), "incompatible")
    assert [layer.item for layer in fix.result.layers] == ["shirt", kept]


def test_a_fix_says_what_it_leads_to():
    corseted = wearing("shirt", "reinforced-corset", VEST, CLOTHES, character=NIMBLE)
    fix = fix_for(corseted, "vest-with-corset")
    more = lasts_against_threats(fix.result) / lasts_against_threats(corseted) - 1
    assert consequence(corseted, fix) == f"Then: Armor Class 15, lasts {more:.0%} longer."
    showing = wearing("shirt", VEST, character=NIMBLE)
    assert consequence(showing, fix_for(showing, "vest-outermost")).startswith("Then: hidden, ")
