"""The mannequin's room beside the layers' room."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from armorgui.gui.widgets.boxes import is_cramped

_GAP, _STAND_SHARE, _LOWEST_LINES = 6, 0.42, 13


class Halves(QWidget):
    """It has no layout, so nothing that is worn has a say in the room that either gets.

    With very large text the layers go under the mannequin, and the page scrolls.
    """

    def __init__(self, stand: QWidget, layers: QWidget) -> None:
        super().__init__()
        self._stand, self._layers = stand, layers
        stand.setParent(self)
        layers.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        lowest = self.fontMetrics().height() * _LOWEST_LINES
        if is_cramped(self):
            stand = max(lowest, round((height - _GAP) * _STAND_SHARE))
            self._stand.setGeometry(0, 0, width, stand)
            self._layers.setGeometry(0, stand + _GAP, width, height - stand - _GAP)
            self.setMinimumHeight(2 * lowest + _GAP)
        else:
            stand = round((width - _GAP) * _STAND_SHARE)
            self._stand.setGeometry(0, 0, stand, height)
            self._layers.setGeometry(stand + _GAP, 0, width - stand - _GAP, height)
            self.setMinimumHeight(lowest)
