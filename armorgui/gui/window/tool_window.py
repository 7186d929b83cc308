"""The base of a window that stays open beside the main one."""

from typing import Self

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow

from armorgui.gui.window.keys import command_at_stake


class ToolWindow(QDialog):
    """A dialog that is not modal, and whose keys never reach the file behind it."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window  # First, since `event` is called from the start.
        super().__init__(window)

    @classmethod
    def show_for(cls, window: QMainWindow) -> Self:
        """Bring the window's one dialog of this class to the front, making it on first use."""
        found = window.findChild(cls)
        dialog = found if isinstance(found, cls) else cls(window)
        dialog.show()
        dialog.activateWindow()
        return dialog

    def event(self, event: QEvent) -> bool:
        # On macOS the window's menus stay live, and would close or edit the loadout behind this.
        command = command_at_stake(self._window, event)
        if command and command.menuRole() != QAction.MenuRole.QuitRole:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+W"):
            self.close()
        else:
            super().keyPressEvent(event)
