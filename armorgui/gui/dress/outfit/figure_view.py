"""The dressed mannequin as a widget: drop a piece on it, drag one off, or aim at it."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication

from armorgui.core.edits import replaceable
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.actions import dressing
from armorgui.gui.attack.figure import AimedFigure
from armorgui.gui.dress import dragging
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import draw_box
from armorgui.gui.look.text import tip
from armorgui.gui.models.mime import Dragged
from armorgui.gui.state.workspace import Workspace
from armorgui.text.gear import entry_lines

_CROSSHAIR_REACH = 14


class FigureView(AimedFigure):
    picked = Signal(int)
    pointed = Signal(tuple)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lit: Collection[int] = ()
        self._pressed_at: QPointF | None = None
        self._aiming = self._welcoming = False
        self.setAccessibleName("Mannequin")
        self.setAcceptDrops(True)

    @property
    def shows_crosshair(self) -> bool:
        return self._aiming or super().shows_crosshair

    def refresh(self) -> None:
        self.show_aim(self._workspace.attack.place)

    def light(self, positions: Collection[int]) -> None:
        if positions != self._lit:
            self._lit = positions
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, workspace = colors(), self._workspace
        with QPainter(self) as painter:
            if self._welcoming:
                draw_box(painter, self.rect(), theme.accent_soft, theme.accent, radius=8)
            self.figure.paint(
                painter,
                highlight=self._lit,
                flagged={
                    i
                    for each in workspace.loadout.problems
                    for i in each.layers
                    if each.severity is Severity.ERROR
                },
                target=workspace.attack.location if self.shows_crosshair else None,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._aiming = self._on_the_crosshair(event.position())
            self._pressed_at = None if self._aiming else event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """On a click, as against a drag, aim there and pick the layer."""
        if (clicked := self._pressed_at) is not None:
            self._aim(clicked)
            if (position := self.figure.layer_at(clicked)) is not None:
                self.picked.emit(position)
        self._pressed_at, self._aiming = None, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, pressed_at = event.position(), self._pressed_at
        if self._aiming:
            self._aim(point)
        elif pressed_at is None:
            self._point_at(point)
        elif (point - pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._pressed_at = None
            if (position := self.figure.layer_at(pressed_at)) is not None:
                piece = self._workspace.loadout.outfit[position].piece
                dragged = Dragged(piece=piece.id, position=position, wearer=self._workspace.who)
                dragging.start_drag(self, dragged.to_mime(), piece)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        piece = dragging.newcomer(self._workspace, event)
        self._welcome(dragging.answer_drag(event, piece is not None))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._welcome(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._welcome(False)
        piece = dragging.newcomer(self._workspace, event)
        dragging.answer_drag(event, piece is not None)
        if piece:
            loadout, under = self._workspace.loadout, self.figure.layer_at(event.position())
            if under is not None and under in replaceable(loadout, piece):
                dressing.swap(self._workspace, under, piece)
            else:
                dressing.put_on_or_swap(self._workspace, piece, prefers_swap=False)

    def _on_the_crosshair(self, point: QPointF) -> bool:
        crosshair = self.figure.target(self._workspace.attack.location)
        return (point - crosshair).manhattanLength() <= _CROSSHAIR_REACH

    def _aim(self, point: QPointF) -> None:
        if location := self.figure.location_at(point):
            self._workspace.ask(location=location)

    def _point_at(self, point: QPointF) -> None:
        loadout, units = self._workspace.loadout, self._workspace.units
        position, location = self.figure.layer_at(point), self.figure.location_at(point)
        self.pointed.emit(() if position is None else (position,))
        cursor, words = Qt.CursorShape.ArrowCursor, ""
        if self._on_the_crosshair(point):
            cursor, words = (
                Qt.CursorShape.SizeAllCursor,
                tip("Where the hit lands. Drag it to aim."),
            )
        elif location:
            cursor, hint = Qt.CursorShape.CrossCursor, f"Click to aim at the {location}."
            words = tip(hint)
            if position is not None:
                piece = loadout.outfit[position].piece
                words = tip(*entry_lines(loadout.rules, piece, units), hint, title=piece.name)
        self.setCursor(cursor)
        self.setToolTip(words)

    def _welcome(self, welcoming: bool) -> None:
        if welcoming != self._welcoming:
            self._welcoming = welcoming
            self.update()
