"""The real program, with a copy of its resources that has been littered or damaged."""

import os
import shutil
import sys

import pytest

from tests.packaging.machine import LOADOUT, ROOT, run

# Prints the window's error notice once all that a launch shows has been painted, and quits.
WINDOW = """
import os, sys
from PySide6.QtCore import QTimer
from armorgui.cli.main import main
from armorgui.gui.window.main_window import MainWindow
from tests.gui.driving import error

def look(window):
    window.outfit.show()
    window.grab()
    window.menus.examples.aboutToShow.emit()
    QTimer.singleShot(0, lambda: leave(window))

def leave(window):
    print(error(window), flush=True)
    os._exit(0)

def show(window, show=MainWindow.show):
    show(window)
    QTimer.singleShot(0, lambda: look(window))

MainWindow.show = show
sys.exit(main([]))
"""


@pytest.fixture
def resources(tmp_path):
    return shutil.copytree(ROOT / "resources", tmp_path / "site" / "armorgui_resources")


@pytest.fixture
def python(resources):
    environment = os.environ | {"PYTHONPATH": str(resources.parent)}
    return lambda *words: run(sys.executable, *words, env=environment, cwd=ROOT)


def test_what_file_managers_leave_behind_is_ignored(resources, python):
    for folder in [each for each in resources.rglob("*") if each.is_dir()]:
        for name in (".DS_Store", "._x.json", "._x.svg", "Thumbs.db", "desktop.ini"):
            (folder / name).write_bytes(b"\0\5\26\7\xff")
        (folder / "folder.json").mkdir()
    ran = python("-c", WINDOW)
    assert (ran.returncode, ran.stdout) == (0, "\n"), ran.stderr
    pictures = python("-c", "from armorgui.core.gear.pictures import *; print(*Folder.PIECES.ids)")
    drawn = (ROOT / "resources" / "art" / "pieces").glob("[!.]*.svg")
    assert pictures.stdout.split() == sorted(file.stem for file in drawn)


def cut_off(file):
    file.write_bytes(file.read_bytes()[:200])


def empty(folder):
    shutil.rmtree(folder)
    folder.mkdir()


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("examples/01-miss-ashcombe.json", cut_off, "cut off"),
        ("catalogs/victorian.toml", lambda file: file.write_bytes(b"[[pieces"), "end of document"),
        ("examples", empty, "it has no .json files"),
        ("icons/armorgui.svg", os.remove, "no such file"),
        ("style/window.qss", lambda file: file.write_bytes(b""), "it is empty"),
        ("style/window.qss", lambda file: file.write_bytes(b"$inc"), "'inc' is missing or unknown"),
    ],
)
def test_damage_that_stops_the_launch_is_named(resources, python, name, damage, cause):
    damage(resources / name)
    ran = python("-c", WINDOW)
    line = ran.stderr.splitlines()[-1]
    assert ran.returncode == 2
    assert line.startswith(f"armorgui: {resources / name}: ")
    assert cause in line


@pytest.mark.parametrize(
    "name", ["examples/10-town-guard.json", "art/mannequin.svg", "art/pieces/chemise.svg"]
)
def test_damage_that_the_window_meets_later_is_named_in_it(resources, python, name):
    cut_off(resources / name)
    ran = python("-c", WINDOW)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.startswith(f"{resources / name}: line ")


def test_a_command_does_not_blame_the_damage_on_the_users_file(resources, python):
    shutil.rmtree(resources / "art" / "pieces")
    ran = python("-m", "armorgui", "check", LOADOUT)
    assert ran.returncode == 2
    assert ran.stderr.startswith(f"armorgui: {resources / 'art' / 'pieces'}: ")
    assert ran.stderr.endswith("install armorgui again.\n")
