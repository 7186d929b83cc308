"""What only a game master needs stays out of a lone player's way."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QMenu, QTabBar, QWidget

from armorgui.rules import RULESETS
from tests.gui.driving import activate, choose, open_file, press, settle, switch_rules, type_into
from tests.gui.homebrew.brewing import VEST, shelve
from tests.gui.reading import open_tab
from tests.making import saved

TEXTS = (
    "text title toolTip windowTitle placeholderText currentText accessibleName "
    "accessibleDescription"
)


def words_in(top):
    """All that it shows, or has a screen reader say, with every menu open."""
    settle()
    for menu in top.findChildren(QMenu):
        menu.aboutToShow.emit()
    shown = [
        each for each in top.findChildren(QWidget) + top.findChildren(QAction) if each.isVisible()
    ]
    said = [each.property(name) for each in (top, *shown) for name in TEXTS.split()]
    for bar in (each for each in shown if isinstance(each, QTabBar)):
        said += [*map(bar.tabText, range(bar.count())), *getattr(bar, "tooltips", {}).values()]
    if isinstance(top, QFileDialog):
        said += top.nameFilters()
    # Newer Qt drops the ellipsis from an action's icon text.
    return {text.replace("&", "").rstrip("…") for text in said if isinstance(text, str)}


@pytest.fixture
def folder(tmp_path_factory):
    """Not `tmp_path`, whose name, which the window shows, is made from the test's."""
    return tmp_path_factory.mktemp("player")


def test_a_lone_player_meets_the_word_campaign_only_where_one_can_be_begun(window, dialogs, folder):
    said = set()

    def look(top=window):
        said.update(words_in(top))

    shelve(VEST.but(cost_usd=1))
    window.workspace.library.reload_if_changed()
    open_file(window, saved(folder, "shirt", "silk-vest-10", name="Hale"))
    press(window, "Ctrl+N")
    press(window, "Ctrl+Tab")
    assert window.notices.banner("outdated").isVisible()
    press(window, "Ctrl+I")
    for rules in RULESETS.values():
        switch_rules(window, rules.name)
        look()
        for name in window.advice.names:
            open_tab(window, name)
            look()
        window.show_house_rules()
        look()
        window.show_fight().attack.roll()
        press(window, "Ctrl+Return")
        look()
        press(window, "Ctrl+I")
    switch_rules(window, "Victorian")
    type_into(window.header.name, "Thorne")
    for path in (
        *(("File", each) for each in ("Open…", "Save as", "Close", "Quit")),
        ("File", "Export", "Export JSON"),
        ("Character", "Add from files"),
        *(("Homebrew", each) for each in ("New piece", "New weapon", "Edit pieces", "Vest table")),
    ):
        with dialogs.answering(look):
            choose(window, *path)
    for keys in ("Ctrl+S", "Ctrl+Shift+C", "Ctrl+V"):
        press(window, keys)
        look()
    window.top_bar.menu.popup(window.pos())
    look()
    window.top_bar.menu.close()
    settle()
    activate(window)
    assert {text for text in said if "campaign" in text.lower()} == {
        "New campaign",
        "Add a character (starts a campaign)",
        "Add a copy (starts a campaign)",
        "Add from files (starts a campaign)",
        "The Limehouse Affair   (Victorian campaign)",
    }
    press(window, "Ctrl+D")
    assert "New campaign · Victorian" in words_in(window)
