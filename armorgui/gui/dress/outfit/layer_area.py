"""The layers and the problems under them, which scroll as one."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from armorgui.gui.actions import dressing
from armorgui.gui.delegates.layer import layer_height
from armorgui.gui.dress import dragging
from armorgui.gui.dress.outfit.view import OutfitView
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder
from armorgui.gui.widgets.scrolling import Scrolling


class LayerArea(Scrolling):
    """A scroll area that takes a piece from the wardrobe anywhere, and not only on the list."""

    def __init__(self, workspace: Workspace, view: OutfitView, problems: QWidget) -> None:
        super().__init__(holder(column(view, problems, None, spacing=0)))
        self._workspace = workspace
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(True)
        view.wanted_in_view.connect(self._bring_into_view)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        dragging.answer_drag(event, dragging.newcomer(self._workspace, event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        piece = dragging.newcomer(self._workspace, event)
        dragging.answer_drag(event, piece is not None)
        if piece:
            dressing.put_on_or_swap(self._workspace, piece, prefers_swap=False)

    def _bring_into_view(self, point: QPoint) -> None:
        self.ensureVisible(0, point.y(), 0, layer_height(self.font()) // 2)
