"""A list model over plain values, and the view that goes with it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import (
    QFocusEvent,
    QHoverEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
)

from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import CENTER
from armorgui.gui.look.paragraph import draw_wrapped

T = TypeVar("T")
Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole


class RowsModel(QAbstractListModel, Generic[T]):
    """`text` is a row in words, for screen readers and type-to-find; `tooltip` is HTML."""

    def __init__(
        self, parent: QObject, text: Callable[[T], str], tooltip: Callable[[T], str] | None = None
    ) -> None:
        super().__init__(parent)
        self.rows: Sequence[T] = ()
        self._text, self._tooltip = text, tooltip

    def set_rows(self, rows: Sequence[T]) -> None:
        """Never a reset, so that the view keeps its selection and its scroll position."""
        keys = [self.key(row) for row in rows]
        # Equal rows need not be the same ones, as when a file is opened again.
        if rows == self.rows and keys == [self.key(row) for row in self.rows]:
            return
        self._make_room(rows, keys)
        were = [self.key(row) for row in self.rows]
        if were == keys:
            self.rows = rows
        else:
            self.layoutAboutToBeChanged.emit()
            self.rows = rows
            for index in self.persistentIndexList():
                key = were[index.row()]
                if key != keys[index.row()] and key in keys:
                    self.changePersistentIndex(index, self.index(keys.index(key)))
            self.layoutChanged.emit()
        if rows:
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def key(self, row: T) -> object:
        """What a row is, apart from its state. With none, a row is known by its place alone."""
        return None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self._text(self.rows[index.row()])
        if role == Role.ToolTipRole and self._tooltip:
            return self._tooltip(self.rows[index.row()])
        return None

    def _make_room(self, rows: Sequence[T], keys: list[object]) -> None:
        """Come to the new length by inserting or removing where the first difference is."""
        old = self.rows
        shorter, extra = min(len(old), len(rows)), len(rows) - len(old)
        first = next((i for i in range(shorter) if self.key(old[i]) != keys[i]), shorter)
        if extra > 0:
            self.beginInsertRows(ROOT, first, first + extra - 1)
            self.rows = [*old[:first], *rows[first : first + extra], *old[first:]]
            self.endInsertRows()
        elif extra < 0:
            self.beginRemoveRows(ROOT, first, first - extra - 1)
            self.rows = [*old[:first], *old[first - extra :]]
            self.endRemoveRows()


class RowState(NamedTuple):
    rect: QRect
    selected: bool
    hovered: bool
    focused: bool


class RowsView(QListView):
    """Scrolls smoothly and only downward, and says why when it is empty."""

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = when_empty
        self._pointer = QPoint()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)

    def state_of(self, rect: QRect, index: Index) -> RowState:
        """Not from a style option, since loading QStyle's enums would slow the launch."""
        selected, current = self.selectionModel().isSelected(index), self.currentIndex() == index
        return RowState(rect, selected, self.is_pointed_at(rect), current and self.hasFocus())

    def is_pointed_at(self, rect: QRect) -> bool:
        return rect.contains(self._pointer) and self.viewport().underMouse()

    def point_at(self, point: QPoint) -> None:
        """For a list that follows the pointer. Another row may be under it now."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(event.position().toPoint())
        super().mouseMoveEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self.point_at(event.position().toPoint())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent):  # It comes after a drop or a menu too, with no move.
            self._pointer = event.position().toPoint()
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt makes a row current only the first time, and without one no focus shows."""
        by_key = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if event.reason() in by_key and not self.currentIndex().isValid():
            first = self.moveCursor(QListView.CursorAction.MoveHome, Qt.KeyboardModifier.NoModifier)
            self.setCurrentIndex(first)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt would let a press on a heading drag whichever row was selected before.
        if self.indexAt(event.position().toPoint()).flags() == Qt.ItemFlag.NoItemFlags:
            self.clearSelection()
        super().mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.executeDelayedItemsLayout()  # Left until the paint, it would ask for a second one.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_when_empty(self, self.when_empty)


def paint_when_empty(view: QAbstractItemView, words: str) -> None:
    if words and not view.model().rowCount():
        with QPainter(view.viewport()) as painter:
            rect = view.viewport().rect().adjusted(12, 0, -12, 0)
            draw_wrapped(painter, rect, words, view.font(), colors().muted, CENTER)
