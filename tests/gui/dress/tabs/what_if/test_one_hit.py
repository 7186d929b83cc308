"""Typed and rolled totals, the walk through the layers, and what a hit does to the character."""

import pytest
from PySide6.QtTest import QTest

from armorgui.text.character import condition
from tests.gui.driving import open_loadout, press, type_into
from tests.gui.reading import fix, history, texts, tick
from tests.making import wearing

ROLLS = ("damage", "vest", "bruise")


@pytest.fixture
def hit(window):
    return window.advice.what_if().one_hit


def roll(hit, **totals):
    for name, total in totals.items():
        type_into(hit.totals.box(name), str(total))


def asked_for(hit):
    return [box.accessibleName() for box in map(hit.totals.box, ROLLS) if box.isVisible()]


def test_each_box_asks_for_a_total_within_bounds_and_only_when_it_counts(window, hit):
    roll(hit, damage=9)
    assert asked_for(hit) == ["Damage total, 4–9", "Vest total, 3–6"]
    roll(hit, damage=4)
    assert asked_for(hit)[2:] == ["Bruise total, 1–4"]
    type_into(window.advice.what_if().question.form.editors["range_ft"], "19")
    assert asked_for(hit) == ["Damage total, 4–9"]


def test_typed_totals_are_walked_through_the_layers(hit):
    roll(hit, damage=8, vest=4)
    assert [
        (name, change, int(left)) for name, change, _, left in texts(hit.result.steps.model())
    ] == [
        (".32 Long", "", 8),
        ("Day dress", "−1", 7),
        ("Silk vest, 10 layers", "−4", 3),
        ("Reinforced corset", "−1", 2),
        ("Impaling", "×1.5", 3),
    ]
    assert hit.result.verdict.text() == "A wound of 3. Miss Ashcombe would have 15 left."


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3", "totals 4–9; it cannot be 3"),
        ("10", "it cannot be 10"),
        ("", "Type the damage total."),
        ("4+3", '"4+3" is not one number. Type the damage total, 4–9.'),
    ],
)
def test_an_impossible_total_is_explained_and_cannot_be_applied(window, hit, typed, said):
    roll(hit, damage=typed)
    assert said in hit.result.verdict.text()
    press(window, "Ctrl+Return")
    assert history(window) == []
    roll(hit, damage=9, vest=3)
    assert hit.result.verdict.text() == "A wound of 6. Miss Ashcombe would have 12 left."
    assert not hit.totals.box("damage").property("wrong")


def test_roll_gives_every_possible_total_and_no_other_even_over_a_blank(window, hit):
    hit.totals.rng.seed(1)
    seen = set()
    for _ in range(40):
        roll(hit, damage="")
        press(window, "Ctrl+R")
        assert texts(hit.result.steps.model())
        seen.add(hit.totals.box("damage").text())
    assert seen == set("456789")


def test_totals_stay_while_the_outfit_changes(window, hit):
    roll(hit, damage=8, vest=4)
    fix(window, "Take off Reinforced corset")
    assert hit.result.verdict.text() == "A wound of 4. Miss Ashcombe would have 14 left."


def test_wounds_and_bruises_add_up_apart_until_down_and_undo_one_by_one(window, hit):
    def apply(**totals):
        roll(hit, **totals)
        press(window, "Ctrl+Return")
        return condition(window.workspace.member.character)

    nearly = "2 of 18 hit points left (lost 12 to wounds, 4 to bruises)"
    assert apply(damage=9, vest=3) == "12 of 18 hit points left"
    assert (
        apply(damage=4, vest=6, bruise=4)
        == "8 of 18 hit points left (lost 6 to wounds, 4 to bruises)"
    )
    assert apply(damage=9, vest=3) == nearly
    assert apply(damage=4, bruise=2) == "Down, 0 (lost 12 to wounds, 6 to bruises)"
    assert window.advice.what_if().answer.headline.text() == "She is already down."
    press(window, "Ctrl+Z")
    assert condition(window.workspace.member.character) == nearly
    assert len(window.workspace.campaign.log.lines) == 3


def test_the_verdict_starts_from_what_is_left(window):
    # Any hit does at least 6.
    open_loadout(window, wearing("shirt", character={"hit_points": 100, "wounds": 94}))
    panel = window.advice.what_if()
    assert panel.answer.headline.text() == "Any hit drops them."


def test_the_next_roll_replaces_the_last_after_a_hit_or_a_change_of_character(window, hit):
    open_loadout(window, wearing("shirt", ruleset="classic-fantasy"))
    open_loadout(window, wearing("shirt"))
    window.workspace.ask(weapon="45-colt")
    for keys in (["Ctrl+T"], ["Ctrl+Return"], ["Ctrl+PgUp", "Ctrl+PgDown"]):
        for each in keys:
            press(window, each)
        QTest.keyClicks(window.focusWidget(), "7")
        assert hit.totals.box("damage").text() == "7"


def test_critical_holds_for_one_hit_only(window, hit):
    open_loadout(window, wearing("shirt", character={"hit_points": 50}))
    window.advice.what_if().question.more.click()
    tick(window.advice.what_if().question.form.editors["critical"])
    roll(hit, damage=4)
    for wounds in (12, 18):  # 4 × 1.5, and twice that on the critical hit.
        press(window, "Ctrl+Return")
        assert window.workspace.loadout.character.wounds == wounds
