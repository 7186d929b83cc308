"""Thousands of random actions. To try other seeds: MONKEY_SEEDS="2 3 4" pytest -k monkey"""

import gc
import importlib
import os
import pkgutil

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu

import armorgui
from armorgui.core.dice import odds
from armorgui.files.pack_file import shelf_model
from armorgui.files.tables.delimited import decoded
from armorgui.files.tables.vocabulary import vocabularies
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.widgets.forms.callout import Callout
from armorgui.rules import RULESETS
from tests.end_to_end.monkey import Monkey
from tests.gui.driving import choose, open_loadout, press, settle
from tests.gui.reading import open_tab
from tests.making import wearing

WARM_UP, ACTIONS, MOST_ACTIONS = 600, 700, 2_500
TABS = ("What if", "Threats", "Compare", "Tailor")


def undo_to_the_start(monkey):
    files = monkey.window.workspace.files
    for document in files.documents:
        files.switch_to(document)
        while document.history.canUndo():
            choose(monkey.window, "Edit", "Undo")
        assert document.campaign == monkey.starts.get(document.key, document.campaign)
    monkey.starts.clear()


def unseen(monkey):
    seen = {each for pair in monkey.visited for each in pair} | monkey.met
    return {*RULESETS, *TABS, "card", "tabs", "JoiningDialog"} - seen


def census(window):
    """How many Qt and Python objects are alive, with the window in one and the same state."""
    files = window.workspace.files
    # With all that a panel may keep for reuse: rows for threats, boxes for problems, and tiles.
    twice = [*RULESETS["classic-fantasy"].catalog.gear.pieces] * 2
    for loadout in (
        wearing(ruleset="rigid-soft", threats=list(RULESETS["rigid-soft"].catalog.gear.weapons)),
        wearing(*twice, ruleset="classic-fantasy"),
        wearing(*[*RULESETS["victorian"].catalog.gear.pieces][::-1] * 2),
        wearing("shirt"),
    ):
        open_loadout(window, loadout)
        for name in window.advice.names:
            open_tab(window, name)
        window.show_house_rules()
        window.search_wardrobe()
    for rules in RULESETS.values():  # Made once, whenever the monkey first needs them.
        vocabularies(rules)
        shelf_model(rules).model_validate({})
    decoded("Żupan".encode())  # It imports its library on first use.
    for module in pkgutil.walk_packages(armorgui.__path__, "armorgui."):
        if module.name != "armorgui.__main__":
            importlib.import_module(module.name)
    for library in ("filelock", "xlsxwriter"):
        importlib.import_module(library)
    window.show_look_card()
    window.outfit.view.popup.refresh()
    window.outfit.card.try_on(None)
    for document in files.documents[:-1]:
        files.remove(document)
    view = window.show_fight()
    for form in (view.hurt, view.heal_or_rest, view.soak_or_dry, view.who_is_here):
        form.close()
    assert all(box.browser for box in window.findChildren(WeaponBox))  # Each is built when asked.
    press(window, "Ctrl+I")
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()  # Some hold whatever they last listed.
    window.card.put_away()
    settle()
    for cached in [each for each in gc.get_objects() if type(each) is type(odds._odds)]:
        if cached.cache_info().maxsize:
            cached.cache_clear()  # It has a limit, which so short a run does not reach.
    gc.collect()
    qt_objects = len(window.findChildren(QObject)) + len(QApplication.topLevelWidgets())
    qt_objects -= 2 * len(window.findChildren(Callout))  # A box keeps one, with its timer.
    # pytest-qt keeps a record of each message of Qt's that it ignores.
    return qt_objects, sum(type(each).__module__ != "pytestqt.logging" for each in gc.get_objects())


@pytest.mark.parametrize("seed", os.environ.get("MONKEY_SEEDS", "1").split())
def test_a_monkey_breaks_nothing_leaks_nothing_and_undoes_it_all(window, dialogs, tmp_path, seed):
    (folder := tmp_path / "files").mkdir()
    window.resize(1100, 680)
    monkey, counts = Monkey(window, dialogs, seed, folder), []
    for least, most in ((WARM_UP, WARM_UP), (ACTIONS, MOST_ACTIONS)):
        for done in range(most):
            # Where its clicks land depends on the fonts, so it may need longer to get everywhere.
            if done >= least and not unseen(monkey):
                break
            monkey.act()
            dialogs.check()
        undo_to_the_start(monkey)
        counts.append(census(window))

    (qt_before, python_before), (qt_after, python_after) = counts
    assert qt_after - qt_before < 40
    assert python_after - python_before < 5_000
    assert unseen(monkey) == set()
