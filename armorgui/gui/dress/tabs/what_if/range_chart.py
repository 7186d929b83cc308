"""The chart of damage by range, on which the range can be dragged."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from armorgui.core.values.units import Measure
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.plot import Axis

_STOPS = 60


class RangeChart(Chart):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Average damage by range")
        self._workspace = workspace
        self._axis: Axis | None = None
        self.setCursor(Qt.CursorShape.SizeHorCursor)

    @property
    def held_ft(self) -> float:
        """The range at which the chart must end during a drag, or else 0."""
        return self._feet(self._axis.end) if self._axis else 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.plot and event.button() == Qt.MouseButton.LeftButton:
            self._axis = self.plot.across
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._axis:
            wanted = self.share_across(event.position().x()) * self._axis.end
            nearest = min(self._axis.ticks(_STOPS), key=lambda stop: abs(stop - wanted))
            self._workspace.ask(range_ft=self._feet(round(nearest, 6)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._axis = None

    def _feet(self, shown: float) -> float:
        return shown / self._workspace.units.shown(Measure.DISTANCE, 1)
