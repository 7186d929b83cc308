"""What a list shows of the pointer and the focus."""

from PySide6.QtCore import Qt

from tests.gui.driving import open_loadout, press
from tests.making import wearing


def test_tab_shows_the_focus_in_a_list_whose_current_row_has_gone(window):
    view = window.outfit.view
    view.enter()
    window.wardrobe.search.setFocus()
    open_loadout(window, wearing())
    open_loadout(window, wearing("shirt", "cuirass"))
    view.setFocus(Qt.FocusReason.TabFocusReason)
    assert view.currentIndex().row() == 0


def test_tab_scrolls_to_a_fix_that_is_out_of_sight(window):
    open_loadout(window, wearing(*["shirt"] * 12))
    problems = window.outfit.problems
    button = problems.boxes[0].button
    assert button.visibleRegion().isEmpty()
    press(window, "Ctrl+L")
    press(window, "Tab")
    assert button.hasFocus()
    assert button.visibleRegion().boundingRect() == button.rect()
