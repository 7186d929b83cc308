"""The list of worn layers: drop, reorder, soak and take off, by mouse or by keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy

from armorgui.core.edits import place_for
from armorgui.gui.actions import dressing
from armorgui.gui.dress import dragging
from armorgui.gui.dress.outfit.layer_row import (
    GAP,
    layer_height,
    paint_layer,
    take_off_rect,
    wet_rect,
)
from armorgui.gui.dress.outfit.model import OutfitModel
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import draw_box
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.rows import RowState
from armorgui.gui.widgets.short_list import ShortList

_FEWEST_ROWS = 2
_EDGE = 0.2
"""How much of a row, at its top and bottom, counts as the gap between rows."""


class OutfitView(ShortList):
    pointed = Signal(tuple)
    """The position of the layer under the pointer, if there is one."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Outfit", "Nothing is worn yet. Drag a piece here from the wardrobe.")
        self._workspace = workspace
        self._gap: int | None = None
        self.lit: tuple[int, ...] = ()
        """The positions of the layers that the pointer is on, here or elsewhere."""
        self.layers = OutfitModel(self, workspace)
        self.setModel(self.layers)
        self.setUniformItemSizes(True)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.setDropIndicatorShown(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        list_action(self, "Take off", self._take_off, "Del", "Backspace")
        list_action(self, "Move outward", lambda: self._move(1), "Alt+Up", "Ctrl+Up")
        list_action(self, "Move inward", lambda: self._move(-1), "Alt+Down", "Ctrl+Down")
        self._wet = list_action(self, "Wet or dry", self._toggle_wet, "Space")
        self.selectionModel().currentChanged.connect(self._offer_wet)

    @property
    def position(self) -> int | None:
        index = self.currentIndex()
        return self.layers.flip(index.row()) if index.isValid() else None

    def select(self, position: int) -> None:
        self.setCurrentIndex(self.layers.index(self.layers.flip(position)))

    def enter(self) -> None:
        """Take the focus with a row selected, so that the next key has something to act on."""
        self.setFocus()
        if self.layers.rows:
            self.setCurrentIndex(self.layers.index(max(0, self.currentIndex().row())))

    def refresh(self) -> None:
        self.layers.refresh()
        self._offer_wet()
        self.updateGeometry()

    def light(self, positions: tuple[int, ...]) -> None:
        if positions != self.lit:
            self.lit = positions
            self.viewport().update()

    def row_height(self, row: int = 0) -> int:
        return layer_height(self.font())

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        lit = self.layers.flip(row) in self.lit
        paint_layer(painter, state, self.layers.rows[row], self.font(), lit)

    def sizeHint(self) -> QSize:
        return self._size_of(max(len(self.layers.rows), _FEWEST_ROWS))

    def minimumSizeHint(self) -> QSize:
        return self._size_of(_FEWEST_ROWS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_cross = self._pressed(event, take_off_rect)
        on_wet = self._pressed(event, partial(wet_rect, font=self.font()))
        super().mousePressEvent(event)
        if on_cross:
            self._take_off()
        elif on_wet:
            self._toggle_wet()

    def point_at(self, point: QPoint) -> None:
        index = self.indexAt(point)
        self.pointed.emit((self.layers.flip(index.row()),) if index.isValid() else ())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Not a second press on the cross, for another row has slid under the pointer."""
        if not self._pressed(event, take_off_rect):
            self.mousePressEvent(event)

    def startDrag(self, supported: Qt.DropAction) -> None:
        if (index := self.currentIndex()).isValid():
            piece = self.layers.rows[index.row()].worn.piece
            dragging.start_drag(self, self.layers.mimeData([index]), piece)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        super().dragEnterEvent(event)
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # It scrolls when the pointer is near an end.
        dragged = dragging.dragged(self._workspace, event.mimeData())
        dragging.answer_drag(event, dragged is not None)
        self._show_gap(self._landing(dragged, event.position().toPoint()) if dragged else None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._show_gap(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragLeaveEvent(QDragLeaveEvent())
        dragged = dragging.dragged(self._workspace, event.mimeData())
        dragging.answer_drag(event, dragged is not None)
        if dragged is None:
            return
        to = self._landing(dragged, event.position().toPoint())
        if dragged.position is None:
            dressing.put_on(self._workspace, self._workspace.loadout.piece(dragged.piece), to)
        else:
            to -= to > dragged.position
            dressing.move(self._workspace, dragged.position, to)
        self.select(to)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            row = len(self.layers.rows) - self._gap
            top = max(0, row * self.row_height() - self.verticalOffset() - GAP)
            with QPainter(self.viewport()) as painter:
                line = QRect(0, top, self.viewport().width(), GAP)
                draw_box(painter, line, colors().accent, radius=2)

    def _landing(self, dragged: dragging.Dragged, point: QPoint) -> int:
        """How many layers would be under it. A new piece not aimed at a gap finds its place."""
        count = len(self.layers.rows)
        rows_down = (point.y() + self.verticalOffset() + GAP / 2) / self.row_height()
        aimed = abs(rows_down - round(rows_down)) <= _EDGE and round(rows_down) <= count
        if dragged.position is None and not aimed:
            return place_for(self._workspace.loadout, self._workspace.loadout.piece(dragged.piece))
        return count - min(max(round(rows_down), 0), count)

    def _pressed(self, event: QMouseEvent, part_of: Callable[[QRect], QRect]) -> bool:
        point = event.position().toPoint()
        index = self.indexAt(point)
        left = event.button() == Qt.MouseButton.LeftButton
        return left and index.isValid() and part_of(self.visualRect(index)).contains(point)

    def _show_gap(self, gap: int | None) -> None:
        self._gap = gap
        self.viewport().update()

    def _size_of(self, rows: int) -> QSize:
        return QSize(100, rows * self.row_height())

    def _offer_wet(self) -> None:
        row = self.currentIndex().row()
        self._wet.setVisible(0 <= row < len(self.layers.rows) and self.layers.rows[row].can_be_wet)

    def _take_off(self) -> None:
        if self.position is not None:
            dressing.take_off(self._workspace, self.position)

    def _toggle_wet(self) -> None:
        if self.position is not None and self._wet.isVisible():
            dressing.toggle_wet(self._workspace, self.position)

    def _move(self, steps: int) -> None:
        position = self.position
        if position is not None and 0 <= position + steps < len(self.layers.rows):
            dressing.move(self._workspace, position, position + steps)
            self.select(position + steps)
