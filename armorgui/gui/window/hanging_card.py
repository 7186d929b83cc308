"""The base of the cards that hang from the header."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import button

_MARGIN = 10


class HangingCard(Panel):
    """An editor over the wardrobe. It is no dialog, so Undo works and each change shows at once."""

    def __init__(self, workspace: Workspace, header: QWidget, name: str) -> None:
        super().__init__(workspace)
        self._header = header
        self.setParent(header.window())
        self.setObjectName("character-card")
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.done = button("Done", self.put_away, primary=True)
        header.window().installEventFilter(self)

    def take_out(self) -> None:
        self.show()
        self.raise_()
        self.fit()

    def put_away(self) -> None:
        if (focus := self.window().focusWidget()) and self.isAncestorOf(focus):
            self._header.setFocus()
        self.hide()

    def fit(self) -> None:
        """Take the size that `sizeHint` asks for, as far as the window has room."""
        window, wanted = self.window(), self.sizeHint()
        top = self._header.mapToGlobal(self._header.rect().bottomLeft()).y() - window.geometry().y()
        height = min(wanted.height(), window.height() - top - _MARGIN)
        self.setGeometry(_MARGIN, top + 3, wanted.width(), height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.put_away()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self.fit()
        return False
