"""Two parts, one over the other, of which the upper gives way first."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget

from armorgui.gui.widgets.boxes import rule

_SPACING = 6
_BETWEEN = 2 * _SPACING + 1
_UPPER_SHARE = 0.39
"""While there is room, so that the line between them stays put as their contents change."""


class Stack(QWidget):
    """It places them itself. A box layout cannot rank its parts, and passes every change up."""

    def __init__(self, upper: QWidget, lower: QWidget, lower_wants: Callable[[], int]) -> None:
        """`lower_wants` gives the height that the lower part should have."""
        super().__init__()
        self._upper, self._rule, self._lower = upper, rule(), lower
        self._lower_wants = lower_wants
        self._least = QSize()
        for part in (upper, self._rule, lower):
            part.setParent(self)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        upper, lower = self._upper.minimumSizeHint(), self._lower.minimumSizeHint()
        return QSize(max(upper.width(), lower.width()), upper.height() + _BETWEEN + lower.height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        if (least := self.minimumSizeHint()) != self._least:
            self._least = least
            self.updateGeometry()
        width, room = self.width(), self.height() - _BETWEEN
        spare = room - max(self._lower_wants(), self._lower.minimumSizeHint().height())
        upper = max(self._upper.minimumSizeHint().height(), min(spare, int(room * _UPPER_SHARE)))
        self._upper.setGeometry(0, 0, width, upper)
        self._rule.setGeometry(0, upper + _SPACING, width, 1)
        self._lower.setGeometry(0, upper + _BETWEEN, width, room - upper)
