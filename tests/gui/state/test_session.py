"""What one launch leaves for the next."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from armorgui.core import limits
from armorgui.core.gear.entries import Gear
from armorgui.files.loadout_file import read_loadout
from tests.gui.driving import error, open_file, open_loadout, press, reply, titles, type_into
from tests.gui.state.crashing import crash, with_unsaved
from tests.making import saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")


def test_the_party_is_found_again_in_its_order_with_the_same_one_in_front(launch, tmp_path):
    window = launch()
    open_loadout(window, wearing(name="Ada"))
    file = open_file(window, saved(tmp_path, name="Bo")).path
    open_loadout(window, wearing(name="Cy"))
    press(window, "Ctrl+PgUp")
    for _ in range(2):
        assert window.close()
        window = launch()
        assert (titles(window), window.workspace.document.path) == (["Ada", "Bo", "Cy"], file)
        assert not window.notices.banner("rescued").isVisible()


def test_quitting_keeps_unsaved_changes_or_discards_them_as_asked(launch, dialogs, tmp_path):
    window = with_unsaved(launch, "New")
    file = open_file(window, saved(tmp_path, name="Hale")).path
    type_into(window.header.name, "Thorne")
    for answer, back in (("Keep for next time", ["New", "Thorne"]), ("Discard", ["Hale"])):
        with dialogs.answering(reply(answer, saying="New and Thorne")):
            assert window.close()
        window = launch()
        assert (titles(window), read_loadout(file).name) == (back, "Hale")
        assert not window.notices.banner("rescued").isVisible()


def test_work_from_a_crash_is_announced_until_dismissed_and_undo_turns_it_down(launch, tmp_path):
    window = launch()
    open_file(window, saved(tmp_path, name="Hale"))
    type_into(window.header.name, "Thorne")
    crash(window)
    window = launch()
    press(window, "Ctrl+N")
    assert window.notices.banner("rescued").isVisible()
    assert "work on Thorne is back" in window.notices.banner("rescued").message.text()
    press(window, "Ctrl+PgUp")
    press(window, "Ctrl+Z")
    assert (window.header.name.text(), window.isWindowModified()) == ("Hale", False)


def test_a_file_that_was_saved_meanwhile_opens_as_it_is_beside_the_rescued_work(launch, tmp_path):
    window = launch()
    open_file(window, saved(tmp_path, name="Hale"))
    type_into(window.header.name, "Thorne")
    crash(window)
    file = saved(tmp_path, name="Theirs")
    for told in (True, False):
        window = launch()
        found = [
            (each.title, each.path, each.modified) for each in window.workspace.files.documents
        ]
        assert found == [("Thorne", None, True), ("Theirs", file, False)]
        assert ("in a tab of their own" in error(window)) == told
        crash(window)


def test_files_that_are_gone_or_broken_are_all_named_and_changes_to_them_are_kept(launch, tmp_path):
    window, files = launch(), []
    for name in ("gone", "broken", "looped", "edited"):
        (tmp_path / name).mkdir()
        files.append(open_file(window, saved(tmp_path / name)).path)
    type_into(window.header.name, "Hale")
    crash(window)
    for file in files:
        file.unlink()
    files[1].write_text("{")
    if os.name == "posix":  # Windows needs a privilege to make a link.
        files[2].symlink_to(files[2])
    window = launch()
    assert (titles(window), window.isWindowModified()) == (["Hale"], True)
    assert [str(file) in error(window) for file in files] == [True, True, True, False]


def test_a_second_window_leaves_the_first_ones_work_alone_and_both_come_back(launch, tmp_path):
    file, windows = saved(tmp_path, name="Hale"), []
    for name in ("First", "Second"):
        windows.append(launch())
        assert ("First" in titles(windows[-1]), error(windows[-1])) == (False, "")
        open_file(windows[-1], file)
        type_into(windows[-1].header.name, name)
        windows[-1].session.autosave()
    for window in windows:
        crash(window)
    assert sorted(titles(launch())) == ["First", "Second"]


def test_one_unreadable_draft_is_kept_aside_and_the_others_come_back(launch, home):
    crash(with_unsaved(launch, "Ada", "Bo", "Cy"))
    draft = next(each for each in home.glob("open/*/*.json") if b'"Bo"' in each.read_bytes())
    draft.write_text("half of Bo")
    window = launch()
    (kept,) = home.glob(f"unreadable-*/{draft.name}")
    assert (titles(window), kept.read_text()) == (["Ada", "Cy"], "half of Bo")
    assert str(kept.parent) in error(window)
    crash(window)
    assert titles(launch()) == ["Ada", "Cy"]


@pytest.mark.parametrize("movable", [True, False])
def test_drafts_outlive_a_damaged_list_of_them(movable, launch, home, monkeypatch):
    def refuse_folders(source, target, replace=Path.replace):
        if source.is_dir():
            raise OSError
        return replace(source, target)

    window = with_unsaved(launch, "Ada")
    other = with_unsaved(launch, "Bo")
    crash(window)
    next(home.glob("open/*/party.json")).write_text("[")
    crash(other)
    if not movable:
        monkeypatch.setattr(Path, "replace", refuse_folders)
    window = launch()
    assert (titles(window), "Their list is damaged" in error(window)) == (["Bo"], True)
    assert [each for each in home.rglob("*.json") if b'"Ada"' in each.read_bytes()]


def test_a_loadout_too_large_to_write_does_not_cost_the_others_their_drafts(launch, monkeypatch):
    window, huge = launch(), wearing(name="Huge")
    for limit in ("FILE_BYTES", "OWN_FILE_BYTES"):
        monkeypatch.setattr(limits, limit, 2_000)
    novel = huge.piece("shirt").but(id="novel", note="x" * 2_000)
    open_loadout(window, replace(huge, custom=Gear.of([novel])))
    open_loadout(window, wearing(name="Small"))
    assert not window.session.autosave()
    assert error(window).startswith("Unsaved work cannot be kept safe. Huge: ")
    crash(window)
    assert titles(launch()) == ["Small"]


def test_drafts_that_were_cleaned_away_are_written_again(launch, home):
    window = with_unsaved(launch, "Ada", "Bo")
    window.session.autosave()
    shutil.rmtree(next(home.glob("open/*/party.json")).parent)
    crash(window)
    assert titles(launch()) == ["Ada", "Bo"]


def test_a_closed_loadout_leaves_nothing_behind(launch, dialogs, home):
    window = with_unsaved(launch, "Ada")
    window.session.autosave()
    with dialogs.answering(reply("Discard")):
        press(window, "Ctrl+W")
    window.close()
    assert [each.name for each in home.glob("open/*/*")] == ["party.json"]
    launch().close()
    assert [each.name for each in home.glob("open/**/*.*")] == ["party.json"]


def test_a_home_that_cannot_be_written_is_said_once_and_stops_nothing(launch, home):
    home.write_text("a file, where the folder should be")
    window = with_unsaved(launch, "Ada")
    assert not window.session.autosave()
    assert error(window).startswith("Unsaved work cannot be kept safe.")
    window.notices.banner("error").hide()
    assert (window.session.autosave(), error(window)) == (False, "")
