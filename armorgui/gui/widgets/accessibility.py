"""What a screen reader is told: plain tooltips, and changes away from the focus."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from armorgui.gui.look.text import without_tags

PAUSE_MS = 600
_LAST_SAID = "announced"


def announce(source: QWidget, text: str) -> None:
    """Announce news, such as an edit's name. It is said first, and as often as it happens."""
    if QAccessible.isActive():
        _queue_of(source).add(source, text, is_news=True)


def announce_change(source: QWidget, text: str) -> None:
    """Announce what a widget shows now, if it is in view and last said something else."""
    if QAccessible.isActive():
        _queue_of(source).add(source, text, is_news=False)


class _Queue(QTimer):
    """Waits for a pause, so that a run of keys, or an edit and its results, is one announcement."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._news: dict[QWidget, str] = {}
        self._changes: dict[QWidget, str] = {}
        self.setSingleShot(True)
        self.timeout.connect(self._speak)

    def add(self, source: QWidget, text: str, *, is_news: bool) -> None:
        (self._news if is_news else self._changes)[source] = text
        self.start(PAUSE_MS)

    def _speak(self) -> None:
        texts = list(self._news.values())
        for source, text in self._changes.items():
            if isValid(source) and text != source.property(_LAST_SAID):
                shown = text if source.isVisible() else ""
                source.setProperty(_LAST_SAID, shown)
                texts.append(shown)
        self._news, self._changes = {}, {}
        if words := " ".join(dict.fromkeys(_sentence(text) for text in texts if text.strip())):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.parent(), words))


def _queue_of(source: QWidget) -> _Queue:
    window = source.window()
    found = window.findChild(_Queue, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return found if isinstance(found, _Queue) else _Queue(window)


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text if text[-1] in ".!?…" else f"{text}."


def set_tooltip(widget: QWidget, tooltip: str) -> None:
    """Set a tooltip and its plain text. With `setToolTip`, a screen reader gets the HTML."""
    if tooltip != widget.toolTip():
        widget.setToolTip(tooltip)
        widget.setAccessibleDescription(without_tags(tooltip))
