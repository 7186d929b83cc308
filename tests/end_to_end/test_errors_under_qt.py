"""The real program, where a method that Qt calls fails while Python is further up the stack."""

import json
import sys

import pytest

from armorgui.files.loadout_file import read_loadout
from tests.making import saved
from tests.packaging.machine import ROOT, output

# The method fails from the first edit on. Its user reads the notice, and saves.
PROGRAM = """
import functools, json, os, pkgutil, sys
from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QApplication
from armorgui.cli.main import main
from armorgui.gui.window.main_window import MainWindow
from tests.gui.driving import error, press, settle, type_into

caller, name, owner = sys.argv.pop(), sys.argv.pop(), pkgutil.resolve_name(sys.argv.pop())
method, failures, broken = getattr(owner, name), [], False

@functools.wraps(method)
def failing(*arguments):
    if broken:
        failures.append(name)
        raise KeyError("Oops")
    return method(*arguments)

def in_a_dialog(window):
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().grab())
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    window.show_gear_list()

def work(window):
    global broken
    broken = True
    type_into(window.header.name, "Thorne")
    window.show_card()  # PySide is at its frailest with a widget that it has not yet painted.
    window.workspace.prefer(theme="dark")
    {
        "event": lambda: QCoreApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest)),
        "grab": window.grab,
        "processEvents": QCoreApplication.processEvents,
        "exec": lambda: in_a_dialog(window),
    }[caller]()
    press(window, "Ctrl+S")
    for _ in range(20):
        before = len(failures)
        settle()
    print(json.dumps({"notice": error(window), "at_rest": len(failures) == before}), flush=True)

def show(window, show=MainWindow.show):
    show(window)
    QTimer.singleShot(0, lambda: work_and_leave(window))

def work_and_leave(window):
    try:
        work(window)
    finally:
        os._exit(0)

setattr(owner, name, failing)
MainWindow.show = show
main()
"""


@pytest.mark.parametrize(
    ("owner", "method", "caller"),
    [
        ("dress.outfit.figure_view:FigureView", "paintEvent", "event"),
        ("dress.outfit.figure_view:FigureView", "paintEvent", "grab"),
        ("widgets.boxes:TintedBox", "paintEvent", "processEvents"),  # The notice is one too.
        ("widgets.labels:FittedLabel", "minimumSizeHint", "processEvents"),
        ("delegates.base:CellDelegate", "paint", "exec"),
        ("models.layers:LayersModel", "flags", "exec"),
    ],
)
def test_the_error_is_shown_and_you_can_still_save(owner, method, caller, tmp_path):
    file = saved(tmp_path, "shirt", name="Hale")
    words = "-c", PROGRAM, file, f"armorgui.gui.{owner}", method, caller
    seen = json.loads(output(sys.executable, *words, cwd=ROOT))
    assert seen["notice"].startswith("Something went wrong (KeyError: 'Oops'). You can still save.")
    assert seen["at_rest"], "showing the error causes it again"
    assert read_loadout(file).name == "Thorne"
