"""The table of one hit's steps."""

from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate

from armorgui.gui.delegates.bar import BarDelegate
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import text_width
from armorgui.gui.models.roles import Index
from armorgui.gui.models.steps import StepColumn, StepsModel
from armorgui.gui.widgets.views import RuledTable

_GUTTER = 14
_TIGHT, _ROOMY = 3, 16
_FEWEST_ROWS, _USUAL_ROWS = 3, 8


class _SmallerText(QStyledItemDelegate):
    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        option.font = sized(QFont(option.font), Size.LESSER)


class StepsView(RuledTable):
    """A table of steps, whose rows spread out where there is room and close up to fit."""

    def __init__(self, model: StepsModel) -> None:
        super().__init__("One hit, layer by layer", model)
        self.setItemDelegateForColumn(StepColumn.REASON, _SmallerText(self))
        self.setItemDelegateForColumn(StepColumn.LEFT, BarDelegate(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for signal in (model.rowsInserted, model.rowsRemoved, model.dataChanged):
            signal.connect(self._fit)

    def sizeHint(self) -> QSize:
        """Return one size whatever it holds, so that nothing moves while a total is half typed."""
        return QSize(200, (self.fontMetrics().height() + _ROOMY // 2) * _USUAL_ROWS)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, (self.fontMetrics().height() + _TIGHT) * _FEWEST_ROWS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Size the columns so that each change stands beside its reason, and then the rows."""
        model, font, width = self.model(), self.font(), self.width() - _GUTTER
        rows, line = range(model.rowCount()), self.fontMetrics().height()

        def widths(column: int, font: QFont) -> list[int]:
            return [text_width(model.index(row, column).data(), font) + _GUTTER for row in rows]

        name = min(max(widths(StepColumn.NAME, font), default=0), width * 2 // 5)
        change = max(text_width("×1.5", font) + _GUTTER, 0, *widths(StepColumn.CHANGE, font))
        reasons = widths(StepColumn.REASON, sized(font, Size.LESSER))
        least_bar = width // 10 + text_width("00", font) + _GUTTER
        reason = max(40, min(max(reasons, default=0), width - name - change - least_bar))
        rest = self.viewport().width() - name - change - reason
        self.resize_sections(self.horizontalHeader(), [name, change, reason, rest])

        names = widths(StepColumn.NAME, font)
        heights = [
            self.sizeHintForRow(row) if names[row] > name or reasons[row] > reason else line
            for row in rows
        ]
        spare = (self.height() - sum(heights)) // max(1, len(rows))
        self.resize_sections(
            self.verticalHeader(), [height + max(_TIGHT, min(_ROOMY, spare)) for height in heights]
        )
