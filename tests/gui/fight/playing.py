"""Ways to play a fight in the window, and to read it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.driving import activate, open_campaign, press, settle


def begin(window, campaign):
    open_campaign(window, campaign)
    press(window, "Ctrl+G")
    settle()
    return window.fight


def keys(window, text):
    """One press to a letter, wherever the focus is. A capital has Shift, and ⏎ is Enter."""
    named = {"⏎": Qt.Key.Key_Return, "⇥": Qt.Key.Key_Tab, "⎋": Qt.Key.Key_Escape}
    for letter in text:
        if (popup := QApplication.activePopupWidget()) is None:
            activate(window)
        shift = Qt.KeyboardModifier.ShiftModifier if letter.isupper() else Qt.KeyboardModifier(0)
        QTest.keyClick((popup or window).focusWidget(), named.get(letter, letter), shift)
        settle()


def hurts(window):
    members = window.workspace.campaign.members
    return [(each.character.wounds, each.character.bruises) for each in members]


def sentence(view):
    boxes = view.attack.sentence
    words = [box.currentText() for box in (boxes.attacker, boxes.target, boxes.form.weapon)]
    return *words, boxes.form.editors["range_ft"].text()


def boxes(view):
    """What each roll box in view holds."""
    parts = view.attack.totals.parts.items()
    return {name: part.box.text() for name, part in parts if part.isVisible()}
