from PySide6.QtWidgets import QCheckBox

from armorgui.gui.widgets.flow import Flow
from tests.gui.driving import settle


def test_a_part_that_goes_and_comes_back_around_a_resize_overlaps_nothing(qtbot):
    first, second = QCheckBox("First"), QCheckBox("Second")
    flow = Flow(first, second)
    qtbot.addWidget(flow)
    flow.resize(400, 30)
    flow.show()
    first.setText("The first")
    settle()
    first.hide()
    flow.resize(420, flow.height())
    first.show()
    settle()
    assert second.x() > first.geometry().right()
