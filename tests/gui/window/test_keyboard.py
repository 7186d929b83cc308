"""Shortcuts, and what a screen reader is told."""

from collections import Counter

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from armorgui.files.examples import example_names, read_example
from armorgui.gui.window.help import HelpDialog
from tests.gui.driving import choose, command, open_campaign, press, type_into
from tests.gui.reading import unreadable


def twice(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def keys_of(actions):
    return [keys.toString() for action in actions for keys in action.shortcuts()]


def menu_actions(window):
    return [each for each in window.findChildren(QAction) if isinstance(each.parent(), QMenu)]


def test_no_two_actions_that_are_live_together_share_a_shortcut(window):
    for name in window.advice.names:
        window.advice.open(name)
    everywhere = keys_of(menu_actions(window))
    assert "Ctrl+S" in everywhere
    for widget in window.findChildren(QWidget):
        own = [each for each in widget.actions() if not isinstance(each.parent(), QMenu)]
        assert twice(everywhere + keys_of(own)) == []


def test_no_two_entries_of_a_menu_share_a_letter(launch):
    window = launch()
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        letters = (QKeySequence.mnemonic(each.text()).toString() for each in menu.actions())
        assert twice(filter(None, letters)) == []


class GreedyBox(QLineEdit):
    """Claims every key, as a box claims Ctrl+E and Ctrl+K on a real X11 or macOS desktop."""

    def event(self, event):
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)


def test_every_shortcut_gets_past_the_text_box_that_has_the_focus(launch):
    window, fired = launch(), []
    press(window, "Ctrl+I")
    note = window.card.note
    actions = [each for each in menu_actions(window) if each.shortcuts() and each.isVisible()]
    for action in actions:
        action.setEnabled(True)
        action.triggered.disconnect()
        action.triggered.connect(lambda _=False, action=action: fired.append(action.text()))
    greedy = GreedyBox(window)
    greedy.show()
    keys = [(each.text(), key.toString()) for each in actions for key in each.shortcuts()]
    for box in (window.wardrobe.search, window.header.editors["dexterity"], note, greedy):
        box.setFocus()
        for _, key in keys:
            press(window, key)
    assert fired == [text for text, _ in keys] * 4


def test_the_edit_menu_has_the_four_commands_that_macos_looks_for_and_they_work(launch):
    window = launch()
    press(window, "Ctrl+I")
    search, note = window.wardrobe.search, window.card.note
    for box, read, text in ((search, search.text, "silk"), (note, note.toPlainText, "Owes £5")):
        type_into(box, text)
        for words, left in (("Select All", text), ("Copy", text), ("Cut", ""), ("Paste", text)):
            action = command(window, "Edit", words)
            assert (action.iconText(), action.menuRole().name) == (words, "TextHeuristicRole")
            action.trigger()
            assert read() == left


def test_tooltips_write_their_keys_as_the_system_does(launch, monkeypatch):
    native = QKeySequence.SequenceFormat.NativeText
    monkeypatch.setattr(QKeySequence, "toString", lambda _, how: "⌘" if how == native else "Ctrl")
    window = launch()
    window.advice.what_if()
    window.show_fight()
    tips = "".join(each.toolTip() for each in window.findChildren(QWidget))
    assert (tips.count("⌘"), "Ctrl" in tips) == (4, False)


def test_every_control_of_every_tab_can_be_read_out(window):
    press(window, "Ctrl+I")
    # The last of each rule system, which for the Victorian rules is the campaign.
    for example in {each.rules: each for each in map(read_example, example_names())}.values():
        open_campaign(window, example)
        for name in window.advice.names:
            window.advice.open(name)
            assert unreadable(window) == [], name
    window.show_house_rules()
    assert unreadable(window) == unreadable(window.show_ammunition()) == []


def test_every_control_of_every_dialog_can_be_read_out(launch, dialogs):
    def look(dialog):
        assert unreadable(dialog) == []

    window = launch()
    with dialogs.answering(*[look] * 4):
        for words in ("New piece", "New weapon", "Edit pieces", "Vest table"):
            choose(window, "Homebrew", words)
    choose(window, "Help", "About")
    look(window.findChild(HelpDialog))


def test_going_to_the_layers_selects_one_even_if_they_have_the_focus(window):
    window.outfit.view.setFocus()
    window.outfit.view.selectionModel().clear()
    press(window, "Ctrl+L")
    press(window, "Del")
    assert len(window.workspace.loadout.layers) == 3
