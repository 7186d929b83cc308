"""A scroll area that is no taller than what it holds."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QWidget

from armorgui.gui.widgets.boxes import Scrolling


class FittedScroll(Scrolling):
    """Give it a large stretch. It then scrolls only where its neighbors leave it too little."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._content = content
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.setMaximumHeight(max(0, self._content.heightForWidth(self.width())))
        return super().viewportEvent(event)
