"""What the window does when the system, and not the user, ends it."""

import signal

from armorgui.gui.window.main_window import MainWindow


def watch_for_shutdown(window: MainWindow) -> None:
    # Ctrl+C ends the program at once. Unsaved work is on disk, as after a crash.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
