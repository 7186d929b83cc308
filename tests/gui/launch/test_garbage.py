"""Garbage is collected, but never by a worker thread or in the middle of Qt's own work."""

import gc
import sys
import weakref
from threading import Thread, current_thread, main_thread

from PySide6.QtWidgets import QWidget

from armorgui.gui.launch.garbage import GarbageCollector
from tests.packaging.machine import ROOT, output

PROGRAM = """
import gc, os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from armorgui.cli.main import main
from armorgui.gui.launch.garbage import GarbageCollector
from armorgui.gui.window.main_window import MainWindow

def report():
    timers = QApplication.instance().findChildren(GarbageCollector)
    print(gc.isenabled(), [timer.isActive() for timer in timers], flush=True)
    os._exit(0)

def show(window, show=MainWindow.show):
    show(window)
    QTimer.singleShot(0, report)

MainWindow.show = show
main()
"""


def lost_widget(threads):
    """Leaves a widget that only the collector can free, and notes the thread on which it does."""
    widget = QWidget()
    widget.itself = widget
    weakref.finalize(widget, lambda: threads.append(current_thread()))


def test_a_lost_widget_outlasts_a_busy_worker_and_goes_on_the_windows_thread(qapp, qtbot):
    threads, kept = [], []
    lost_widget(threads)
    worker = Thread(target=lambda: kept.extend([] for _ in range(50_000)))
    worker.start()
    worker.join()
    assert threads == []
    qtbot.waitUntil(lambda: threads == [main_thread()])


def test_old_garbage_goes_too(qapp):
    threads, kept = [], []
    held = [QWidget()]
    held[0].itself = held[0]
    weakref.finalize(held[0], lambda: threads.append(current_thread()))
    gc.collect()  # It is now in the oldest generation.
    held.clear()
    for _ in range(60):
        kept.extend([] for _ in range(5_000))
        qapp.findChild(GarbageCollector).timeout.emit()
    assert threads == [main_thread()]


def test_the_program_collects_by_the_timer_alone():
    assert output(sys.executable, "-c", PROGRAM, cwd=ROOT).strip() == "False [True]"
