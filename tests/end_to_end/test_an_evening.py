"""A game master at the table, with no mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.gui.driving import open_loadout, press, settle
from tests.gui.reading import open_tab
from tests.making import wearing


def play(window, *keys):
    for key in keys:
        press(window, key)
        settle()


def test_three_hits_on_two_characters_from_typed_rolls_by_keyboard_alone(window):
    thug = open_loadout(window, wearing("shirt", name="Thug"))
    lady = open_loadout(window, wearing("shirt", "silk-vest-10", name="Lady"))

    play(window, "Ctrl+T", "7", "Tab", "4", "Ctrl+Return")
    play(window, "Ctrl+PgUp", "Ctrl+T", "7", "Ctrl+Return")
    assert window.toast.text() == "Thug: wound of 10, down, 0."
    play(window, "Ctrl+PgDown", "Ctrl+K")
    QTest.keyClicks(QApplication.activePopupWidget().focusWidget(), ".22 S")
    QTest.keyClick(QApplication.activePopupWidget().focusWidget(), Qt.Key.Key_Return)
    assert window.workspace.attack.weapon == "22-short"
    play(window, "Ctrl+T", "3", "Tab", "6", "Tab", "2", "Ctrl+Return")

    hurts = [
        (each.loadout.character.wounds, each.loadout.character.bruises) for each in (thug, lady)
    ]
    assert hurts == [(10, 0), (4, 2)]
    assert (thug.history.count(), lady.history.count()) == (1, 2)


def tab_stops(window):
    window.wardrobe.search.setFocus()
    stops = []
    while not stops or stops[-1] is not window.wardrobe.search:
        play(window, "Tab")
        stops.append(window.focusWidget())
        assert len(stops) < 100
    return stops


def test_the_tab_key_goes_through_each_panel_in_turn_even_as_controls_are_added(window):
    panels = [window.wardrobe, window.outfit, window.advice, window.header]
    for name in ("What if", "Threats", "Compare", "Tailor"):
        open_tab(window, name)
    open_loadout(
        window, wearing("shirt", "shirt", "mesh-mail", "mesh-mail", ruleset="classic-fantasy")
    )
    for name in ("Tailor", "Compare", "Threats", "What if"):
        open_tab(window, name)
        stops = tab_stops(window)[:-1]
        owners = [i for stop in stops for i, panel in enumerate(panels) if panel.isAncestorOf(stop)]
        assert owners == sorted(owners), name
        assert all(stop.accessibleName() or stop.text() for stop in stops)
        assert {box.button for box in window.outfit.problems.boxes} < set(stops)
        assert {*filter(QWidget.isVisible, window.outfit.stats.tiles)} < set(stops)
