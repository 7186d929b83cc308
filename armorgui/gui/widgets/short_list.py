"""A list of a few dozen rows at most, which paints them itself."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from armorgui.gui.widgets.rows import Index, RowState, RowsView, paint_when_empty


class ShortList(RowsView):
    """Paints all its rows in one pass. Qt would call into Python several times for each."""

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__(name, when_empty)
        self.setObjectName("short-list")
        self.setItemDelegate(_Sizes(self))

    def row_height(self, row: int) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        viewport, current, wanted = self.viewport(), self.currentIndex(), event.rect()
        selected = current.row() if self.selectionModel().isSelected(current) else None
        focused = current.row() if self.hasFocus() else None
        top, width = -self.verticalOffset(), viewport.width()
        with QPainter(viewport) as painter:
            for row in range(self.model().rowCount()):
                rect = QRect(0, top, width, height := self.row_height(row))
                if rect.intersects(wanted):
                    hovered = self.is_pointed_at(rect)
                    state = RowState(rect, row == selected, hovered, row == focused)
                    self.paint_row(painter, state, row)
                top += height
        paint_when_empty(self, self.when_empty)


class _Sizes(QStyledItemDelegate):
    """Qt still needs the rows' places, for the pointer, scrolling and screen readers."""

    def __init__(self, view: ShortList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.row_height(index.row()))
