"""Dragging a piece between the wardrobe, the figure and the layers."""

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import Piece
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.models.mime import Dragged
from armorgui.gui.state.workspace import Workspace

_DRAG_PICTURE = 56


def start_drag(source: QWidget, data: QMimeData, piece: Piece) -> None:
    """Drag a piece, always as a copy. Only a drop edits, so a failed drag can lose nothing."""
    drag = QDrag(source)
    drag.setMimeData(data)
    drag.setPixmap(piece_pixmap(piece, _DRAG_PICTURE, source.devicePixelRatioF()))
    drag.setHotSpot(QPoint(_DRAG_PICTURE // 2, _DRAG_PICTURE // 2))
    drag.exec(Qt.DropAction.CopyAction)


def dragged(workspace: Workspace, data: QMimeData) -> Dragged | None:
    """Return what is being dragged, if it is a piece that this loadout knows."""
    found = Dragged.from_mime(data)
    if found is None or found.piece not in workspace.loadout.gear.pieces:
        return None
    worn = {position: layer.item for position, layer in enumerate(workspace.loadout.layers)}
    ours = found.wearer == workspace.who and worn.get(found.position or 0) == found.piece
    return found if ours else found.but(position=None)


def newcomer(workspace: Workspace, event: QDropEvent) -> Piece | None:
    """Return the piece that is being dragged, unless it comes from the worn outfit."""
    found = dragged(workspace, event.mimeData())
    return workspace.loadout.piece(found.piece) if found and found.position is None else None


def answer_drag(event: QDropEvent, welcome: bool) -> bool:
    """Accept as a copy whatever keys are held, or pass the event on to the window."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(welcome)
    return welcome
