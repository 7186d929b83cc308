"""The list of pieces: a source of drags, and the place to drag a worn piece back to."""

from functools import partial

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

from armorgui.core.edits import has_room, replaceable
from armorgui.core.gear.entries import Piece
from armorgui.gui.actions import dressing
from armorgui.gui.delegates.entry import EntryDelegate, owned_rect
from armorgui.gui.delegates.tick import toggle_check
from armorgui.gui.dress import dragging
from armorgui.gui.models.gear import GearFilter
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import ListView

_NOT_FOUND = (
    "No piece has that name. For another style of clothes, such as evening dress, "
    "click the dot of color on a layer that is worn."
)


class WardrobeView(ListView):
    pointed = Signal()
    """`pointed_at` may have changed."""

    def __init__(self, workspace: Workspace, shown: GearFilter) -> None:
        super().__init__("Wardrobe", shown, _NOT_FOUND)
        self._workspace, self.shown = workspace, shown
        self._hovered: str | None = None
        self._clicked = False
        """The current row was reached by mouse, so it counts only while it is pointed at."""
        self._taken: str | None = None
        """The piece that was just put on, whose preview would now hide the result."""
        self.setItemDelegate(EntryDelegate(self))
        self.pointer_moved.connect(self._point_at)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.doubleClicked.connect(lambda: self.put_on_current())
        list_action(self, "Put on", self.put_on_current, "Return", "Enter")
        over = partial(self.put_on_current, prefers_swap=False)
        self._over = list_action(self, "Put on over the other", over, "Shift+Return", "Shift+Enter")
        self._own = list_action(self, "Owned or not", self._toggle_owned, "Space")
        self.pointed.connect(self._offer_actions)
        workspace.changed.connect(self._offer_actions)

    @property
    def current_piece(self) -> Piece | None:
        entry = self.currentIndex().data(UserRole.ENTRY)
        return entry if isinstance(entry, Piece) else None

    @property
    def pointed_at(self) -> Piece | None:
        """The piece under the pointer, or else the one reached by keyboard."""
        id_ = self._hovered
        if id_ is None and self.hasFocus() and not self._clicked and self.current_piece:
            id_ = self.current_piece.id
        # While the rows are being replaced, the current one may be from other rules.
        return None if id_ == self._taken else self._workspace.loadout.offered.pieces.get(id_ or "")

    def put_on_current(self, *, prefers_swap: bool = True) -> None:
        if piece := self.current_piece:
            self._taken = piece.id
            dressing.put_on_or_swap(self._workspace, piece, prefers_swap=prefers_swap)

    def startDrag(self, supported: Qt.DropAction) -> None:
        if piece := self.current_piece:
            self._hover(None)  # The preview would hide where it can be dropped.
            dragging.start_drag(self, self.shown.mimeData([self.currentIndex()]), piece)
            # The drag kept from the list the news that the pointer had left it.
            QCoreApplication.sendEvent(self.viewport(), QEvent(QEvent.Type.Leave))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            # From the list's left edge, where it does not reach the preview.
            index = self.indexAt(event.pos())
            row, words = self.visualRect(index), index.data(Role.ToolTipRole) or ""
            corner = self.viewport().mapToGlobal(QPoint(0, row.center().y()))
            QToolTip.showText(corner, words, self.viewport(), row)
            return True
        return super().viewportEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Put the piece on, unless this is a second quick click on its tick box."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        is_on_the_box = owned_rect(self.visualRect(index), self.font()).contains(point)
        if not is_on_the_box or index.data(Role.CheckStateRole) is None:
            super().mouseDoubleClickEvent(event)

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
        self._hovered, self._clicked, self._taken = None, False, None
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
            self._taken = self._taken if id_ in (None, self._taken) else None
            self.pointed.emit()

    def _toggle_owned(self) -> None:
        toggle_check(self.shown, self.currentIndex())

    def _offer_actions(self) -> None:
        loadout, piece = self._workspace.loadout, self.current_piece
        self._over.setVisible(
            piece is not None and has_room(loadout, piece) and bool(replaceable(loadout, piece))
        )
        self._own.setVisible(self.currentIndex().data(Role.CheckStateRole) is not None)

    def _returning(self, event: QDropEvent) -> int | None:
        dragged = dragging.dragged(self._workspace, event.mimeData())
        return dragged.position if dragged else None
