"""A table of names to tick, with figures on a ground as strong as their danger."""

from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QTableView

from armorgui.gui.widgets.look.colors import blend, colors
from armorgui.gui.widgets.painting import CENTER, draw_box, draw_text
from armorgui.gui.widgets.table import TableModel


class HeatView(QTableView):
    """Paints all its cells in one pass. Qt would call into Python many times for each."""

    def __init__(self, model: TableModel[Any]) -> None:
        super().__init__()
        self._model = model

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font, lines = colors(), self.font(), self._model.lines
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        if first < 0:
            return
        columns = [
            (self.columnViewportPosition(column), self.columnWidth(column) - 1)
            for column in range(len(self._model.headings))
        ]
        current, tick = self.currentIndex(), self._tick_option()
        marked = self.hasFocus() or self.selectionModel().isSelected(current)
        outlined = (current.row(), current.column()) if marked else None
        with QPainter(self.viewport()) as painter:
            for row in range(first, len(lines) if last < 0 else last + 1):
                top, height = self.rowViewportPosition(row), self.rowHeight(row) - 1
                for column, cell in enumerate(lines[row].cells):
                    left, width = columns[column]
                    rect, ink = QRect(left, top, width, height), theme.of(cell.ink)
                    if cell.heat is not None:
                        painter.fillRect(rect, blend(theme.tile, theme.heat, cell.heat))
                    if cell.ticked is None:
                        draw_text(painter, rect, cell.text, font, ink, CENTER)
                    else:
                        beside = self._paint_tick(painter, tick, rect, cell.ticked)
                        draw_text(painter, beside, cell.text, font, ink)
                    if (row, column) == outlined:
                        draw_box(painter, rect, None, theme.ink, radius=2, width=2)

    def _tick_option(self) -> Any:
        option: Any = QStyleOptionViewItem()  # Qt's stubs lack its fields.
        self.initViewItemOption(option)
        option.features = QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        return option

    def _paint_tick(self, painter: QPainter, option: Any, cell: QRect, ticked: bool) -> QRect:
        """Just where Qt's delegate looks for a click on it. Returns the rest of the cell."""
        style, state = self.style(), QStyle.StateFlag
        option.rect = cell
        box = style.subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, option, self)
        option.rect = box
        option.state = state.State_Enabled | (state.State_On if ticked else state.State_Off)
        check = QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck
        style.drawPrimitive(check, option, painter, self)
        return cell.adjusted(box.right() + 6 - cell.left(), 0, 0, 0)
