"""Finding a piece or a weapon by typing."""

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListView

from armorgui.gui.models.gear import GearFilter

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def begins_a_search(event: QKeyEvent) -> bool:
    """Return whether a key types a visible character, and so starts a search.

    Windows reports AltGr, which types many accented letters, as both Ctrl and Alt.
    """
    held = event.modifiers() & _COMMAND_KEYS
    is_letter = event.text().isprintable() and bool(event.text().strip())
    return is_letter and (not held or held == _COMMAND_KEYS)


class SearchBox(QLineEdit):
    """A list's search box. Enter or the down arrow goes to the best match, and Esc clears it.

    Typing in the list starts a search, too.
    """

    entered = Signal()

    def __init__(self, name: str, view: QListView, shown: GearFilter) -> None:
        super().__init__()
        self._view, self._shown = view, shown
        self.setObjectName("search")
        self.setAccessibleName(name)
        self.setPlaceholderText("Search")
        self.setAcceptDrops(False)
        self.textChanged.connect(shown.search)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and begins_a_search(event):
            self.setFocus()
            self.setText(event.text())
            return True
        return False

    def go_to_the_list(self, key: QKeyEvent) -> None:
        self._view.setCurrentIndex(self._shown.best())
        self._view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.go_to_the_list(event)
            if event.key() != Qt.Key.Key_Down:
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)


class LiveSearchBox(SearchBox):
    """A search box that selects the best match as one types.

    Enter takes the selected row, and the arrows move on from it.
    """

    def __init__(self, name: str, view: QListView, shown: GearFilter) -> None:
        super().__init__(name, view, shown)
        self.textChanged.connect(lambda: view.setCurrentIndex(shown.best()))

    def go_to_the_list(self, key: QKeyEvent) -> None:
        self._view.setFocus()
        if key.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QCoreApplication.sendEvent(self._view, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Up:
            self.go_to_the_list(event)
        else:
            super().keyPressEvent(event)
