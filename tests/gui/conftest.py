"""The window, ready to be worked. tests/gui/driving.py has the ways to work it."""

import pytest
from PySide6.QtCore import QSettings
from shiboken6 import isValid

from armorgui.gui.state.job import Job
from armorgui.gui.state.session import Session
from armorgui.gui.window.lazy_panel import LazyPanel
from armorgui.gui.window.main_window import MainWindow
from tests.gui.driving import Dialogs, activate, settle


@pytest.fixture
def dialogs(qapp, tmp_path):
    # Qt's file dialog keeps its own history, which would be that of whoever runs the tests.
    QSettings.setPath(
        QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path / "qt")
    )
    watcher = Dialogs()
    yield watcher
    watcher.stop()


@pytest.fixture
def launch(qapp, qtbot, dialogs, monkeypatch):
    """Opens a window, as starting the program does. Its answers never keep a test waiting."""
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 60)
    # Drafts are written when a test says so, not at whatever moment a slow machine has reached.
    monkeypatch.setattr(Session, "DELAY_MS", 3_600_000)
    windows = []

    def launch():
        if not windows:
            qapp.setStyleSheet("")  # As at a real launch, which builds much faster without one.
        windows.append(MainWindow())
        if windows[-1].workspace.settings.layout("window").isEmpty():
            windows[-1].resize(1100, 680)  # The offscreen screen is narrower than any real one.
        windows[-1].show()
        activate(windows[-1])
        return windows[-1]

    yield launch
    for window in filter(isValid, windows):
        # Not `close`, which would ask about unsaved changes.
        if window.isVisible():
            window.session.end()
            window.hide()
        window.deleteLater()
    settle()


@pytest.fixture
def panels_on_demand(monkeypatch):
    """Halves the cost of a launch: the outfit and the tabs are built only if the test uses them."""
    monkeypatch.setattr(LazyPanel, "paintEvent", lambda *_: None)


@pytest.fixture
def window(launch):
    """Showing the example that greets a new user, with its outfit and What if built."""
    window = launch()
    window.outfit.show()
    window.advice.what_if()
    settle()
    return window
