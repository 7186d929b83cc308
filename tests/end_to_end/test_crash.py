"""The real program, in a process of its own, is killed or told to end during an evening."""

import os
import subprocess
import sys

import pytest

from armorgui.files.loadout_file import read_loadout
from armorgui.gui.state.tab_list import read_tab_list
from tests.gui.driving import titles, worn
from tests.making import saved

# Runs the program as `armorgui FILE` does. Its user renames that loadout, dresses a new one, and
# then never stops typing, so that a draft which waited for a pause would never be written.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from armorgui.cli.main import main
from armorgui.gui.window.main_window import MainWindow
from tests.gui.driving import press, type_into

def work(window):
    type_into(window.header.name, "Thorne")
    press(window, "Ctrl+N")
    type_into(window.wardrobe.search, "cuirass")
    press(window, "Return")
    press(window, "Return")
    type_into(window.header.name, "Newcomer")
    window.header.editors["hit_points"].setFocus()
    typing = QTimer(window)
    typing.timeout.connect(lambda: press(window, "Up"))
    typing.start(50)

MainWindow.show = lambda window, show=MainWindow.show: (
    show(window), QTimer.singleShot(0, lambda: work(window))
)
sys.exit(main())
"""


@pytest.mark.skipif(
    os.name == "nt", reason="There, killing a venv's Python ends only its launcher."
)
def test_killing_the_program_mid_edit_loses_no_open_loadout(launch, qtbot, home, tmp_path, request):
    def kept():
        assert program.poll() is None, program.stderr.read()
        for roster in home.glob("open/*/party.json"):
            drafts = [tab.draft for tab in read_tab_list(roster.parent).tabs if tab.draft]
            return "Newcomer" in [read_loadout(roster.with_name(name)).name for name in drafts]
        return False

    file = saved(tmp_path, "shirt", name="Hale")
    words = [sys.executable, "-c", PROGRAM, file]
    with subprocess.Popen(words, cwd=request.config.rootpath, stderr=subprocess.PIPE) as program:
        try:
            qtbot.waitUntil(kept, timeout=60_000)
            assert "Thorne" not in titles(launch()), "a running program's work was taken from it"
        finally:
            program.kill()

    window = launch()
    assert (titles(window), worn(window)[1]) == (["Thorne", "Newcomer"], "cuirass")
    assert "Thorne and Newcomer is back" in window.notices.banner("rescued").message.text()
    first = window.workspace.files.documents[0]
    assert (first.path, first.modified, read_loadout(file).name) == (file, True, "Hale")


# Its user saves one loadout over an older draft, and edits another. The clock writes no drafts.
ENDED = """
import ctypes, os, signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from armorgui.cli.main import main
from armorgui.gui.state.session import Session
from armorgui.gui.window.main_window import MainWindow
from tests.gui.driving import press, type_into

def end():
    if how == "log-out":
        # What each of Qt's platforms calls. Emitting commitDataRequest from Python crashes PySide.
        qt = ctypes.CDLL("libQt6Gui.so.6")
        private = ctypes.c_void_p.in_dll(qt, "_ZN22QGuiApplicationPrivate4selfE")
        qt._ZN22QGuiApplicationPrivate10commitDataEv(private)
        QApplication.quit()
    else:
        os.kill(os.getpid(), getattr(signal, how.split()[0]))

def work(window):
    type_into(window.header.name, "Older")
    window.session.autosave()
    type_into(window.header.name, "Thorne")
    press(window, "Ctrl+S")
    press(window, "Ctrl+N")
    type_into(window.header.name, "Newcomer")
    QTimer.singleShot(0, end)
    if "dialog" in how:
        window.close()

how = sys.argv.pop()
Session.DELAY_MS = 3_600_000
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Even if the tests run under nohup.
MainWindow.show = lambda window, show=MainWindow.show: (
    show(window), QTimer.singleShot(0, lambda: work(window))
)
sys.exit(main())
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows has no signals to send.")
@pytest.mark.parametrize("how", ["log-out", "SIGTERM", "SIGHUP", "SIGTERM in a dialog"])
def test_being_told_to_end_is_a_clean_quit_that_keeps_all(how, launch, home, tmp_path, request):
    if how == "log-out" and sys.platform != "linux":
        pytest.skip("Qt's library has another name here.")
    words = [sys.executable, "-c", ENDED, saved(tmp_path, name="Hale"), how]
    subprocess.run(words, cwd=request.config.rootpath, check=True, timeout=60)
    assert not (home / "armorgui.log").exists()
    window = launch()
    found = [(each.title, each.modified) for each in window.workspace.files.documents]
    assert found == [("Thorne", False), ("Newcomer", True)]
    assert not window.notices.banner("rescued").isVisible()
