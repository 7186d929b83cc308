import sys

import pytest

from armorgui.core import edits
from armorgui.files.loadout_file import read_loadout
from armorgui.gui.actions import files
from armorgui.gui.launch.exception_hook import install_exception_hook
from tests.gui.driving import click, error, open_file, press, reply, type_into
from tests.making import saved

pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_, **__):
    raise KeyError("<b>Żegleń")


@pytest.fixture
def window(launch, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # To have it put back.
    window = launch()
    install_exception_hook(window.workspace.failed.emit)
    return window


def test_an_unexpected_error_is_logged_and_shown_and_saving_still_works(
    window, home, tmp_path, monkeypatch
):
    file = open_file(window, saved(tmp_path)).path
    type_into(window.header.name, "Hale")
    monkeypatch.setattr(edits, "set_character", fail)
    type_into(window.header.editors["dexterity"], "9")
    assert "KeyError: '<b>Żegleń'" in error(window)
    assert str(home / "armorgui.log") in error(window)
    assert "in fail\n" in (home / "armorgui.log").read_text(encoding="utf-8")
    press(window, "Ctrl+S")
    assert read_loadout(file).name == "Hale"


def test_a_panel_that_fails_on_every_change_does_not_stop_edits_or_saves(
    window, tmp_path, monkeypatch
):
    file = open_file(window, saved(tmp_path)).path
    monkeypatch.setattr(window.wardrobe, "refresh", fail)
    type_into(window.header.name, "Hale")
    press(window, "Ctrl+S")
    assert (read_loadout(file).name, "KeyError" in error(window)) == ("Hale", True)


def test_the_window_stays_if_saving_on_the_way_out_goes_wrong(
    window, dialogs, tmp_path, monkeypatch
):
    open_file(window, saved(tmp_path))
    type_into(window.header.name, "Hale")
    monkeypatch.setattr(files, "campaign_bytes", fail)
    with dialogs.answering(reply("Save")):
        press(window, "Ctrl+Q")
    assert "KeyError" in error(window)


def test_with_nowhere_to_log_the_error_is_still_shown(window, home, monkeypatch, capsys):
    (home / "armorgui.log").mkdir(parents=True)
    monkeypatch.setattr(edits, "rename", fail)
    type_into(window.header.name, "H")
    assert error(window).strip().endswith("You can still save.")
    assert "KeyError" in capsys.readouterr().err


def test_an_error_that_comes_again_is_shown_again_but_logged_once(window, home, monkeypatch):
    monkeypatch.setattr(edits, "rename", fail)
    type_into(window.header.name, "H")
    click(window.notices.banner("error"), "Dismiss")
    type_into(window.header.name, "Hale")
    assert "KeyError" in error(window)
    monkeypatch.setattr(edits, "set_character", fail)
    type_into(window.header.editors["dexterity"], "9")
    assert (home / "armorgui.log").read_text(encoding="utf-8").count("in fail\n") == 2
