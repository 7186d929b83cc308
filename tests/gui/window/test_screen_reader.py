"""What a screen reader is told. Each view's own tests ask `unreadable` about its controls."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QHelpEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QToolTip, QWidget

from armorgui.gui.look.text import tip
from armorgui.gui.widgets import accessibility as announcing
from tests.gui.driving import ODD_NAME, open_campaign, open_file, press, settle, type_into
from tests.gui.fight.playing import begin, keys
from tests.gui.reading import spoken_name, unreadable
from tests.making import campaign_of, member

PAIR = campaign_of(member("Ada", hit_points=40), member(ODD_NAME, side="foes", weapons=["32-long"]))


@pytest.fixture
def heard(window, monkeypatch):
    """Lets the pause go by, and gives what was announced. Offscreen, Qt has nobody to tell."""
    said = []
    reader = SimpleNamespace(
        isActive=lambda: True, updateAccessibility=lambda event: said.append(event.message())
    )
    monkeypatch.setattr(announcing, "QAccessible", reader)
    monkeypatch.setattr(announcing, "PAUSE_MS", 3_600_000)

    def heard():
        settle()
        for queue in window.findChildren(announcing._Queue):
            queue.timeout.emit()
        return [said.pop(0) for _ in said[:]]

    window.workspace.changed.emit()
    heard()
    return heard


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def test_an_edit_is_announced_once_with_what_it_changed(window, heard):
    verdict = window.advice.what_if().answer.headline
    before = verdict.text()
    window.outfit.view.setFocus()
    window.outfit.view.select(2)
    press(window, "Del")
    assert verdict.text() != before
    assert heard() == [f"Take off Silk vest, 10 layers. {verdict.text()}"]
    press(window, "Ctrl+Z")
    (undone,) = heard()
    assert undone.startswith("Undone: Take off Silk vest, 10 layers. ")
    assert before in undone
    assert "Warning: A vest sits badly with a corset." in undone

    type_into(window.header.name, "Ada")
    assert heard() == ["Rename."]
    keys(window, "m")
    assert (window.header.name.text(), heard()) == ("Adam", [])


def test_errors_are_announced_each_time_unless_put_right_at_once(window, heard, tmp_path):
    box = window.advice.what_if().question.form.editors["range_ft"]
    type_into(box, "20 f")
    assert heard() == []
    type_into(box, "far")
    assert heard() == ['Range: "far" is not a distance; type one like 20 ft, 7 yd or 6.5 m.']
    press(window, "Esc")
    heard()
    for _ in range(2):
        open_file(window, tmp_path / "gone.json")
        assert [each.count("gone.json") for each in heard()] == [1]


def test_a_fight_announces_the_result_and_then_its_applying(window, heard):
    begin(window, PAIR)
    keys(window, "bA")
    assert heard()[0] == "Ada: It takes about 5 hits to drop them."
    keys(window, "19⏎4")
    assert heard() == ["A wound of 6. Ada would have 34 left."]  # 4, impaling.
    keys(window, "⏎")
    assert heard()[0].startswith("Ada: wound of 6, 34 left. Ada: It takes about 4 hits")


def test_with_no_screen_reader_nothing_is_queued(window):
    type_into(window.header.editors["dexterity"], "9x")
    assert window.findChildren(announcing._Queue) == []


def test_a_tabs_key_puts_the_focus_on_that_tab(window):
    for number, name in enumerate(window.advice.names[:5], start=1):
        press(window, f"Ctrl+{number}")
        assert (window.advice.showing, window.focusWidget()) == (name, window.advice.tabBar())
        press(window, "Tab")
        assert window.advice.pages[name].isAncestorOf(window.focusWidget())


def test_names_and_descriptions_are_plain_words(window):
    question = window.advice.what_if().question
    boxes = question.form.weapon, question.form.editors["place"]
    assert [spoken_name(each) for each in boxes] == ["Weapon", "Hit location"]
    assert description(question.form.weapon).startswith(".32 Long\n1d6+3 impaling")
    assert description(window.header.editors["dexterity"]) == "The score, before any armor."

    open_campaign(window, PAIR)
    assert unreadable(window) == []
    bar = window.header.tabs.bar
    at = bar.tabRect(0).center()
    QApplication.sendEvent(bar, QHelpEvent(QEvent.Type.ToolTip, at, bar.mapToGlobal(at)))
    assert QToolTip.text().startswith("<qt><b>Ada</b>")
    QToolTip.hideText()


def test_the_check_catches_qts_own_drop_down_and_tooltip(qtbot):
    qtbot.addWidget(top := QWidget())
    drop_down, line = QComboBox(top), QLineEdit(top)
    for each in (drop_down, line):
        each.setAccessibleName("Named")
    line.setToolTip(tip("Words"))
    top.show()
    assert unreadable(top) == ["<qt>Words</qt>", ("QComboBox", "QWidget")]
