"""A list whose cost does not grow with its rows, and which paints them itself."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from armorgui.gui.widgets.rows import Index, RowState, paint_when_empty


class LongList(QTableView):
    """A table of one column: after any change, a list view would measure every row again."""

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = when_empty
        self.setObjectName("long-list")
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        raise NotImplementedError

    def set_usual_height(self, height: int) -> None:
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_when_empty(self, self.when_empty)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: LongList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        given: Any = option  # Qt's stubs lack its fields.
        flag = QStyle.StateFlag
        flags = flag.State_Selected, flag.State_MouseOver, flag.State_HasFocus
        state = RowState(given.rect, *(each in given.state for each in flags))
        painter.save()
        self._view.paint_row(painter, state, index.row())
        painter.restore()
