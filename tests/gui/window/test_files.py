"""New, Open, Save, recent files, dropped files, examples, and copy and paste."""

import json
import os
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from armorgui.files.examples import example_names, read_example
from armorgui.files.loadout_file import read_loadout
from tests.gui.driving import (
    choose,
    command,
    drop_files,
    error,
    open_file,
    open_loadout,
    pick,
    press,
    titles,
    type_into,
    worn,
)
from tests.making import document, saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def window(launch):
    return launch()


def written(path, *items, **fields):
    path.write_text(json.dumps(document(*items, **fields)), encoding="utf-8")
    return path


def recent(window):
    command(window, "File", "Open recent")
    return [each.text().partition("   ")[0] for each in window.menus.recent.actions()]


def test_new_takes_the_place_of_the_untouched_example_but_not_of_an_edited_loadout(window):
    assert worn(window)
    press(window, "Ctrl+N")
    assert (titles(window), worn(window)) == (["Unnamed character"], ["shirt", "everyday-clothes"])
    type_into(window.header.name, "Hale")
    press(window, "Ctrl+N")
    assert titles(window) == ["Hale", "Unnamed character"]


def test_save_asks_for_a_name_only_the_first_time_and_the_file_opens_equal(
    window, dialogs, tmp_path
):
    with dialogs.answering(pick(tmp_path / "hale")):
        press(window, "Ctrl+S")
    type_into(window.header.name, "Hale")
    assert window.isWindowModified()
    press(window, "Ctrl+S")
    assert read_loadout(tmp_path / "hale.json") == window.workspace.document.loadout
    assert (window.isWindowModified(), window.toast.text()) == (False, "Saved hale.json.")


def test_save_as_leaves_the_first_file_and_goes_on_with_the_second(window, dialogs, tmp_path):
    first = saved(tmp_path, name="Hale")
    open_file(window, first)
    with dialogs.answering(pick(tmp_path / "second.json")):
        press(window, "Ctrl+Shift+S")
    type_into(window.header.name, "Thorne")
    press(window, "Ctrl+S")
    assert [read_loadout(p).name for p in (first, tmp_path / "second.json")] == ["Hale", "Thorne"]


def test_open_takes_several_files_and_turns_to_one_that_is_open_already(window, dialogs, tmp_path):
    files = [written(tmp_path / f"{name}.json", name=name) for name in ("Ada", "Bo")]
    with dialogs.answering(pick(*files)):
        press(window, "Ctrl+O")
    assert open_file(window, tmp_path / ".." / tmp_path.name / "Ada.json").title == "Ada"
    assert titles(window) == ["Ada", "Bo"]


@pytest.mark.skipif(os.name != "posix", reason="Windows needs a privilege to make a link.")
def test_a_link_to_an_open_file_turns_to_it(window, tmp_path):
    first = open_file(window, saved(tmp_path))
    (tmp_path / "link.json").symlink_to(first.path)
    assert open_file(window, tmp_path / "link.json") is first


def test_opening_a_file_again_takes_in_its_changes_unless_that_would_lose_edits(window, tmp_path):
    file = saved(tmp_path, "shirt")
    open_file(window, file)
    assert not open_file(window, saved(tmp_path, "cuirass")).modified
    assert worn(window) == ["cuirass"]
    type_into(window.header.name, "Hale")
    assert open_file(window, saved(tmp_path, "mesh-mail")).title == "Hale"
    assert worn(window) == ["cuirass"]


def test_a_dropped_file_opens_and_is_never_moved(window, tmp_path):
    assert drop_files(window, saved(tmp_path, "cuirass")) == Qt.DropAction.CopyAction
    assert worn(window) == ["cuirass"]


BAD_FILES = {
    "": "it is empty",
    '{"format": "armorgui-loadout", "vers': "cut off",
    '{"name": "left-pad"}': "not an armorgui loadout",
    json.dumps(document(version=4)): "from a newer armorgui",
    json.dumps(document("silk-vest-11")): 'layers[0].item: unknown piece "silk-vest-11"',
    json.dumps(document(*["shirt"] * 51)): "limit of 50",
}


def test_a_bad_file_is_one_message_and_leaves_the_open_loadout_untouched(window, tmp_path):
    type_into(window.header.name, "Hale")
    before, file = window.workspace.document.loadout, tmp_path / "bad.json"
    for text, cause in BAD_FILES.items():
        file.write_text(text)
        assert open_file(window, file).loadout is before
        assert error(window).startswith(f"{file}: ")
        assert cause in error(window)
    for path in (tmp_path / "gone.json", tmp_path, tmp_path / ("long" * 100)):
        assert open_file(window, path).loadout is before
        assert error(window).startswith(f"{path}: ")
    assert (titles(window), recent(window)) == (["Hale"], ["No recent files"])


def test_among_many_dropped_files_the_good_open_and_the_bad_are_all_counted(window, tmp_path):
    gone = [tmp_path / f"{number}.json" for number in range(7)]
    drop_files(window, *gone, saved(tmp_path, name="Hale"))
    assert (titles(window), error(window).splitlines()[5:]) == (["Hale"], ["And 2 more."])


def test_recent_files_are_the_latest_ten_and_a_missing_one_may_come_back(launch, tmp_path):
    window = launch()
    drop_files(window, *(written(tmp_path / f"{number}, a.json") for number in range(12)))
    assert recent(window) == [f"{number}, a.json" for number in range(11, 1, -1)]
    (tmp_path / "5, a.json").unlink()
    choose(window, "File", "Open recent", "5, a")
    assert "no such file" in error(window)
    written(tmp_path / "5, a.json")
    choose(window, "File", "Open recent", "5, a")
    assert window.workspace.document.title == "5, a"


def test_a_single_recent_file_is_read_back_from_the_settings_file(launch, home, tmp_path):
    home.mkdir()
    (home / "settings.ini").write_text(f"[General]\nrecent={tmp_path.as_posix()}/hale.json\n")
    assert recent(launch()) == ["hale.json"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a file's name be any bytes.")
def test_a_file_whose_name_is_not_utf_8_is_kept_and_found_again(launch, tmp_path):
    window = launch()
    file = open_file(window, written(tmp_path / os.fsdecode(b"caf\xe9.json"), "cuirass")).path
    assert window.close()
    assert launch().workspace.document.path == file


def test_every_example_opens_from_the_menu_with_nothing_to_save(launch):
    window = launch()
    for example in map(read_example, example_names()):
        choose(window, "File", "Open an example", example.name or example.members[0].name)
        assert (window.workspace.campaign, window.isWindowModified()) == (example, False)


def test_a_copied_loadout_pastes_as_an_unsaved_twin_even_from_a_chat_and_in_a_text_box(window):
    original = open_loadout(window, wearing("shirt", "silk-vest-10 wet", name="Hale"))
    press(window, "Ctrl+Shift+C")
    clipboard = QGuiApplication.clipboard()
    clipboard.setText(f"Here you go:\n```json\n{clipboard.text()}```")
    for box in (window.wardrobe.search, window.header.name, window.header.editors["dexterity"]):
        box.setFocus()
        press(window, "Ctrl+V")
        assert (window.workspace.loadout, window.isWindowModified()) == (original.loadout, True)
    assert (titles(window), window.wardrobe.search.text()) == (["Hale"] * 4, "")


def test_other_text_pastes_into_a_text_box_and_elsewhere_is_refused(window):
    QGuiApplication.clipboard().setText("silk")
    press(window, "Ctrl+V")
    assert (window.wardrobe.search.text(), error(window)) == ("silk", "")
    window.wardrobe.view.setFocus()
    choose(window, "Edit", "Paste")
    assert error(window).startswith("The pasted text: ")
    assert len(titles(window)) == 1
