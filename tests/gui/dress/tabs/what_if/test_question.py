"""The sentence that asks the question."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from armorgui.gui.models.roles import UserRole
from tests.gui.driving import click, open_loadout, press, select, type_into
from tests.gui.reading import history, open_tab, texts, tick, values
from tests.making import wearing

AIM = {"place"}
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
    if question.more.isVisible():
        question.more.click()
    assert {name for name, editor in question.form.editors.items() if editor.isVisible()} == shown


def test_the_facing_turns_the_figure_and_the_figure_turns_the_question(window):
    window.outfit.show()
    facing = window.advice.what_if().question.form.editors["place"]
    select(facing, "back")
    assert "seen from the back" in window.outfit.figure.accessibleDescription()
    assert window.outfit.facing.choice == 1
    click(window.outfit, "Front")
    assert facing.currentText() == "chest"


def test_another_place_has_sides_only_where_they_differ(window):
    box = window.advice.what_if().question.form.editors["place"]
    assert [box.itemText(i) for i in range(box.count())] == [
        "chest",
        "back",
        "arms",
        "legs",
        "head",
    ]
    mask = {"id": "mask", "name": "Mask", "slot": "helmet", "covers": ["head"], "front_only": True}
    open_loadout(window, wearing("mask", custom={"items": [mask]}))
    select(box, "back of the head")
    assert (window.workspace.attack.location, window.workspace.attack.facing) == ("head", "back")


def test_wet_is_an_edit_and_is_offered_only_with_a_vest(window):
    wet = window.advice.what_if().question.wet
    tick(wet)
    assert [layer.item for layer in window.workspace.loadout.layers if layer.wet] == [
        "silk-vest-10"
    ]
    press(window, "Ctrl+Z")
    assert not wet.isChecked()
    open_loadout(window, wearing("silk-vest-10 wet", "silk-vest-20"))
    assert (wet.text(), wet.isChecked()) == ("One vest is wet", True)
    open_loadout(window, wearing("cuirass"))
    assert not wet.isVisible()


def test_a_bonus_starts_from_the_threats_and_says_when_it_differs(window):
    question, workspace = window.advice.what_if().question, window.workspace
    assert question.more.text() == "Attack bonus +3, more"
    workspace.ask(attack_bonus=5, flat_footed=True)
    assert question.more.text() == "Attack bonus +5 (usually +3), flat-footed, more"
    assert history(window) == []
    question.more.click()
    question.keep.click()
    assert workspace.loadout.character.tailor.attack_bonus == 5
    assert not question.keep.isVisible()
    workspace.ask(attack_bonus=9)
    press(window, "Ctrl+Z")
    assert workspace.attack.attack_bonus == 3
    workspace.ask(attack_bonus=9)
    open_loadout(window, wearing("shirt"))
    assert workspace.attack.attack_bonus == 0


@pytest.mark.parametrize(("typed", "shown"), [("7 yd", "21 ft"), ("6.5 m", "21.33 ft")])
def test_a_range_can_be_typed_in_another_unit(window, typed, shown):
    box = window.advice.what_if().question.form.editors["range_ft"]
    type_into(box, typed)
    press(window, "Tab")
    assert box.text() == shown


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

    def has_results():
        return panel.bars.isVisible() if tab == "What if" else "…" not in texts(panel.model)[0]

    assert not has_results()

    press(window, "Tab")
    assert box.text().endswith(" ft")
    assert not box.property("wrong")
    assert not panel.answer.headline.text().startswith("Range: ")
    assert has_results()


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
