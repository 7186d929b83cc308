"""Scroll areas that scroll only when they must."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget


class Scrolling(QScrollArea):
    """A scroll area that fills its space as `content` would, and scrolls only if it must."""

    def __init__(self, content: QWidget) -> None:
        self._fitting = False
        super().__init__()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        content.setAutoFillBackground(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt fits the content again whenever it is resized. A `Flow` learns its height only from
        # that, so one that wraps beside the scroll bar would go on until the stack overflowed.
        if self._fitting:
            return False
        self._fitting = True
        try:
            return super().eventFilter(watched, event)
        finally:
            self._fitting = False


def scroll_to(widget: QWidget | None) -> None:
    area = widget and widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if widget and area is not None:
        area.ensureWidgetVisible(widget)


class FittedScroll(Scrolling):
    """A scroll area that is no taller than its content. Give it a large stretch."""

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
