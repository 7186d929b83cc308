"""The dressed mannequin as a widget: drop a piece on it, or pick a layer and drag it off."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from armorgui.core.ruleset.problem import Severity
from armorgui.gui.actions import dressing
from armorgui.gui.art.figure import Figure
from armorgui.gui.dress import dragging
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.painting import draw_box
from armorgui.gui.widgets.text import tip
from armorgui.text.gear import entry_lines


class FigureView(QWidget):
    picked = Signal(int)
    pointed = Signal(tuple)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._laid_out: tuple[object, Figure] | None = None
        self._lit: Collection[int] = ()
        self._pressed_at: QPointF | None = None
        self._welcoming = False
        self.setAccessibleName("Figure")
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def figure(self) -> Figure:
        """Laid out again only when something that it depends on has changed."""
        loadout, facing = self._workspace.loadout, self._workspace.attack.facing
        inputs = loadout, facing, QRectF(self.rect())
        if self._laid_out is None or self._laid_out[0] != inputs:
            self._laid_out = inputs, Figure(*inputs, cut_away=True)
            self.setAccessibleDescription(self._laid_out[1].description())
        return self._laid_out[1]

    def refresh(self) -> None:
        self.update()

    def light(self, positions: Collection[int]) -> None:
        if positions != self._lit:
            self._lit = positions
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, 170)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 130)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, workspace = colors(), self._workspace
        with QPainter(self) as painter:
            if self._welcoming:
                draw_box(painter, self.rect(), theme.accent_soft, theme.accent, radius=8)
            self.figure.paint(
                painter,
                highlight=self._lit,
                flagged={
                    i: each.severity
                    for each in reversed(workspace.loadout.problems)
                    for i in each.layers
                    if each.severity is Severity.ERROR
                },
                target=workspace.attack.location,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (position := self.figure.layer_at(event.position())) is not None:
            self._pressed_at = event.position()
            self.picked.emit(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pressed_at = self._pressed_at if event.buttons() & Qt.MouseButton.LeftButton else None
        workspace, position = self._workspace, self.figure.layer_at(pressed_at or event.position())
        self.pointed.emit(() if position is None else (position,))
        if position is None:
            self.setToolTip("")
            return
        piece = workspace.loadout.outfit[position].piece
        self.setToolTip(
            tip(*entry_lines(workspace.loadout, piece, workspace.units), title=piece.name)
        )
        moved = (event.position() - pressed_at).manhattanLength() if pressed_at else 0
        if moved >= QApplication.startDragDistance():
            self._pressed_at = None
            dragging.start_drag(self, dragging.mime_data(workspace, piece, position), piece)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._welcome(dragging.answer_drag(event, self._newcomer(event) is not None))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._welcome(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._welcome(False)
        id_ = self._newcomer(event)
        dragging.answer_drag(event, id_ is not None)
        if id_:
            dressing.put_on(self._workspace, self._workspace.loadout.piece(id_))

    def _newcomer(self, event: QDropEvent) -> str | None:
        dragged = dragging.dragged(self._workspace, event.mimeData())
        return dragged.piece if dragged and dragged.position is None else None

    def _welcome(self, welcoming: bool) -> None:
        if welcoming != self._welcoming:
            self._welcoming = welcoming
            self.update()
