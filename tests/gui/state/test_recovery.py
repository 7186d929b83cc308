"""Kills at bad moments, and folders, locks and files that are not as they were left."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from armorgui.files.loadout_file import read_loadout
from armorgui.gui.state import recovery
from armorgui.gui.state.session import Session
from armorgui.gui.window.shutdown import prepare_for_log_out
from tests.gui.driving import (
    choose,
    error,
    open_file,
    pick,
    press,
    reply,
    titles,
    type_into,
)
from tests.gui.state.crashing import crash, every_moment, reopened_after, with_unsaved
from tests.making import saved

pytestmark = pytest.mark.usefixtures("panels_on_demand")


def refuse(*_, **__):
    raise PermissionError(errno.EACCES, "Permission denied")


def make_read_only(patch):
    """Simulated, since no folder is read-only to root or on Windows."""
    for name in ("mkdir", "replace", "unlink"):
        patch.setattr(os, name, refuse)
    for name in ("tryLock", "removeStaleLockFile"):
        patch.setattr(QLockFile, name, lambda *_: False)


def test_a_kill_at_any_moment_of_recovery_neither_doubles_nor_loses(launch, home, tmp_path):
    first, second = with_unsaved(launch, "Ada", "Bo"), with_unsaved(launch, "Cy", "Cy")
    open_file(first, saved(tmp_path, name="Hale"))
    type_into(first.header.name, "Thorne")
    crash(first)
    crash(second)
    with every_moment(home) as moments:
        crash(launch())
    assert len(moments) > 10
    for moment in moments:
        with every_moment(home) as later:
            assert sorted(reopened_after(moment, home)) == ["Ada", "Bo", "Cy", "Cy", "Thorne"]
        # And killed again, part of the way through that launch.
        assert len(reopened_after(later[-3], home)) == 5


@pytest.mark.parametrize("how", [("Save",), ("Save as",), ("Export", "Export JSON")], ids=" ".join)
def test_a_kill_at_any_moment_of_a_save_brings_back_no_older_draft(
    how, launch, dialogs, home, tmp_path
):
    window = launch()
    file = open_file(window, saved(tmp_path, name="Hale")).path
    type_into(window.header.name, "Older")
    window.session.autosave()
    type_into(window.header.name, "Newer")
    answers = [] if how == ("Save",) else [pick(file), reply("Yes")]
    with every_moment(tmp_path) as moments, dialogs.answering(*answers):
        choose(window, "File", *how)
    window.session.end()
    once_saved = [moment for moment in moments if b"Newer" in moment[file]]
    assert len(once_saved) > 1
    for moment in once_saved:
        assert reopened_after(moment, home) == ["Newer"]


def test_an_old_folder_that_cannot_be_deleted_never_comes_back(launch, dialogs, monkeypatch):
    crash(with_unsaved(launch, "Ada", "Bo"))
    monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: None)
    window = launch()
    with dialogs.answering(reply("Discard")):
        press(window, "Ctrl+W")
    for _ in range(2):
        crash(window)
        window = launch()
        assert titles(window) == ["Ada"]


def test_a_draft_that_cannot_be_copied_stays_where_it_was(launch, monkeypatch):
    def refuse_bo(source, target, replace=os.replace):
        if b'"Bo"' in Path(source).read_bytes():
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    crash(with_unsaved(launch, "Ada", "Bo"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse_bo)
        crash(launch())
    assert titles(launch()) == ["Ada", "Bo"]


@pytest.mark.parametrize("text", ["", "7\narmorgui\nanother-host\nits-id\nits-boot\n", "\0\0\0"])
def test_a_lock_file_that_nobody_holds_keeps_no_work_back(text, launch, home):
    crash(with_unsaved(launch, "Ada"))
    next(home.glob("open/*/party.json")).parent.with_suffix(".lock").write_text(text)
    window = launch()
    assert (titles(window), error(window)) == (["Ada"], "")


def test_work_that_another_computer_holds_is_left_alone_and_named(launch, home, monkeypatch):
    crash(with_unsaved(launch, "Ada"))
    folder = next(home.glob("open/*/party.json")).parent
    folder.with_suffix(".lock").write_text("7\narmorgui\nanother-host\nits-id\nits-boot\n")
    monkeypatch.setattr(QLockFile, "removeStaleLockFile", lambda _: False)
    window = launch()
    assert ("Ada" in titles(window), f"{folder} are locked" in error(window)) == (False, True)


def test_a_read_only_folder_gives_its_work_back_and_says_so(launch, monkeypatch):
    crash(with_unsaved(launch, "Ada"))
    with monkeypatch.context() as patch:
        make_read_only(patch)
        window = launch()
    assert titles(window) == ["Ada"]
    assert error(window).startswith("Unsaved work cannot be kept safe.")
    crash(window)
    assert titles(launch()) == ["Ada"]


def test_a_launch_that_could_not_lock_never_deletes_a_running_windows_work(launch, monkeypatch):
    first = with_unsaved(launch, "Ada")
    first.session.autosave()
    with monkeypatch.context() as patch:
        make_read_only(patch)
        second = launch()
    second.session.autosave()
    type_into(first.header.name, "Adam")
    crash(first)
    crash(second)
    assert "Adam" in titles(launch())


def test_a_folder_that_cannot_be_listed_is_named(launch, home, monkeypatch):
    crash(with_unsaved(launch, "Ada"))
    monkeypatch.setattr(
        Path,
        "iterdir",
        lambda path, real=Path.iterdir: refuse() if path == home / "open" else real(path),
    )
    assert f"{home / 'open'}: permission denied" in error(launch())


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.mark.parametrize(("away", "comes_back"), [(2, True), (3, False)])
def test_a_missing_file_is_named_once_and_waited_for(away, comes_back, launch, stick, monkeypatch):
    monkeypatch.setattr(recovery, "LAUNCHES_TO_WAIT", 2)
    window = launch()
    file = open_file(window, saved(stick, name="Hale")).path
    assert window.close()
    pulled = stick.rename(stick.with_name("pulled"))
    for number in range(away):
        window = launch()
        assert (str(file) in error(window)) == (number == 0)
        assert window.close()
    pulled.rename(stick)
    assert ("Hale" in titles(launch())) == comes_back


def test_a_file_that_came_back_and_was_closed_stays_closed(launch, stick):
    window = launch()
    file = open_file(window, saved(stick, name="Hale")).path
    assert window.close()
    file.unlink()
    window = launch()
    open_file(window, saved(stick, name="Hale"))
    press(window, "Ctrl+W")
    assert window.close()
    assert "Hale" not in titles(launch())


def test_changes_to_a_missing_file_are_saved_to_it_once_it_is_back(launch, stick):
    window = launch()
    file = open_file(window, saved(stick, name="Hale")).path
    type_into(window.header.name, "Thorne")
    crash(window)
    pulled = stick.rename(stick.with_name("pulled"))
    window = launch()
    pulled.rename(stick)
    press(window, "Ctrl+S")
    assert read_loadout(file).name == "Thorne"


def test_a_draft_that_was_refused_is_written_again_with_no_further_edit(
    launch, qtbot, home, monkeypatch
):
    monkeypatch.setattr(Session, "RETRY_MS", 0)
    window = with_unsaved(launch, "Ada")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        assert not window.session.autosave()
    assert "another program has it open" in error(window)
    qtbot.waitUntil(lambda: any(b'"Ada"' in each.read_bytes() for each in home.rglob("*.json")))


class Manager:
    """Qt lets nobody make a QSessionManager."""

    cancelled = False

    def cancel(self):
        self.cancelled = True


def test_a_log_out_asks_nothing_and_keeps_all(launch):
    window = with_unsaved(launch, "Ada")
    prepare_for_log_out(window, Manager())
    assert window.close()
    window = launch()
    assert (titles(window), window.notices.banner("rescued").isVisible()) == (["Ada"], False)


def test_the_notice_of_rescued_work_lasts_only_while_some_is_open_and_unsaved(
    launch, dialogs, tmp_path
):
    crashed = with_unsaved(launch, "Ada", "Bo")
    crashed.session.autosave()
    crashed.session.end()
    crashed.hide()
    window = launch()
    banner = window.notices.banner("rescued")
    assert "on Ada and Bo is back" in banner.message.text()
    with dialogs.answering(reply("Discard")):
        press(window, "Ctrl+W")
    assert ("on Ada is back" in banner.message.text(), banner.isVisible()) == (True, True)
    with dialogs.answering(pick(tmp_path / "ada.json")):
        press(window, "Ctrl+S")
    assert not banner.isVisible()


def test_a_log_out_that_is_called_off_leaves_the_window_as_it_was(launch, dialogs):
    window = with_unsaved(launch, "Ada")
    prepare_for_log_out(window, Manager())
    type_into(window.header.name, "Adam")
    with dialogs.answering(reply("Cancel", saying="Save the changes to Adam?")):
        assert not window.close()


@pytest.mark.parametrize("unsaved", [["Ada"], []])
def test_a_log_out_is_held_up_only_for_work_that_cannot_be_kept(unsaved, launch, monkeypatch):
    window, manager = with_unsaved(launch, *unsaved), Manager()
    with monkeypatch.context() as patch:
        make_read_only(patch)
        prepare_for_log_out(window, manager)
    assert manager.cancelled == bool(unsaved)
