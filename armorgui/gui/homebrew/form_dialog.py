"""The base of the dialogs that hold typing until it is saved."""

from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from armorgui.gui.widgets.asking import ButtonRole, ask
from armorgui.gui.widgets.text import tip


class FormDialog(QDialog):
    """Cancel means it. Esc and the title bar's × are easily hit by mistake, so they ask first."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.has_typing = False
        self.shelve = QCheckBox()
        self.shelve.setToolTip(
            tip("Your library offers it in every other file too. Undo leaves the library alone.")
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

    def _may_discard(self) -> bool:
        answers = {"Discard": ButtonRole.DestructiveRole}
        question = "Discard what you have typed?"
        return bool(ask(self, question, "It has not been saved.", answers, cancel="Keep editing"))
