"""The sentence that asks the question."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from armorgui.gui.models.roles import UserRole
from tests.gui.driving import click, open_loadout, press, select, type_into
from tests.gui.reading import open_tab, tick, values
from tests.making import wearing

AIM = {"location", "facing"}
TO_HIT = {"critical", "flat_footed", "attack_bonus"}


@pytest.mark.parametrize(
    ("ruleset", "weapon", "shown"),
    [
        ("victorian", ".32 Long", AIM | TO_HIT | {"range_ft", "powder"}),
        ("victorian", "Knife", AIM | TO_HIT | {"strength"}),
        ("victorian", "Thrown knife", AIM | TO_HIT | {"range_ft", "strength"}),
        ("victorian", "Bow", AIM | TO_HIT | {"range_ft"}),
        ("rigid-soft", ".38 Special", AIM),
        ("rigid-soft", "Dagger", AIM | {"strength"}),
        ("classic-fantasy", "Mace", AIM | {"strength"}),
    ],
)
def test_only_the_controls_that_count_are_shown(window, ruleset, weapon, shown):
    open_loadout(window, wearing("shirt", ruleset=ruleset))
    question = window.advice.what_if().question
    select(question.form.weapon, weapon)
    assert {name for name, editor in question.form.editors.items() if editor.isVisible()} == shown


def test_the_facing_turns_the_figure_and_the_figure_turns_the_question(window):
    window.outfit.show()
    facing = window.advice.what_if().question.form.editors["facing"]
    select(facing, "back")
    assert "seen from the back" in window.outfit.figure.accessibleDescription()
    assert window.outfit.facing.choice == 1
    click(window.outfit, "Front")
    assert facing.currentText() == "front"


def test_a_range_can_be_typed_in_another_unit(window):
    box = window.advice.what_if().question.form.editors["range_ft"]
    type_into(box, "7 yd")
    press(window, "Tab")
    assert box.text() == "21 ft"


def test_smokeless_can_be_ticked_after_a_question_under_other_rules(window):
    open_loadout(window, wearing("shirt", ruleset="rigid-soft"))
    question = window.advice.what_if().question
    select(question.form.weapon, "Dagger")
    open_loadout(window, wearing("shirt"))
    tick(question.form.editors["powder"])
    assert window.workspace.attack.powder == "smokeless"


def test_another_gun_comes_with_its_own_powder(window):
    question = window.advice.what_if().question
    tick(question.form.editors["powder"])
    select(question.form.weapon, ".45 Colt")
    assert not question.form.editors["powder"].isChecked()
    select(question.form.weapon, ".303 Lee-Enfield")
    assert question.form.editors["powder"].isChecked()


def test_the_arrow_keys_pass_over_the_headings_among_the_weapons(window):
    box = window.advice.what_if().question.form.weapon
    select(box, "Fist")
    box.setFocus()
    press(window, "Up")
    assert window.workspace.attack.weapon == "10-gauge"


@pytest.mark.parametrize("tab", ["What if", "Compare"])
@pytest.mark.parametrize(
    ("typed", "said"),
    [("near", "is not a distance"), ("-5", "0 ft or more"), ("2000000", "limit of 1,000,000")],
)
def test_an_impossible_range_is_explained_in_place_of_the_old_answer(window, tab, typed, said):
    panel = open_tab(window, tab)
    box = panel.question.form.editors["range_ft"]
    type_into(box, typed)
    assert panel.answer.headline.text().startswith("Range: ")
    assert said in panel.answer.headline.text()
    assert box.property("wrong")
    assert not (panel.chart.isVisible() and panel.chart.plot)

    press(window, "Tab")
    assert box.text().endswith(" ft")
    assert not box.property("wrong")
    assert not panel.answer.headline.text().startswith("Range: ")
    assert panel.chart.isVisible()
    assert panel.chart.plot


def test_rubbing_out_a_slip_brings_the_answer_back(window):
    panel = window.advice.what_if()
    answer = panel.answer.headline.text()
    type_into(panel.question.form.editors["range_ft"], "20x")
    press(window, "Ctrl+Return")
    assert not window.workspace.document.modified
    press(window, "Backspace")
    assert panel.answer.headline.text() == answer


def test_a_weapon_is_found_by_any_word_from_the_open_list_or_the_closed_one(window):
    box = window.advice.what_if().question.form.weapon
    press(window, "Ctrl+K")
    QTest.keyClicks(box.browser.search, "webley\r")
    assert (window.workspace.attack.weapon, box.browser.isVisible()) == ("455-webley", False)
    QTest.keyClick(box, "s")
    QTest.keyClicks(box.browser.search, "aber\r")
    assert window.workspace.attack.weapon == "saber"


def test_enter_with_no_weapon_found_keeps_the_one_in_question(window):
    select(window.advice.what_if().question.form.weapon, "zeppelin")
    assert window.workspace.attack.weapon == "32-long"


@pytest.mark.parametrize(
    ("typed", "arrows", "steps"),
    [("", [], 0), ("", ["Down"], 1), ("", ["Up"], -1), (".4", ["Down"], 1)],
)
def test_the_first_arrow_in_the_weapon_search_moves_on_from_the_lit_row(
    window, typed, arrows, steps
):
    box = window.advice.what_if().question.form.weapon
    box.showPopup()
    browser = box.browser
    type_into(browser.search, typed)
    wanted = values(browser.shown, UserRole.ENTRY)[browser.view.currentIndex().row() + steps]
    for key in (*arrows, "Return"):
        QTest.keyClick(browser.window().focusWidget(), Qt.Key[f"Key_{key}"])
    assert window.workspace.weapon == wanted
    assert (wanted.id == "32-long") == (not arrows)
