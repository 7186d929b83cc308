"""What a list shows of the pointer and the focus."""

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from tests.gui.driving import open_loadout, press
from tests.gui.reading import lit_layers
from tests.making import wearing


def test_the_wheel_lights_the_layer_that_it_brings_under_the_pointer(window):
    open_loadout(window, wearing(*["shirt"] * 20))
    view, point = window.outfit.view, QPointF(20, 5)
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(
        point, point, QPoint(), QPoint(0, -12000), *keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QCoreApplication.sendEvent(view.viewport(), turn)
    row = view.indexAt(point.toPoint()).row()
    assert row > 0
    assert lit_layers(window) == (19 - row,)


def test_tab_shows_the_focus_in_a_list_whose_current_row_has_gone(window):
    view = window.outfit.view
    view.enter()
    window.wardrobe.search.setFocus()
    open_loadout(window, wearing())
    open_loadout(window, wearing("shirt", "cuirass"))
    view.setFocus(Qt.FocusReason.TabFocusReason)
    assert view.currentIndex().row() == 0


def test_tab_scrolls_to_a_fix_that_is_out_of_sight(window):
    open_loadout(window, wearing("cuirass", "reinforced-corset", "silk-vest-10"))
    problems = window.outfit.problems
    problems.verticalScrollBar().setValue(problems.verticalScrollBar().maximum())
    button = problems.boxes[0].button
    assert button.visibleRegion().isEmpty()
    press(window, "Ctrl+L")
    press(window, "Tab")
    assert button.hasFocus()
    assert button.visibleRegion().boundingRect() == button.rect()
