"""Wherever work could be lost or overwritten, the window asks first or keeps it."""

import os

import pytest

from armorgui.files.loadout_file import read_loadout
from armorgui.gui.actions import dressing
from tests.gui.driving import (
    choose,
    error,
    open_file,
    open_loadout,
    pick,
    press,
    reply,
    titles,
    type_into,
)
from tests.gui.homebrew.brewing import OWN, exporting
from tests.making import saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def file(window, tmp_path):
    """Holds Hale, who is open in the window and has since been renamed Thorne."""
    open_file(window, saved(tmp_path, "shirt", name="Hale"))
    type_into(window.header.name, "Thorne")
    return tmp_path / "loadout.json"


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


@pytest.mark.parametrize(
    ("answer", "left_open", "in_file"),
    [
        ("Save", "Unnamed character", "Thorne"),
        ("Discard", "Unnamed character", "Hale"),
        ("Cancel", "Thorne", "Hale"),
    ],
)
def test_closing_asks_about_changes(answer, left_open, in_file, window, dialogs, file):
    with dialogs.answering(reply(answer, saying="Save the changes to Thorne?")):
        press(window, "Ctrl+W")
    assert (titles(window), read_loadout(file).name) == ([left_open], in_file)


@pytest.mark.usefixtures("file")
def test_closing_asks_nothing_once_the_changes_are_undone(window):
    press(window, "Ctrl+Z")
    press(window, "Ctrl+W")
    assert titles(window) == ["Unnamed character"]


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_cancelling_the_file_dialog_cancels_the_closing_too(keys, window, dialogs):
    type_into(window.header.name, "Hale")
    with dialogs.answering(reply("Save"), pick()):
        press(window, keys)
    assert (titles(window), window.isVisible()) == (["Hale"], True)


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_a_failed_save_leaves_the_old_file_whole_and_the_work_open(keys, window, dialogs, file):
    with dialogs.answering(reply("Save")):
        press(window, keys)
    assert "no space left" in error(window)
    assert (titles(window), window.isVisible(), window.isWindowModified()) == (
        ["Thorne"],
        True,
        True,
    )
    assert read_loadout(file).name == "Hale"


@pytest.mark.usefixtures("file", "full_disk")
def test_the_window_stays_if_it_cannot_keep_what_it_was_asked_to_keep(window, dialogs):
    with dialogs.answering(reply("Keep for next time")):
        assert not window.close()
    assert error(window).startswith("Unsaved work cannot be kept safe.")
    with dialogs.answering(reply("Discard")):
        assert window.close()


@pytest.mark.parametrize(("answer", "in_file"), [("Cancel", "Theirs"), ("Overwrite it", "Thorne")])
def test_a_file_changed_by_someone_else_is_overwritten_only_when_asked(
    answer, in_file, window, dialogs, file
):
    saved(file.parent, name="Theirs")
    with dialogs.answering(reply(answer, saying="changed by someone else")):
        press(window, "Ctrl+S")
    assert read_loadout(file).name == in_file


def test_a_file_changed_by_someone_else_can_be_saved_beside_on_quitting(window, dialogs, file):
    saved(file.parent, name="Theirs")
    with dialogs.answering(reply("Save"), reply("Save as…"), pick(file.with_name("mine.json"))):
        assert window.close()
    assert [read_loadout(p).name for p in (file, file.with_name("mine.json"))] == [
        "Theirs",
        "Thorne",
    ]


def test_save_as_asks_before_replacing_a_file_even_if_its_suffix_was_not_typed(
    window, dialogs, file
):
    press(window, "Ctrl+N")
    with dialogs.answering(pick(file.with_suffix("")), reply("No", saying="already exists")):
        press(window, "Ctrl+S")
    assert read_loadout(file).name == "Hale"


@pytest.mark.parametrize(
    ("answer", "in_files"),
    [
        ("Cancel", ["Hale"]),
        ("Replace it", ["Thorne"]),
        ("Choose another name…", ["Hale", "Thorne"]),
    ],
)
def test_save_as_asks_before_replacing_a_file_with_a_dot_in_its_name(
    answer, in_files, window, dialogs, tmp_path
):
    saved(tmp_path, name="Hale").rename(tmp_path / "Dr. Hale.json")
    type_into(window.header.name, "Thorne")
    answers = [pick(tmp_path / "Dr. Hale"), reply(answer, saying="Dr. Hale.json already exists")]
    with dialogs.answering(*answers, *[pick(tmp_path / "Dr. Thorne")] * (len(in_files) - 1)):
        press(window, "Ctrl+S")
    assert [read_loadout(each).name for each in sorted(tmp_path.glob("*.json"))] == in_files


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (("File", "Export", "Export JSON"), "hale.json"),
        (("File", "Export", "Export as"), "hale.md"),
        (("File", "Export", "Sheet as PDF"), "hale.pdf"),
        (("Homebrew", "Export a pack"), "hale.json"),
    ],
)
def test_an_export_says_when_it_would_replace_a_saved_loadout(
    path, name, window, dialogs, tmp_path
):
    dressing.put_on(window.workspace, OWN)
    file = saved(tmp_path, name="Hale").rename(tmp_path / name)
    asked = pick(file), reply("Yes"), reply("Cancel", saying="is a saved loadout")
    with dialogs.answering(*[exporting()] * ("Homebrew" in path), *asked):
        choose(window, *path)
    assert read_loadout(file).name == "Hale"


def test_an_export_over_its_own_file_says_if_someone_else_has_changed_it(window, dialogs, file):
    saved(file.parent, name="Theirs")
    with dialogs.answering(pick(file), reply("Yes"), reply("Cancel", saying="someone else")):
        choose(window, "File", "Export", "Export JSON")
    assert read_loadout(file).name == "Theirs"


@pytest.mark.parametrize("path", [("Save as",), ("Export", "Export JSON")], ids=" ".join)
def test_a_loadout_whose_file_is_replaced_from_another_tab_counts_as_unsaved(
    path, window, dialogs, tmp_path
):
    hale = open_file(window, saved(tmp_path, name="Hale"))
    open_loadout(window, wearing(name="Thorne"))
    warned = [reply("Replace it")] if "Export" in path else []
    with dialogs.answering(pick(hale.path), reply("Yes"), *warned):
        choose(window, "File", *path)
    assert (hale.path, hale.modified) == (None, True)


def test_quitting_asks_again_about_a_loadout_whose_file_it_has_just_replaced(
    window, dialogs, tmp_path
):
    hale = open_file(window, saved(tmp_path, name="Hale"))
    press(window, "Ctrl+N")
    type_into(window.header.name, "Thorne")
    answers = reply("Save"), pick(hale.path), reply("Yes"), reply("Cancel", saying="to Hale?")
    with dialogs.answering(*answers):
        assert not window.close()


def test_exporting_a_loadout_over_its_own_file_is_a_save(window, dialogs, file):
    with dialogs.answering(pick(file), reply("Yes")):
        press(window, "Ctrl+E")
    assert not window.isWindowModified()
    type_into(window.header.name, "Colonel")
    press(window, "Ctrl+S")
    assert read_loadout(file).name == "Colonel"


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_closing_asks_about_an_unchanged_loadout_whose_file_is_gone(
    keys, window, dialogs, tmp_path
):
    file = open_file(window, saved(tmp_path, name="Hale")).path
    file.unlink()
    with dialogs.answering(reply("Save")):
        press(window, keys)
    assert read_loadout(file).name == "Hale"
