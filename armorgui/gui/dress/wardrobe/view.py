"""The list of pieces: a source of drags, and the place to drag a worn piece back to."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.actions import dressing
from armorgui.gui.dress import dragging
from armorgui.gui.panels.gear.delegate import GearDelegate
from armorgui.gui.panels.gear.model import GearModel, piece_rows
from armorgui.gui.panels.gear.search import GearFilter
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.rows import Index, RowsView


class WardrobeModel(GearModel):
    def __init__(self, parent: RowsView, workspace: Workspace) -> None:
        super().__init__(parent, workspace)
        self._workspace = workspace

    def mimeTypes(self) -> list[str]:
        return [dragging.PIECE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        piece = self.rows[indexes[0].row()]
        return (
            dragging.mime_data(self._workspace, piece) if isinstance(piece, Piece) else QMimeData()
        )


class WardrobeView(RowsView):
    pointed = Signal()
    """`pointed_at` may have changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Wardrobe", "No piece has that name.")
        self._workspace = workspace
        self._listed: tuple[Piece, ...] = ()
        self._worn: Counter[str] = Counter()
        self._wording: object = None
        self._hovered: str | None = None
        self._clicked = False
        """The current row was reached by mouse, so it counts only while it is pointed at."""
        self.pieces = WardrobeModel(self, workspace)
        self.shown = GearFilter(self.pieces)
        self.setModel(self.shown)
        self.setItemDelegate(GearDelegate(self, self.shown, workspace, self._badge))
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.doubleClicked.connect(self.put_on_current)
        list_action(self, "Put on", self.put_on_current, "Return", "Enter")

    @property
    def current_piece(self) -> Piece | None:
        entry = self.shown.entry(self.currentIndex())
        return entry if isinstance(entry, Piece) else None

    @property
    def pointed_at(self) -> Piece | None:
        """The piece under the pointer, or else the one reached by keyboard."""
        if piece := self._workspace.loadout.offered.pieces.get(self._hovered or ""):
            return piece
        return self.current_piece if self.hasFocus() and not self._clicked else None

    def refresh(self) -> None:
        loadout = self._workspace.loadout
        if (listed := tuple(loadout.offered.pieces.values())) != self._listed:
            self._listed = listed
            self.pieces.set_rows(piece_rows(loadout.rules, listed))
            self.scheduleDelayedItemsLayout()
        if (wording := (loadout.rules, self._workspace.units)) != self._wording:
            self._wording = wording
            self.viewport().update()
        before, self._worn = self._worn, Counter(layer.item for layer in loadout.layers)
        for id_ in (before - self._worn) + (self._worn - before):
            self.update(self.shown.index_of(id_))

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

    def point_at(self, point: QPoint) -> None:
        entry = self.shown.entry(self.indexAt(point))
        self._hover(entry.id if entry else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._clicked = True
        self.point_at(event.position().toPoint())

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

    def _badge(self, entry: Entry) -> str:
        count = self._worn[entry.id]
        return "" if not count else "worn" if count == 1 else f"worn ×{count}"
