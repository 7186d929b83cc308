"""The box for one line of text."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit


class LineBox(QLineEdit):
    """A one-line text box in which `show_value` leaves the text alone while the user types."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._value = ""
        self._typing = False
        self.setAcceptDrops(False)  # So that a dropped file reaches the window.
        self.textEdited.connect(self._typed)

    def show_value(self, value: str | None) -> None:
        self._value = value or ""
        if not self._typing and self._value != self.text():
            self.setText(self._value)
            self.setCursorPosition(len(self._value) if self.hasFocus() else 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.show_value(self._value)

    def _typed(self, text: str) -> None:
        self._typing = True
        try:
            self.edited.emit(text)
        finally:
            self._typing = False
