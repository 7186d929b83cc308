"""What differs on Windows and macOS, in a process that is told it is there."""

import json
import os
import sys

import pytest

from tests.packaging.machine import LOADOUT, ROOT, output, run

# Libraries are imported first, since they look at the system as they load.
LAUNCH = """
import ctypes, importlib, json, sys
from unittest.mock import Mock
from armorgui.cli.main import main
from armorgui.gui import app

def report(**_):
    given = app.Application.arguments()
    print(json.dumps({{"arguments": given, "interval": sys.getswitchinterval()}}))
    sys.exit()

sys.platform = "{system}"
ctypes.windll = getattr(ctypes, "windll", Mock())
ctypes.windll.kernel32.GetConsoleOutputCP = lambda: 0
importlib.reload(app)
app.MainWindow = report
main()
"""
HEADLESS = """
import os, sys
from PySide6.QtCore import QLoggingCategory, qCWarning
from PySide6.QtGui import QFont
from armorgui.gui.printing.headless import start_without_display

sys.platform = "{system}"
start_without_display()
"""
DPIS = "logicalDpi", "logicalBaseDpi"
# Prints the dots to an inch, the text's size in pixels, and how far it may shrink.
TEXT = """
import sys
sys.path.insert(0, sys.argv.pop())
from PySide6.QtWidgets import QApplication
from armorgui.gui.look.fonts import least_share
from armorgui.gui.look.theme import apply_font

app = QApplication(["armorgui", "-platform", "offscreen:configfile=screens.json"])
apply_font(int(sys.argv.pop()))
dpi = app.primaryScreen().logicalDotsPerInch()
print([dpi, app.font().pointSizeF() * dpi / 72, least_share(app.font())])
"""


def launched(system, script, *words):
    script.write_text(LAUNCH.format(system=system), encoding="utf-8")
    return json.loads(output(sys.executable, "-B", script, *words, cwd=ROOT))


def test_on_macos_qt_is_told_which_files_were_only_arguments(tmp_path):
    """Qt's Cocoa plugin passes on a file to open at launch unless it is among `arguments()`."""
    script = tmp_path / "start.py"
    given = launched("darwin", script, "--window", LOADOUT, "-reverse")["arguments"]
    assert given[1:] == [str(script), str(LOADOUT)]


def test_on_windows_threads_wait_a_whole_millisecond(tmp_path):
    assert round(launched("win32", tmp_path / "start.py")["interval"] * 1e6) // 1000 == 1


def test_on_windows_offscreen_qt_is_shown_the_systems_fonts(tmp_path):
    program = HEADLESS.format(system="win32") + (
        "print(os.environ['QT_QPA_FONTDIR']); print(QFont.substitutes('Sans Serif'))"
    )
    environment = {name: value for name, value in os.environ.items() if name != "QT_QPA_FONTDIR"}
    root = environment.setdefault("SYSTEMROOT", str(tmp_path))
    folder, families = output(sys.executable, "-c", program, env=environment).splitlines()
    assert folder == f"{root}{os.sep}Fonts"
    assert "segoe ui" in families.lower()


def test_on_macos_offscreen_qt_keeps_quiet_only_about_fonts():
    program = HEADLESS.format(system="darwin") + (
        "fonts, other = QLoggingCategory('qt.qpa.fonts'), QLoggingCategory('qt.svg')\n"
        "qCWarning(fonts, 'Populating font family aliases took 54 ms.')\n"
        "qCWarning(other, 'Something else')"
    )
    said = run(sys.executable, "-c", program, env=os.environ | {"QT_FORCE_STDERR_LOGGING": "1"})
    assert said.stderr == "qt.svg: Something else\n"


@pytest.mark.parametrize("percent", [100, 150])
def test_text_is_as_many_pixels_at_the_72_dpi_of_macos_as_at_96(percent, tmp_path):
    def measured(dpi):
        screens = {"screens": [{"width": 800, "height": 600} | dict.fromkeys(DPIS, dpi)]}
        (tmp_path / "screens.json").write_text(json.dumps(screens), encoding="utf-8")
        return json.loads(output(sys.executable, "-c", TEXT, percent, ROOT, cwd=tmp_path))

    (dpi, *sizes), (usual_dpi, *usual) = measured(72), measured(96)
    assert (dpi, usual_dpi) == (72, 96)
    assert sizes == pytest.approx(usual)
    assert sizes[0] in (12 * percent / 100, 13 * percent / 100)
