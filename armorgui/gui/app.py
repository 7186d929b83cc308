"""Starts Qt and the window."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from armorgui import __version__
from armorgui.files.tables.formats import is_table_file
from armorgui.gui.actions.files import open_files
from armorgui.gui.art.icons import app_icon
from armorgui.gui.launch import platform_help
from armorgui.gui.launch.exception_hook import install_exception_hook
from armorgui.gui.launch.garbage import GarbageCollector
from armorgui.gui.launch.overrides import guard_overrides
from armorgui.gui.launch.start_errors import CANNOT_START, report_start_error
from armorgui.gui.look.theme import STYLE
from armorgui.gui.state.document import Document
from armorgui.gui.window.main_window import MainWindow
from armorgui.gui.window.shutdown import watch_for_shutdown

# Python's default of 5 ms would hold up each of a frame's calls into Python behind a busy worker.
# Windows waits in whole milliseconds, so less than one would be no wait at all.
THREAD_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002


class Application(QApplication):
    file_opened = Signal(str)
    """Emitted with a double-clicked file, which macOS sends as an event, not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
        return super().event(event)


def run(paths: Sequence[Path], *, from_desktop: bool = False) -> int:
    """Open the window with these files, and return the exit status.

    A bad file raises InputError before any window opens. Tables, and all files if there is no
    terminal (`from_desktop`), are read afterwards, and their errors show in the window.
    """
    later = [path for path in paths if from_desktop or is_table_file(path)]
    documents = [Document.open(path) for path in paths if path not in later]
    guard_overrides()
    app = _start_qt(from_desktop)
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    window = MainWindow(filled_in=True)
    watch_for_shutdown(window)
    # An event later, since the error may have come in the middle of a paint or a layout.
    tell = window.workspace.failed.emit
    install_exception_hook(lambda text: QTimer.singleShot(0, window, lambda: tell(text)))
    for document in documents:
        window.workspace.add_document(document)
    app.file_opened.connect(lambda name: open_files(window, window.workspace, [Path(name)]))
    window.show()
    gc.freeze()
    GarbageCollector(app)
    open_files(window, window.workspace, later)
    return app.exec()


def _start_qt(from_desktop: bool) -> Application:
    messages: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            report_start_error(platform_help.cannot_start(messages), from_desktop=from_desktop)
            os._exit(CANNOT_START)  # Qt would abort the process as soon as this returned.

    previous = qInstallMessageHandler(listen)
    app = Application(["armorgui", "-style", STYLE, *platform_help.platform_arguments()])
    qInstallMessageHandler(previous)
    app.setApplicationName("armorgui")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("local.armorgui.armorgui")
    app.setWindowIcon(app_icon())
    return app
