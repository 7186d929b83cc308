"""Paints a table's figures on a ground as strong as their danger."""

from typing import Any

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from armorgui.gui.widgets.look.colors import blend, colors
from armorgui.gui.widgets.painting import CENTER, draw_box
from armorgui.gui.widgets.rows import Index, RowState
from armorgui.gui.widgets.table import TableModel


class HeatDelegate(QStyledItemDelegate):
    """Qt's own delegate would call into Python ten times for each cell."""

    def __init__(self, view: QTableView, model: TableModel[Any]) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._model.lines[index.row()].cells[index.column()]
        if cell.ticked is not None:
            super().paint(painter, option, index)
            return
        theme, state = colors(), RowState(option)
        if cell.heat is not None:
            painter.fillRect(state.rect, blend(theme.tile, theme.heat, cell.heat))
        painter.setFont(self._view.font())
        painter.setPen(QColor(getattr(theme, cell.ink)))
        painter.drawText(state.rect, CENTER, cell.text)
        if state.selected or state.focused:
            painter.save()
            draw_box(painter, state.rect, None, theme.ink, radius=2, width=2)
            painter.restore()
