"""A row of tabs whose tooltips a screen reader does not spell out."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QTabBar, QToolTip


class TabBar(QTabBar):
    """A tab bar that shows tooltips itself, or Qt would give their HTML to screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.tooltips: dict[int, str] = {}
        self.setAccessibleName(name)
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setMovable(True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index = self.tabAt(event.pos())
            words = self.tooltips.get(index, "")
            QToolTip.showText(event.globalPos(), words, self, self.tabRect(index))
            return True
        return super().event(event)
