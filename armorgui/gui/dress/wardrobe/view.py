"""The list of pieces: a source of drags, and the place to drag a worn piece back to."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip

from armorgui.core.gear.entries import Piece
from armorgui.gui.actions import dressing
from armorgui.gui.delegates.entry import EntryDelegate
from armorgui.gui.dress import dragging
from armorgui.gui.models.gear import GearFilter
from armorgui.gui.models.roles import Index, UserRole
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import ListView


class WardrobeView(ListView):
    pointed = Signal()
    """`pointed_at` may have changed."""

    def __init__(self, workspace: Workspace, shown: GearFilter) -> None:
        super().__init__("Wardrobe", shown, "No piece has that name.")
        self._workspace, self.shown = workspace, shown
        self._hovered: str | None = None
        self._clicked = False
        """The current row was reached by mouse, so it counts only while it is pointed at."""
        self.setItemDelegate(EntryDelegate(self))
        self.pointer_moved.connect(self._point_at)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.doubleClicked.connect(self.put_on_current)
        list_action(self, "Put on", self.put_on_current, "Return", "Enter")

    @property
    def current_piece(self) -> Piece | None:
        entry = self.currentIndex().data(UserRole.ENTRY)
        return entry if isinstance(entry, Piece) else None

    @property
    def pointed_at(self) -> Piece | None:
        """The piece under the pointer, or else the one reached by keyboard."""
        if piece := self._workspace.loadout.offered.pieces.get(self._hovered or ""):
            return piece
        return self.current_piece if self.hasFocus() and not self._clicked else None

    def put_on_current(self) -> None:
        if piece := self.current_piece:
            dressing.put_on(self._workspace, piece)

    def startDrag(self, supported: Qt.DropAction) -> None:
        if piece := self.current_piece:
            dragging.start_drag(self, self.shown.mimeData([self.currentIndex()]), piece)
            # The drag kept from the list the news that the pointer had left it.
            QCoreApplication.sendEvent(self.viewport(), QEvent(QEvent.Type.Leave))
            self._hover(None)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            # Beside the list, where it hides neither the other pieces nor the preview.
            index = self.indexAt(event.pos())
            row, words = self.visualRect(index), index.data(Qt.ItemDataRole.ToolTipRole) or ""
            beside = self.viewport().mapToGlobal(QPoint(self.width() + 8, row.top() - 16))
            QToolTip.showText(beside, words, self.viewport(), row)
            return True
        return super().viewportEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        dragging.answer_drag(event, self._returning(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        position = self._returning(event)
        dragging.answer_drag(event, position is not None)
        if position is not None:
            dressing.take_off(self._workspace, position)

    def _point_at(self, point: QPoint) -> None:
        entry = self.indexAt(point).data(UserRole.ENTRY)
        self._hover(entry.id if entry else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._clicked = True
        self._point_at(event.position().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._hovered, self._clicked = None, False
        self.pointed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.current_piece is None and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.shown.index(1, 0))  # Row 0 is a heading.
        super().focusInEvent(event)
        self.pointed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._clicked = False
        self.pointed.emit()

    def _hover(self, id_: str | None) -> None:
        if id_ != self._hovered:
            self._hovered = id_
            self.pointed.emit()

    def _returning(self, event: QDropEvent) -> int | None:
        dragged = dragging.dragged(self._workspace, event.mimeData())
        return dragged.position if dragged else None
