"""Starts Qt with no display, for the command that writes a PDF or a picture, and for the tests."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from armorgui.gui.look.theme import STYLE
from armorgui.gui.printing.fonts import FAMILIES


def start_without_display() -> None:
    if QApplication.instance():
        return
    # A desktop's theme, such as gtk3, would look for the display and quit.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    if sys.platform == "win32":
        # Offscreen, Qt asks fontconfig or Core Text for fonts, but on Windows only reads a folder.
        fonts = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "Fonts")
        os.environ.setdefault("QT_QPA_FONTDIR", str(fonts))
    if sys.platform != "linux":
        # Offscreen, the default family is one that only fontconfig knows. Windows would take any
        # other in its place, and macOS warns of the time that it spent looking.
        QFont.insertSubstitutions("Sans Serif", list(FAMILIES))
        QLoggingCategory.setFilterRules("qt.qpa.fonts.warning=false")
    QApplication(["armorgui", "-platform", "offscreen", "-style", STYLE])
