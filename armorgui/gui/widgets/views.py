"""Qt's list and table views, set up the way that every panel wants them."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFocusEvent,
    QHoverEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QListView, QTableView

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import CENTER, draw_strokes, draw_text, draw_wrapped
from armorgui.gui.widgets.buttons import list_action

_FEWEST_LINES = 7
_BY_KEY = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class ListView(QListView):
    """A list that scrolls smoothly and only downward, and says why when it is empty."""

    pointer_moved = Signal(QPoint)
    """Another row may be under the pointer, which is at this point of the viewport."""

    def __init__(self, name: str, model: QAbstractItemModel, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = when_empty
        _set_up(self, name, model)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        model.layoutChanged.connect(self._hover_again)

    def dataChanged(self, first: Any, last: Any, roles: Sequence[int] = ()) -> None:
        """Only repaint. `QListView` would measure every row again, and ours keep their heights."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.executeDelayedItemsLayout()  # Left until the paint, it would ask for a second one.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer_moved.emit(event.position().toPoint())
        super().mouseMoveEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self.pointer_moved.emit(event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt would let a press on a heading drag whichever row was selected before.
        if self.indexAt(event.position().toPoint()).flags() == Qt.ItemFlag.NoItemFlags:
            self.clearSelection()
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        _show_the_focus(self, event)
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_when_empty(self, self.when_empty)

    def _hover_again(self) -> None:
        """Find the row under the pointer. Qt's hover would follow a row that has moved away."""
        if self.viewport().underMouse():
            point = QPointF(self.viewport().mapFromGlobal(QCursor.pos()))
            self.viewportEvent(QHoverEvent(QEvent.Type.HoverMove, point, QCursor.pos(), point))


class TableView(QTableView):
    """A table whose columns share its width, and which says why when it is empty."""

    def __init__(self, name: str, model: QAbstractItemModel, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = when_empty
        _set_up(self, name, model)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        _share_the_width(self.horizontalHeader())

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), self.fontMetrics().height() * _FEWEST_LINES)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def make_sortable(self) -> None:
        header = _SortingHeader(Qt.Orientation.Horizontal, self)
        self.setHorizontalHeader(header)
        _share_the_width(header)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(True)
        self.setSortingEnabled(True)
        header.setSortIndicatorShown(False)
        header.sortIndicatorChanged.connect(lambda: header.viewport().update())
        list_action(self, "Sort by this column", self._sort_by_current, "Alt+Down")

    def resize_sections(self, header: QHeaderView, sizes: Sequence[int]) -> None:
        """Size the first rows or columns at once. Qt would paint them again a moment later."""
        self.executeDelayedItemsLayout()
        if any(header.sectionSize(at) != size for at, size in enumerate(sizes)):
            with QSignalBlocker(header):
                for at, size in enumerate(sizes):
                    header.resizeSection(at, size)
            self.updateGeometries()
            self.viewport().update()

    def fix_widths(self, samples: Mapping[int, str]) -> None:
        """Make some columns as wide as a sample of their text. The others share the rest."""
        header = self.horizontalHeader()
        for column, sample in samples.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
            header.resizeSection(column, self.fontMetrics().horizontalAdvance(sample) + 12)

    def focusInEvent(self, event: QFocusEvent) -> None:
        _show_the_focus(self, event)
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_when_empty(self, self.when_empty)

    def _sort_by_current(self) -> None:
        """Sort as a click on the heading would, since the keyboard cannot reach a header."""
        header, column = self.horizontalHeader(), max(0, self.currentIndex().column())
        down = Qt.SortOrder.DescendingOrder
        again = header.sortIndicatorSection() == column and header.sortIndicatorOrder() == down
        self.sortByColumn(column, Qt.SortOrder.AscendingOrder if again else down)


class RuledTable(TableView):
    """A table with no header or selection, and a line under each row in place of a grid."""

    def __init__(self, name: str, model: QAbstractItemModel, when_empty: str = "") -> None:
        super().__init__(name, model, when_empty)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, color = event.rect(), QColor(colors().tile)
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        rows = range(first, self.model().rowCount() if last < 0 else last + 1)
        with QPainter(self.viewport()) as painter:
            for row in rows if first >= 0 else ():
                bottom = self.rowViewportPosition(row) + self.rowHeight(row) - 1
                painter.fillRect(area.left(), bottom, area.width(), 1, color)
        super().paintEvent(event)


class _SortingHeader(QHeaderView):
    """A header with its arrow over the heading. Qt's, beside it, crowds a narrow column."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, model, role = colors(), self.model(), Qt.ItemDataRole
        text, align = (
            model.headerData(section, self.orientation(), each)
            for each in (role.DisplayRole, role.TextAlignmentRole)
        )
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.line)
        # Qt would cut both ends off a heading, and leave "16.7 yd" reading "6.7 y".
        font, room = sized(self.font(), Size.LESSER), rect.adjusted(3, 0, -3, -1)
        draw_text(painter, room, text or "", font, theme.muted, Qt.AlignmentFlag(align or 0), 0.6)
        if section == self.sortIndicatorSection():
            down = 1.5 if self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder else -1.5
            middle = QPointF(rect.center().x(), rect.top() + 3)
            arrow = [middle + QPointF(x, y) for x, y in ((-3, -down), (0, down), (3, -down))]
            draw_strokes(painter, theme.accent, 1.5, arrow)


def _set_up(view: QAbstractItemView, name: str, model: QAbstractItemModel) -> None:
    view.setAccessibleName(name)
    view.setModel(model)
    view.setMouseTracking(True)
    view.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)


def _share_the_width(header: QHeaderView) -> None:
    header.setHighlightSections(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)


def _show_the_focus(view: QAbstractItemView, event: QFocusEvent) -> None:
    """Make a cell current. Qt does so only the first time, and without one no focus shows."""
    if event.reason() in _BY_KEY and not view.currentIndex().isValid():
        step = QAbstractItemView.CursorAction.MoveNext
        view.setCurrentIndex(view.moveCursor(step, Qt.KeyboardModifier.NoModifier))


def _paint_when_empty(view: QAbstractItemView, words: str) -> None:
    if words and not view.model().rowCount():
        with QPainter(view.viewport()) as painter:
            rect = view.viewport().rect().adjusted(12, 0, -12, 0)
            draw_wrapped(painter, rect, words, view.font(), colors().muted, CENTER)
