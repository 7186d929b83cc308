"""Regenerates the pictures in docs/images from the real window. It needs no screen."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import character, fight, files, outfits
from armorgui.gui.look.theme import STYLE
from armorgui.gui.printing.picture import picture_image
from armorgui.gui.window.main_window import MainWindow

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SETTLING_MS = 1500
PATIENCE_SECONDS = 60
CARD_WIDTH, CARD_GAP = 600, 24


def save(image: QImage, name: str) -> None:
    if not image.save(str(IMAGES / f"{name}.png")):
        raise SystemExit(f"{name}.png could not be written")


def capture(window: MainWindow, name: str, is_ready: Callable[[], bool] = lambda: True) -> None:
    deadline, loop = monotonic() + PATIENCE_SECONDS, QEventLoop()
    while monotonic() < deadline:
        QTimer.singleShot(SETTLING_MS, loop.quit)
        loop.exec()
        if is_ready():
            window.toast.hide()
            save(window.grab().toImage(), name)
            return
    raise SystemExit(f"the window was never ready for {name}.png")


def example(name: str) -> Campaign:
    return read_example(next(each for each in example_names() if name in each))


def open_example(window: MainWindow, name: str) -> None:
    """Open an example as the only file, so that no row of file tabs shows."""
    workspace = window.workspace
    earlier = list(workspace.files.documents)
    files.start_from(workspace, example(name))
    for document in earlier:
        if document in workspace.files.documents:
            workspace.files.remove(document)


def type_keys(window: MainWindow, keys: str) -> None:
    for key in keys:
        shift = Qt.KeyboardModifier.ShiftModifier if key.isupper() else Qt.KeyboardModifier(0)
        QTest.keyClick(window.focusWidget(), key, shift)
        QApplication.processEvents()


def show_a_question(window: MainWindow) -> None:
    total = window.advice.what_if().one_hit.totals.box("damage")
    total.selectAll()
    QTest.keyClicks(total, "9")
    capture(window, "window")


def show_the_look(window: MainWindow) -> None:
    outfits.switch(window.workspace, 1)
    window.workspace.prefer(theme="dark", cut_away=False)
    window.advice.open("Threats")
    window.show_look_card()
    capture(window, "look")
    window.look_card.put_away()
    window.workspace.prefer(theme="light", cut_away=True)


def show_the_tailor(window: MainWindow) -> None:
    open_example(window, "duelist")
    character.set_limit(window.workspace, "max_cost_usd", 300)
    window.advice.open("Tailor")
    capture(window, "tailor")


def show_a_fight(window: MainWindow) -> None:
    open_example(window, "limehouse")
    workspace, view = window.workspace, window.show_fight()
    fight.new_fight(workspace, "The gangway", workspace.campaign.members)
    QApplication.processEvents()
    view.attack.totals.rng.seed(5)
    type_keys(window, "bD15\r9\r" + "cB16\r9\r" + "aF6\r")
    fight.next_round(workspace)
    type_keys(window, "eA4\r" + "aE17\r6\r" + "bC14\r9")
    capture(window, "fight", lambda: "wins" in view.forecast.headline.text())


def draw_cards(*names: str) -> None:
    """Set the examples' portrait cards side by side."""
    cards = [
        picture_image(each.loadout(each.members[0]), DEFAULT_UNITS).scaledToWidth(
            CARD_WIDTH, Qt.TransformationMode.SmoothTransformation
        )
        for each in map(example, names)
    ]
    step = CARD_WIDTH + CARD_GAP
    sheet = QImage(step * len(cards) - CARD_GAP, cards[0].height(), QImage.Format.Format_ARGB32)
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        for place, card in enumerate(cards):
            card.setDevicePixelRatio(1)
            painter.drawImage(place * step, 0, card)
    save(sheet, "cards")


def main() -> None:
    app = QApplication(["armorgui", "-style", STYLE])
    window = MainWindow(filled_in=True)
    window.workspace.prefer(theme="light")
    window.resize(1360, 760)
    window.show()
    window.activateWindow()
    for scene in (show_a_question, show_the_look, show_the_tailor, show_a_fight):
        scene(window)
    draw_cards("thorne", "isolde", "pilot")
    window.session.end()  # Not `close`, which would ask about the fight.
    window.hide()
    app.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ARMORGUI_HOME=home, QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1.5")
        main()
