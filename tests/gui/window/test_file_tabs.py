"""Several files, each in a tab."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from tests.gui.driving import fill, open_file, open_loadout, press, reply, settle, titles, type_into
from tests.making import saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def tabs(window):
    for name in ("Ada", "Bo", "Cy"):
        open_loadout(window, wearing("shirt", name=name))
    return window.file_tabs.tabs


def captions(tabs):
    return [tabs.tabText(index) for index in range(tabs.count())]


def close_by_its_cross(tabs, index):
    cross = tabs.tabButton(index, QTabBar.ButtonPosition.RightSide)
    QTest.mouseClick(cross, Qt.MouseButton.LeftButton)
    settle()


def test_each_loadout_has_its_own_undo(window, tabs):
    type_into(window.header.name, "Cyril")
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(0).center())
    assert (window.header.name.text(), window.menus.undo.isEnabled()) == ("Ada", False)
    type_into(window.header.name, "Adam")
    assert captions(tabs) == ["Adam *", "Bo", "Cyril *"]
    press(window, "Ctrl+PgUp")
    press(window, "Ctrl+Z")
    assert captions(tabs) == ["Adam *", "Bo", "Cy"]


def test_keys_go_round_the_open_loadouts_while_the_question_stays_put(window):
    open_loadout(window, wearing(name="Ada"))
    open_loadout(window, wearing(name="Isolde", ruleset="classic-fantasy"))
    open_loadout(window, wearing(name="Bo"))
    question = window.advice.what_if().question
    fill({"weapon": question.form.weapon} | question.form.editors, weapon=".45 Colt", range_ft=35)
    asked, seen = window.workspace.attack, []
    for keys in ("Ctrl+PgDown", "Ctrl+Tab", "Ctrl+PgDown", "Ctrl+PgUp"):
        press(window, keys)
        seen.append((window.header.name.text(), window.workspace.attack == asked))
    assert seen == [("Ada", True), ("Isolde", False), ("Bo", True), ("Isolde", False)]


def test_a_cross_closes_its_own_tab_even_after_the_tabs_are_reordered(window, tabs, dialogs):
    type_into(window.header.name, "Cyril")
    tabs.moveTab(2, 0)
    assert (titles(window), window.workspace.document.title) == (["Cyril", "Ada", "Bo"], "Cyril")
    close_by_its_cross(tabs, 1)
    assert captions(tabs) == ["Cyril *", "Bo"]
    with dialogs.answering(reply("Discard", saying="Cyril")):
        close_by_its_cross(tabs, 0)
    assert (titles(window), tabs.isVisible()) == (["Bo"], False)


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["a/old.json", "a/new.json"], ["Hale (old.json)", "Hale (new.json)"]),
        (["home/hale.json", "stick/hale.json"], ["Hale (home)", "Hale (stick)"]),
        (["a/x/hale.json", "b/x/hale.json"], ["Hale (1)", "Hale (2)"]),
    ],
)
def test_files_of_one_name_have_tabs_that_differ(paths, expected, window, tmp_path):
    for path in (tmp_path / each for each in paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        open_file(window, saved(tmp_path, name="Hale").rename(path))
    open_loadout(window, wearing(name="Bo"))
    assert captions(window.file_tabs.tabs) == [*expected, "Bo"]
