"""Announces each edit to a screen reader. The panels announce what it led to."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce


class Announcer(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._histories = window, workspace.files.history
        self._history: QUndoStack | None = workspace.document.history
        self._step = workspace.document.history.index()
        self._histories.indexChanged.connect(self._moved)
        # It has the same source as the edit's name, and so takes the place of that.
        workspace.toast_requested.connect(self._say)

    def _moved(self, step: int) -> None:
        """Announce a new or undone step, but not a key that only merges into the last edit."""
        history, before = self._histories.activeStack(), self._step
        same_file, self._history, self._step = history is self._history, history, step
        if same_file and step > before:
            self._say(self._histories.undoText())
        elif same_file and step < before and self._histories.canRedo():
            self._say(f"Undone: {self._histories.redoText()}")

    def _say(self, text: str) -> None:
        announce(self._window, text)
