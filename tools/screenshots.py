"""Regenerates the pictures in docs/images from the real window. It needs no screen."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import files
from armorgui.gui.look.theme import STYLE
from armorgui.gui.window.main_window import MainWindow

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SETTLING_MS = 1000


def capture(window: MainWindow, name: str) -> None:
    loop = QEventLoop()
    QTimer.singleShot(SETTLING_MS, loop.quit)
    loop.exec()
    if not window.grab().save(str(IMAGES / f"{name}.png")):
        raise SystemExit(f"{name}.png could not be written")


def open_example(window: MainWindow, name: str) -> None:
    example = read_example(next(each for each in example_names() if name in each))
    files.start_from(window.workspace, example)


def main() -> None:
    app = QApplication(["armorgui", "-style", STYLE])
    window = MainWindow(filled_in=True)
    window.resize(1360, 820)
    window.show()

    window.workspace.prefer(theme="light")
    wardrobe = window.wardrobe.view
    wardrobe.setFocus()
    wardrobe.setCurrentIndex(wardrobe.shown.index_of("bulletproof-jacket"))
    total = window.advice.what_if().one_hit.totals.box("damage")
    total.selectAll()
    QTest.keyClicks(total, "9")
    capture(window, "window")

    open_example(window, "limehouse")
    window.workspace.document.turn_to(1)
    window.advice.open("Tailor")
    capture(window, "tailor")

    view = window.show_fight()
    view.attack.totals.rng.seed(5)
    for keys in ("dB\r\r", "eA\r\r", "aE\r\r", "cB\r\r", "bC11\r9"):
        for key in keys:
            shift = Qt.KeyboardModifier.ShiftModifier if key.isupper() else Qt.KeyboardModifier(0)
            QTest.keyClick(window.focusWidget(), key, shift)
    window.toast.hide()
    capture(window, "fight")
    window.show_dress()

    open_example(window, "guard")
    window.advice.open("Threats")
    window.workspace.prefer(theme="dark")
    capture(window, "threats")
    window.session.end()  # Not `close`, which would ask about the fight.
    window.hide()
    app.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ARMORGUI_HOME=home, QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1.5")
        main()
