"""With no terminal, whatever stops the window is shown in the system's own message box."""

import sys

import pytest

from tests.packaging.machine import ROOT, linux_only, run

# The system is changed last, since libraries look at it as they are imported.
START = """
import ctypes, sys, types
from armorgui.cli.main import main
from armorgui.gui import app

def fail(**_):
    raise KeyError("Żegleń")

app.MainWindow = fail
{pretend}
sys.exit(main())
"""
WINDOWS = """
box = lambda owner, text, title, icon: print(text, file=sys.__stdout__)
ctypes.windll = types.SimpleNamespace(user32=types.SimpleNamespace(MessageBoxW=box))
sys.__stdout__.reconfigure(encoding="utf-8")
from armorgui.gui.launch import start_errors
start_errors.sys = types.SimpleNamespace(platform="win32", stderr=sys.stderr)
sys.stdout = sys.stderr = None
"""


@pytest.fixture
def dialog(tmp_path, bare):
    """Installs a stand-in for a program. Returns the file of what that was given."""

    def install(name):
        program, given = tmp_path / "bin" / name, tmp_path / "given"
        program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$LD_LIBRARY_PATH" "$@" >> "{given}"\n')
        program.chmod(0o755)
        return given

    return install


def fails(*words, **options):
    ran = run(sys.executable, *words, cwd=ROOT, **options)
    assert ran.returncode == 2, ran.stderr
    return ran


def test_on_windows_an_unexpected_error_is_shown_and_logged(home):
    shown = fails("-c", START.format(pretend=WINDOWS)).stdout
    assert "KeyError: 'Żegleń'" in shown
    assert str(home / "armorgui.log") in shown
    assert "in fail\n" in (home / "armorgui.log").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="Qt may show a real box of its own, and wait")
def test_on_windows_a_qt_that_cannot_start_is_shown():
    pretend = f"{WINDOWS}import os; os.environ['QT_QPA_PLATFORM'] = 'absent'"
    assert fails("-c", START.format(pretend=pretend)).stdout.startswith("armorgui: ")


@linux_only
class TestWithStandIns:
    def test_a_mac_app_started_from_finder(self, bare, dialog):
        given, pretend = dialog("osascript"), "sys.platform, sys.frozen = 'darwin', True"
        fails("-c", START.format(pretend=pretend), env=bare | {"QT_QPA_PLATFORM": "offscreen"})
        assert "KeyError: 'Żegleń'" in given.read_text(encoding="utf-8").splitlines()[-1]

    @pytest.mark.parametrize("program", ["zenity", "kdialog", "xmessage"])
    def test_a_missing_library_from_a_launcher(self, bare, spoil, dialog, program):
        given = dialog(program)
        spoil("libEGL.so.1")
        fails("-m", "armorgui", "--window", env=bare)
        assert given.read_text().endswith("sudo apt-get install libegl1\n")

    def test_the_dialog_is_not_given_the_frozen_apps_libraries(self, bare, dialog):
        given, paths = dialog("zenity"), {"LD_LIBRARY_PATH": "app", "LD_LIBRARY_PATH_ORIG": "own"}
        fails("-c", START.format(pretend="sys.frozen = True"), env=bare | paths)
        assert given.read_text().startswith("own\n")

    def test_a_terminal_gets_no_dialog(self, bare, dialog):
        given = dialog("zenity")
        assert "no display" in fails("-m", "armorgui", env=bare).stderr
        assert not given.exists()

    def test_with_no_dialog_program_it_is_still_printed(self, bare):
        (line,) = fails("-m", "armorgui", "--window", env=bare).stderr.splitlines()
        assert "no display" in line
