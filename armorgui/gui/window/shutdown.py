"""Handles the system, and not the user, ending the program: autosave all, and ask nothing."""

import signal
import socket
from functools import partial

from PySide6.QtCore import QCoreApplication, QSocketNotifier
from PySide6.QtGui import QGuiApplication, QSessionManager

from armorgui.gui.window.main_window import MainWindow


def watch_for_shutdown(window: MainWindow) -> None:
    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    app.commitDataRequest.connect(partial(prepare_for_log_out, window))
    # Ctrl+C ends the program at once. Unsaved work is on disk, as after a crash.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _SignalWatch(window)


def prepare_for_log_out(window: MainWindow, manager: QSessionManager) -> None:
    """Autosave, and cancel the log-out if that fails with unsaved work.

    The window stays, since the log-out may yet be called off. If it is not, Qt closes it.
    """
    files = window.workspace.files
    if not window.keep_for_next_time() and any(each.modified for each in files.documents):
        manager.cancel()


class _SignalWatch(QSocketNotifier):
    """A notifier that autosaves and quits on SIGTERM or SIGHUP, from the event loop.

    Python's handlers would not run while Qt waits, and might run in the middle of an edit.
    """

    def __init__(self, window: MainWindow) -> None:
        reading, writing = socket.socketpair()
        super().__init__(reading.fileno(), QSocketNotifier.Type.Read, window)
        self._window = window
        # Open for as long as the process lasts, since a signal can come as it exits.
        reading.detach()
        writing.setblocking(False)
        signal.set_wakeup_fd(writing.detach())
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            if number and signal.getsignal(number) != signal.SIG_IGN:  # As under `nohup`.
                signal.signal(number, lambda *_: None)
        self.activated.connect(self._quit)

    def _quit(self) -> None:
        # The socket is left unread, so that this also ends any event loop that starts later.
        try:
            self._window.keep_for_next_time()
            self._window.session.end()
        finally:
            QCoreApplication.exit()  # Not `quit`, which an open dialog could refuse.
