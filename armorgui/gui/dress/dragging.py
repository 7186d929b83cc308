"""Dragging a piece between the wardrobe, the figure and the layers."""

from pydantic import ValidationError
from PySide6.QtCore import QByteArray, QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import Piece
from armorgui.core.values.model import Frozen
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.state.workspace import Workspace

PIECE_MIME = "application/x-armorgui-piece"
_DRAG_PICTURE = 56


class Dragged(Frozen):
    piece: str
    position: int | None
    """Where it is worn, if it comes from an outfit."""
    wearer: str


def mime_data(workspace: Workspace, piece: Piece, position: int | None = None) -> QMimeData:
    dragged = Dragged(piece=piece.id, position=position, wearer=workspace.who)
    data = QMimeData()
    data.setData(PIECE_MIME, QByteArray(dragged.model_dump_json().encode()))
    return data


def start_drag(source: QWidget, data: QMimeData, piece: Piece) -> None:
    """Always a copy as far as Qt knows: only a drop edits, so a failed drag can lose nothing."""
    drag = QDrag(source)
    drag.setMimeData(data)
    drag.setPixmap(piece_pixmap(piece, _DRAG_PICTURE, source.devicePixelRatioF()))
    drag.setHotSpot(QPoint(_DRAG_PICTURE // 2, _DRAG_PICTURE // 2))
    drag.exec(Qt.DropAction.CopyAction)


def dragged(workspace: Workspace, data: QMimeData) -> Dragged | None:
    """What is being dragged, if it is a piece that this loadout knows."""
    try:
        found = Dragged.model_validate_json(bytes(data.data(PIECE_MIME).data()))
    except ValidationError:
        return None
    if found.piece not in workspace.loadout.gear.pieces:
        return None
    worn = {position: layer.item for position, layer in enumerate(workspace.loadout.layers)}
    ours = found.wearer == workspace.who and worn.get(found.position or 0) == found.piece
    return found if ours else found.but(position=None)


def answer_drag(event: QDropEvent, welcome: bool) -> bool:
    """Accept as a copy whatever keys are held, or pass the event on to the window."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(welcome)
    return welcome
