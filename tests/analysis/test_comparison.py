from dataclasses import replace

import pytest

from armorgui.analysis.attackers import Attackers, Threat
from armorgui.analysis.comparison import side_by_side, worth_it_from
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.text.comparison import better_outfit, worth_it
from tests.analysis.lasting import case_lasts
from tests.making import wearing
from tests.rules.homebrew import cases
from tests.rules.second_reading import CLOTHING

NIMBLE = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}
PISTOL = Attack(weapon="32-long")
THREATS = Attackers(tuple(map(Threat, ["32-long", "knife", "22-short"])))
LASTS = "Lasts, misses and all"
VEST, CORSET = "silk-vest-10", "reinforced-corset"


def dressed(*armor):
    return wearing("shirt", *armor, "everyday-clothes", character=NIMBLE)


def table(outfits, against):
    return {row.label: list(row.scores) for row in side_by_side(outfits, against, DEFAULT_UNITS)}


def test_the_verdict_and_the_bonus_from_which_armor_helps_equal_those_of_trying_every_bonus():
    def gain(case, bonus, by=1):
        clothing = [piece for piece in case.outfit if piece["slot"] in CLOTHING]
        attack = case.attack.but(attack_bonus=bonus)
        armored, bare = case_lasts(case, attack), case_lasts(case, attack, clothing)
        return (armored > bare * by) - (armored * by < bare)

    kinds = set()
    for case in cases("victorian", 150)[:40]:
        case = case._replace(attack=case.attack.but(to_hit=0, extra_damage=None))  # As in Compare.
        loadout, attack = case.loadout, case.attack
        now, worth = gain(case, attack.attack_bonus), worth_it(loadout, attack)
        assert worth.gain == gain(case, attack.attack_bonus, by=1.05)
        if now < 0:
            helps = [each for each in range(attack.attack_bonus, 31) if gain(case, each) > 0]
            start = worth_it_from(loadout, attack)
            assert helps == ([] if start is None else list(range(start, 31)))
            kinds.add(start is None)
    assert kinds == {True, False}


@pytest.mark.parametrize(
    ("armor", "against", "sentence"),
    [
        ([], PISTOL, "There is no armor in this outfit."),
        (["cuirass"], PISTOL.but(range_ft=201), "This cannot hurt them, with armor or without."),
        (
            [VEST],
            PISTOL,
            "worth wearing. Against this attack, this outfit lasts 2.4 times",
        ),  # 31.7 and 13.2
        ([VEST], PISTOL.but(range_ft=5), "The armor makes no real difference here."),
        ([CORSET, VEST], THREATS, "no real difference"),  # 13.2 and 13.4
        ([CORSET, VEST], PISTOL.but(range_ft=5), "more harm than good"),
        ([CORSET, VEST], PISTOL.but(range_ft=5), "It helps against attackers with +"),
    ],
)
def test_whether_armor_is_worth_it_is_said_in_a_sentence(armor, against, sentence):
    assert sentence in " ".join(worth_it(dressed(*armor), against)[1:])


def test_armor_that_lets_more_through_helps_against_nobody():
    # Mail stands in for the clothes over it, even where they stop more.
    items = [
        {"id": "foil", "name": "Foil", "slot": "mail", "dr_hand": 1},
        {"id": "furs", "name": "Furs", "slot": "clothes", "dr_hand": 3},
    ]
    _, verdict, reason = worth_it(
        wearing("foil", "furs", custom={"items": items}), Attack(weapon="club")
    )
    assert verdict.startswith("The armor does more harm than good")
    assert reason.endswith("with clothes alone.")


def test_one_question_counts_from_the_hit_points_left_and_all_threats_from_full():
    down = replace(edits.set_character(dressed(VEST), wounds=18), name="Pell")
    assert worth_it(down, PISTOL).verdict == "Pell is already down, so no outfit lasts."
    assert worth_it(down, THREATS) == worth_it(dressed(VEST), THREATS)


def test_only_how_long_they_last_is_judged_against_the_first():
    outfits = [dressed(CORSET, VEST), dressed(), dressed(VEST), dressed("mesh-mail", "cuirass")]
    rows = table([*outfits, outfits[0]], PISTOL)
    assert rows.pop(LASTS) == [
        ("21 attacks", 0),
        ("13 attacks", -1),
        ("32 attacks", 1),
        ("cannot be worn", 0),
        ("21 attacks", 0),
    ]
    assert {score.gain for scores in rows.values() for score in scores} == {0}
    texts = {label: [score.text for score in scores[:4]] for label, scores in rows.items()}
    assert texts["Armor Class"] == ["12", "15", "15", "12"]
    assert texts["Cost"] == ["≈$550", "$0", "≈$400", "$1,550"]
    assert texts["The armor is"] == ["hidden", "none", "hidden", "noticeable"]
    assert texts["Chance to be hit"] == ["35%", "20%", "20%", "—"]
    assert texts["Hits that only bruise"] == ["58%", "0%", "42%", "—"]


def test_against_all_the_threats_each_has_a_row_too():
    rows = table([dressed(), dressed(CORSET, "bulletproof-jacket")], THREATS)
    assert rows[LASTS] == [("13 attacks", 0), ("19 attacks", 1)]
    assert rows["… against .32 Long"] == [("10 attacks", 0), ("12 attacks", 1)]
    assert list(rows)[2:4] == ["… against Knife", "… against .22 Short"]
    assert "Hit points lost per hit" not in rows


def test_lines_that_a_system_has_no_use_for_are_left_out():
    outfits = [wearing(*worn, ruleset="rigid-soft") for worn in ([], ["resistweave"])]
    labels = set(table(outfits, Attack(weapon="club")))
    assert "Hit points lost per hit" in labels
    assert labels.isdisjoint({"Chance to be hit", "Hits that only bruise", "The armor is"})


def test_another_outfit_is_named_only_if_it_is_really_better():
    others = [("Ball", dressed()), ("Street", dressed(VEST))]
    assert better_outfit(dressed(CORSET, VEST), others, PISTOL).startswith("“Street” would do")
    assert better_outfit(dressed(VEST), others, PISTOL) == ""
