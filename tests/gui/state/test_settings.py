import random

import pytest
from PySide6.QtWidgets import QSplitter

from armorgui.gui.state.settings import Preferences
from tests.gui.driving import choose, command, error, fill, open_loadout, press, settle
from tests.making import wearing


def test_the_layout_the_question_and_the_preferences_are_remembered(window, launch):
    question = window.advice.what_if().question
    fill({"weapon": question.form.weapon} | question.form.editors, weapon=".45 Colt", range_ft=35)
    choose(window, "View", "Weights", "Kilograms")
    choose(window, "File", "Paper size", "Letter")
    press(window, "Ctrl+3")
    window.resize(window.width(), 700)
    splitter = window.findChild(QSplitter)
    splitter.setSizes([1, 1, 1000])
    settle()
    state = splitter.saveState()
    assert window.close()

    again = launch()
    assert (again.height(), again.advice.showing) == (700, "Compare")
    assert again.findChild(QSplitter).saveState() == state
    assert (again.workspace.attack.weapon, again.workspace.attack.range_ft) == ("45-colt", 35)
    assert command(again, "View", "Weights", "Kilograms").isChecked()
    assert command(again, "File", "Paper size", "Letter").isChecked()


GARBLED = {
    "noise": random.Random(1).randbytes(2_000),
    "wrong kinds": b"[General]\npreferences=3, 4\nquestion=@Size(1 2)\nrecent=@Point(1 2)\n"
    b"window=wide\ncolumns=@ByteArray(narrow)\n",
    "wrong values": b'[General]\npreferences="{\\"text_percent\\": 0}"\nrecent=a\\0b, ""\n'
    b'question="{\\"weapon\\": \\"ray-gun\\"}"\nwindow=@ByteArray(\\x1\\xd9)\n',
}


@pytest.mark.parametrize("text", GARBLED.values(), ids=GARBLED)
def test_garbled_settings_are_their_defaults(text, launch, home):
    home.mkdir()
    (home / "settings.ini").write_bytes(text)
    window = launch()
    assert (window.workspace.preferences, error(window)) == (Preferences(), "")
    assert window.advice.what_if().question.form.weapon.currentText() == ".32 Long"
    assert command(window, "File", "Open recent", "No recent files")
    assert window.close()


def test_units_change_what_is_shown_and_never_a_stored_figure(window):
    document = open_loadout(window, wearing("cuirass", house_rules={"point_blank_ft": 7}))
    before = document.loadout, window.workspace.attack
    range_box = window.advice.what_if().question.form.editors["range_ft"]
    for path in (("Distances", "Meters"), ("Weights", "Kilograms"), ("Prices", "Pounds sterling")):
        choose(window, "View", *path)
    shown = window.outfit.totals.text().split(" · ")
    assert (range_box.text(), shown) == ("6.1 m", ["5.4 kg", "£210"])
    rule_box = window.show_house_rules().cards["point_blank_ft"].editor
    rule_box.setFocus()
    assert rule_box.text() == "2.13 m"
    press(window, "Return")
    press(window, "Tab")
    assert (document.loadout, window.workspace.attack) == before
    assert not document.history.count()


def test_a_file_dialog_starts_where_the_last_export_went(window, tmp_path):
    (folder := tmp_path / "hand-outs").mkdir()
    window.workspace.on_file_written(folder / "sheet.pdf", "Exported.")
    assert window.workspace.settings.folder() == folder
