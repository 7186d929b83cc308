"""A table of names to tick, with numbers on a background as strong as their danger."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from armorgui.gui.look.colors import blend, colors
from armorgui.gui.look.painting import CENTER, blank_pixmap, draw_box, draw_text
from armorgui.gui.models.roles import UserRole
from armorgui.gui.models.table import Cell
from armorgui.gui.widgets.views import TableView


class HeatView(TableView):
    """The one view that paints its own cells, all in one pass, from `UserRole.CELL`.

    A delegate would take a dozen calls into Python for each, which doubles the time of an edit.
    """

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__(name, model)
        self._ticks: tuple[object, list[tuple[QRect, QPixmap]]] = None, []

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font, model = colors(), self.font(), self.model()
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        if first < 0:
            return
        columns = [
            (self.columnViewportPosition(column), self.columnWidth(column) - 1)
            for column in range(model.columnCount())
        ]
        size = columns[0][1], self.rowHeight(first) - 1
        if (look := (size, theme, self.devicePixelRatioF())) != self._ticks[0]:
            self._ticks = look, self._draw_ticks(*size)
        current, ticks = self.currentIndex(), self._ticks[1]
        marked = self.hasFocus() or self.selectionModel().isSelected(current)
        outlined = (current.row(), current.column()) if marked else None
        with QPainter(self.viewport()) as painter:
            for row in range(first, model.rowCount() if last < 0 else last + 1):
                top, height = self.rowViewportPosition(row), self.rowHeight(row) - 1
                for column, (left, width) in enumerate(columns):
                    cell: Cell = model.index(row, column).data(UserRole.CELL)
                    rect, color = QRect(left, top, width, height), theme.of(cell.color)
                    if cell.heat is not None:
                        painter.fillRect(rect, blend(theme.tile, theme.heat, cell.heat))
                    if cell.ticked is None:
                        draw_text(painter, rect, cell.text, font, color, CENTER)
                    else:
                        box, picture = ticks[cell.ticked]
                        painter.drawPixmap(left + box.left(), top + box.top(), picture)
                        beside = rect.adjusted(box.right() + 6, 0, 0, 0)
                        draw_text(painter, beside, cell.text, font, color)
                    if (row, column) == outlined:
                        draw_box(painter, rect, None, theme.text, radius=2, width=2)

    def _draw_ticks(self, width: int, height: int) -> list[tuple[QRect, QPixmap]]:
        """Draw an empty and a ticked checkbox, each with the rect where Qt looks for a click."""
        option: Any = QStyleOptionViewItem()  # Qt's stubs lack its fields.
        self.initViewItemOption(option)
        option.features = QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        option.rect = QRect(0, 0, width, height)
        style, ratio, ticks = self.style(), self.devicePixelRatioF(), []
        box = style.subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, option, self)
        option.rect = QRect(0, 0, box.width(), box.height())
        for state in (QStyle.StateFlag.State_Off, QStyle.StateFlag.State_On):
            option.state = QStyle.StateFlag.State_Enabled | state
            picture = blank_pixmap(box.size(), ratio)
            with QPainter(picture) as painter:
                check = QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck
                style.drawPrimitive(check, option, painter, self)
            ticks.append((box, picture))
        return ticks
