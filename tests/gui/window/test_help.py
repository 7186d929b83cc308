import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from armorgui.gui.window.help import HelpDialog
from tests.gui.driving import choose, press, type_into

pytestmark = pytest.mark.usefixtures("panels_on_demand")


def help_of(window):
    (dialog,) = window.findChildren(HelpDialog)
    assert dialog.isVisible()
    return dialog


def test_each_entry_of_the_menu_opens_the_one_dialog_at_its_heading(launch):
    window = launch()
    for heading in ("Rules and rulings", "Shortcuts", "About", "User guide"):
        choose(window, "Help", heading)
        text = help_of(window).text
        assert text.textCursor().block().text() == heading
        assert text.viewport().rect().contains(text.cursorRect().center())
    assert "](" not in text.toPlainText()
    assert "\nThe window in detail\n" in text.toPlainText()


def test_a_search_counts_its_matches_and_enter_goes_round_them(launch):
    window = launch()
    press(window, "F1")
    dialog = help_of(window)
    type_into(dialog.search, "SMOKELESS")
    count, places = dialog.text.toPlainText().lower().count("smokeless"), []
    assert count > 1
    for number in (*range(1, count + 1), 1):
        assert dialog.found.text().startswith(f"{number} of {count}.")
        assert dialog.text.textCursor().selectedText().lower() == "smokeless"
        places.append(dialog.text.textCursor().position())
        press(dialog, "Return")
    assert places == [*sorted(set(places)), places[0]]
    type_into(dialog.search, "zeppelin")
    assert (dialog.found.text(), dialog.text.extraSelections()) == ("Not found.", [])


def test_the_shortcuts_include_those_of_tabs_that_were_not_opened_yet(launch):
    window = launch()
    choose(window, "Help", "Shortcuts")
    listed = help_of(window).text.toPlainText().rpartition("\nShortcuts\n")[2]
    for name in window.advice.names:
        window.advice.open(name)
    keyed = [each for each in window.findChildren(QAction) if each.shortcuts()]
    assert "Open in What if (in Threats)" in listed
    for action in keyed:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        assert action.iconText().replace("…", "") in listed
        assert keys in listed


def test_where_the_menus_stay_live_as_on_macos_keys_in_help_leave_the_loadout_alone(launch):
    window = launch()
    type_into(window.header.name, "Hale")  # So that there is something to undo.
    press(window, "F1")
    dialog, fired = help_of(window), []
    keyed = [each for menu in window.findChildren(QMenu) for each in menu.actions()]
    keyed = [each for each in keyed if each.shortcuts() and each.isVisible()]
    for action in keyed:
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.triggered.disconnect()
        action.triggered.connect(lambda _=False, action=action: fired.append(action.iconText()))
    for part in (dialog.search, dialog.contents, dialog.text):
        for action in keyed:
            dialog.show()
            part.setFocus()
            press(dialog, action.shortcut().toString())
    assert fired == ["Quit"] * 3


def test_the_keys_for_find_and_close_act_on_help_itself(launch):
    window = launch()
    press(window, "F1")
    dialog = help_of(window)
    dialog.text.setFocus()
    press(dialog, "Ctrl+F")
    assert dialog.search.hasFocus()
    press(dialog, "Ctrl+W")
    assert not dialog.isVisible()
