"""The list of worn layers: drop, reorder, soak and take off, by mouse or by keys."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPoint, QRect, QSize, Qt, Signal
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

from armorgui.core.edits import has_room, place_for, replaceable, soakable
from armorgui.gui.actions import dressing
from armorgui.gui.delegates.layer import (
    GAP,
    LayerDelegate,
    layer_height,
    take_off_rect,
)
from armorgui.gui.dress import dragging
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import draw_box
from armorgui.gui.models.mime import Dragged
from armorgui.gui.models.roles import Index, UserRole
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import ListView

if TYPE_CHECKING:
    from armorgui.gui.dress.outfit.style_popup import StylePopup

_FEWEST_ROWS = 2
_EDGE = 0.2
"""How much of a row, at its top and bottom, counts as the gap between rows."""


class OutfitView(ListView):
    """The list of layers. Rows count from the outside, and positions from the skin.

    It is as tall as its rows, since it scrolls together with the problems under it.
    """

    pointed = Signal(tuple)
    """The position of the layer under the pointer, if there is one."""
    wanted_in_view = Signal(QPoint)

    def __init__(self, workspace: Workspace, model: QAbstractItemModel) -> None:
        when_empty = "Nothing is worn yet. Drag a piece here from the wardrobe."
        super().__init__("Outfit", model, when_empty)
        self._workspace = workspace
        self._gap: int | None = None
        delegate = LayerDelegate(self)
        self.setItemDelegate(delegate)
        self.setUniformItemSizes(True)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.setDropIndicatorShown(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        list_action(
            self, "Take off", lambda: self._take_off(self.currentIndex()), "Del", "Backspace"
        )
        list_action(self, "Move outward", lambda: self._move(1), "Alt+Up", "Ctrl+Up")
        list_action(self, "Move inward", lambda: self._move(-1), "Alt+Down", "Ctrl+Down")
        self._wet = list_action(self, "Wet or dry", self._toggle_wet, "Space")

        list_action(
            self, "Color and style…", lambda: self._restyle(self.currentIndex()), "Return", "Enter"
        )
        delegate.color_clicked.connect(self._restyle)
        delegate.cross_clicked.connect(self._take_off)
        self.pointer_moved.connect(self._point_at)
        for signal in (self.selectionModel().currentChanged, model.dataChanged):
            signal.connect(self._offer_wet)
        for signal in (model.rowsInserted, model.rowsRemoved):
            signal.connect(self.updateGeometry)

    @cached_property
    def popup(self) -> "StylePopup":
        from armorgui.gui.dress.outfit.style_popup import StylePopup

        return StylePopup(self._workspace, self)

    @property
    def position(self) -> int | None:
        """The position of the current layer."""
        index = self.currentIndex()
        return self._flip(index.row()) if index.isValid() else None

    def select(self, position: int) -> None:
        self.setCurrentIndex(self.model().index(self._flip(position), 0))

    def enter(self) -> None:
        """Take the focus with a row selected, so that the next key has something to act on."""
        self.setFocus()
        self.setCurrentIndex(self.model().index(max(0, self.currentIndex().row()), 0))

    def sizeHint(self) -> QSize:
        return QSize(100, (self.model().rowCount() or _FEWEST_ROWS) * layer_height(self.font()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self.underMouse():
            self.wanted_in_view.emit(self.visualRect(current).center())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click on the cross, for another row has slid under the pointer."""
        point = event.position().toPoint()
        if not take_off_rect(self.visualRect(self.indexAt(point))).contains(point):
            super().mouseDoubleClickEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def startDrag(self, supported: Qt.DropAction) -> None:
        if (index := self.currentIndex()).isValid():
            dragging.start_drag(self, self.model().mimeData([index]), index.data(UserRole.ENTRY))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        super().dragEnterEvent(event)
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        point = event.position().toPoint()
        self.wanted_in_view.emit(point)
        dragged = dragging.dragged(self._workspace, event.mimeData())
        dragging.answer_drag(event, dragged is not None)
        rival = self._rival(dragged, point) if dragged else None
        self.pointed.emit(() if rival is None else (rival,))
        self._show_gap(self._landing(dragged, point) if dragged and rival is None else None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self.pointed.emit(())
        self._show_gap(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragLeaveEvent(QDragLeaveEvent())
        dragged = dragging.dragged(self._workspace, event.mimeData())
        dragging.answer_drag(event, dragged is not None)
        if dragged is None:
            return
        point, piece = event.position().toPoint(), self._workspace.loadout.piece(dragged.piece)
        to = self._landing(dragged, point)
        if (rival := self._rival(dragged, point)) is not None:
            to = rival
            dressing.swap(self._workspace, rival, piece)
        elif dragged.position is None:
            dressing.put_on(self._workspace, piece, to)
        else:
            to -= to > dragged.position
            dressing.move(self._workspace, dragged.position, to)
        self.select(to)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            row = self.model().rowCount() - self._gap
            top = max(0, row * layer_height(self.font()) - GAP)
            with QPainter(self.viewport()) as painter:
                line = QRect(0, top, self.viewport().width(), GAP)
                draw_box(painter, line, colors().accent, radius=2)

    def _rows_down(self, point: QPoint) -> tuple[float, bool]:
        """Return how many rows are above a point, and whether it is on a gap between two."""
        rows = (point.y() + GAP / 2) / layer_height(self.font())
        return rows, abs(rows - round(rows)) <= _EDGE and round(rows) <= self.model().rowCount()

    def _rival(self, dragged: Dragged, point: QPoint) -> int | None:
        """Return the layer that a new piece would replace.

        That is one of its slot that it is dropped on, or any that leaves it no room.
        """
        loadout, (rows, is_on_a_gap) = self._workspace.loadout, self._rows_down(point)
        piece, under = loadout.piece(dragged.piece), self._flip(int(rows))
        rivals = replaceable(loadout, piece) if dragged.position is None else []
        if under in rivals and not is_on_a_gap:
            return under
        return None if has_room(loadout, piece) else next(iter(rivals), None)

    def _landing(self, dragged: Dragged, point: QPoint) -> int:
        """Return how many layers would be under it. A new piece off a gap finds its own place."""
        count, (rows, is_on_a_gap) = self.model().rowCount(), self._rows_down(point)
        if dragged.position is None and not is_on_a_gap:
            return place_for(self._workspace.loadout, self._workspace.loadout.piece(dragged.piece))
        return count - min(max(round(rows), 0), count)

    def _flip(self, number: int) -> int:
        """Return a row's position, or a position's row."""
        return self.model().rowCount() - 1 - number

    def _point_at(self, point: QPoint) -> None:
        index = self.indexAt(point)
        self.pointed.emit((self._flip(index.row()),) if index.isValid() else ())

    def _show_gap(self, gap: int | None) -> None:
        self._gap = gap
        self.viewport().update()

    def _offer_wet(self) -> None:
        self._wet.setVisible(self.position in soakable(self._workspace.loadout))

    def _toggle_wet(self) -> None:
        if (position := self.position) is not None:
            dressing.toggle_wet(self._workspace, position)

    def _restyle(self, index: QModelIndex) -> None:
        if index.isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())
            self.popup.pop_up(self._flip(index.row()), corner)

    def _take_off(self, index: QModelIndex) -> None:
        if index.isValid():
            dressing.take_off(self._workspace, self._flip(index.row()))

    def _move(self, steps: int) -> None:
        position = self.position
        if position is not None and 0 <= position + steps < self.model().rowCount():
            dressing.move(self._workspace, position, position + steps)
            self.select(position + steps)
