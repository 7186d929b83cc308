"""The chart of cost against damage, whose dots are outfits to wear."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.painting import draw_box

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_PICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_RING = 8


class BargainsChart(Chart):
    """A click picks a dot. So does Enter, once the arrow keys have led to it."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Damage per attack against cost")
        self._place = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            for index in self.dot_near(event.position().toPoint()):
                self.picked.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        elif event.key() in _PICKS and (index := self._current()) is not None:
            self.picked.emit(index)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._step(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self.plot and (index := self._current()) is not None:
            at = self.place(self.plot.dots[index].at)
            ring = QRectF(at.x() - _RING, at.y() - _RING, 2 * _RING, 2 * _RING)
            with QPainter(self) as painter:
                draw_box(painter, ring, None, colors().ink, radius=_RING, width=2)

    def _current(self) -> int | None:
        dots = self.plot.dots if self.plot else ()
        from_the_left = sorted(range(len(dots)), key=lambda index: dots[index].at)
        return from_the_left[self._place % len(dots)] if dots else None

    def _step(self, places: int) -> None:
        self._place += places
        self.update()
        if self.plot and (index := self._current()) is not None:
            dot = self.plot.dots[index]
            QToolTip.showText(self.mapToGlobal(self.place(dot.at).toPoint()), dot.tooltip, self)
