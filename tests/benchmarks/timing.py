"""The real window, and a clock that stops at its last paint."""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armorgui.gui.app import THREAD_SWITCH_SECONDS
from armorgui.gui.launch.garbage import GarbageCollector
from armorgui.gui.look.theme import STYLE
from armorgui.gui.window.main_window import MainWindow


def _give_up(*error):
    """Qt carries on after an error in a slot, and a window that does less would seem quick."""
    sys.__excepthook__(*error)
    os._exit(1)


@contextmanager
def shown_window():
    """With a folder that is its home, and may hold the benchmark's files."""
    sys.excepthook = _give_up
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    app = QApplication(["armorgui", "-style", STYLE])
    GarbageCollector(app)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARMORGUI_HOME"] = home
        window = MainWindow()
        window.resize(1360, 820)
        window.show()
        QTest.qWaitForWindowExposed(window)
        yield window, Path(home)
        window.session.end()
    app.shutdown()


def painted(do, *arguments):
    """Milliseconds until the layouts and the painting that `do` calls for are done."""
    start = time.perf_counter()
    do(*arguments)
    for _ in range(4):  # A layout request can post another, and then the paint.
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
    return (time.perf_counter() - start) * 1000
