"""Dialogs, and the few questions that are modal because their answers cannot be undone."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

ButtonRole = QMessageBox.ButtonRole


def run_dialog(dialog: QDialog) -> bool:
    """Run a dialog and return whether it was accepted. It lives until the event loop next runs."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def ask(
    parent: QWidget,
    question: str,
    detail: str,
    answers: dict[str, ButtonRole],
    *,
    cancel: str = "Cancel",
) -> str | None:
    """Ask a question and return the answer, or None on Cancel.

    The default button is the first that destroys nothing.
    """
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)  # The same buttons and look everywhere.
    box.setWindowTitle("armorgui")
    box.setTextFormat(Qt.TextFormat.PlainText)
    # All in the main text, since only that is sure to obey the format.
    box.setText(f"{question}\n\n{detail}")
    buttons = {answer: box.addButton(answer, role) for answer, role in answers.items()}
    way_out = box.addButton(cancel, ButtonRole.RejectRole)
    safe = (buttons[text] for text, role in answers.items() if role != ButtonRole.DestructiveRole)
    box.setDefaultButton(next(safe, way_out))
    box.setEscapeButton(way_out)
    run_dialog(box)
    return next((text for text, each in buttons.items() if each is box.clickedButton()), None)
