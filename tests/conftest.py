import os

import pytest
from hypothesis import HealthCheck, settings

# The tests need no screen. Those that want a real pointer start an X server of their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp():
    """In place of pytest-qt's, which has no fonts on Windows and takes the user's locale."""
    from PySide6.QtCore import QLocale
    from PySide6.QtWidgets import QApplication

    from armorgui.gui.launch.garbage import GarbageCollector
    from armorgui.gui.launch.overrides import guard_overrides
    from armorgui.gui.printing.headless import start_without_display

    guard_overrides()
    start_without_display()
    GarbageCollector(QApplication.instance())
    QLocale.setDefault(QLocale.c())
    return QApplication.instance()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the library and settings of whoever runs it."""
    folder = tmp_path / "armorgui-home"
    monkeypatch.setenv("ARMORGUI_HOME", str(folder))
    return folder
