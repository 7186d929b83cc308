"""The base of the dialogs that hold typing until it is saved."""

from collections.abc import Sequence

from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from armorgui.core.campaign.edits import set_homebrew
from armorgui.core.gear.entries import Entry
from armorgui.gui.actions import homebrew
from armorgui.gui.dialogs.asking import ButtonRole, ask
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip


class FormDialog(QDialog):
    """A dialog with unsaved input. Cancel discards it; Esc and ×, easily mis-hit, ask first."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace, self._start = workspace, workspace.loadout.gear
        self.has_typing = False
        self.shelve = QCheckBox()
        set_tooltip(
            self.shelve,
            tip("Your library offers it in every other file too. Undo leaves the library alone."),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.has_typing and self.isVisible() and not self._may_discard():
            event.ignore()
        else:
            super().closeEvent(event)

    def _store(self, name: str, entries: Sequence[Entry], secret: bool | None = None) -> bool:
        """Save the entries, and return False if the user cancels.

        With `secret` as None, their marks are left alone. Raises InputError, and then nothing has
        changed.
        """
        workspace, shown, shelve = self._workspace, self._start, self.shelve.isChecked()
        changed = [entry for entry in entries if secret or shown.version_of(entry) != entry]
        after = set_homebrew(workspace.campaign, changed)
        if secret is not None:
            after = after.with_marks({entry.id: secret for entry in entries})
        return homebrew.save(self, workspace, name, entries, after, shown=shown, shelve=shelve)

    def _may_discard(self) -> bool:
        answers = {"Discard": ButtonRole.DestructiveRole}
        question = "Discard what you have typed?"
        return bool(ask(self, question, "It has not been saved.", answers, cancel="Keep editing"))
