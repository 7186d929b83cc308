"""A message that hangs under a box. Unlike a tooltip, it outlasts the next key."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from armorgui.gui.widgets.accessibility import announce

_READING_MS = 7_000
_WIDEST_LETTERS, _GAP = 48, 4


class Callout(QLabel):
    def __init__(self, box: QWidget) -> None:
        super().__init__(box.window())
        self._box = box
        self.setObjectName("callout")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        box.destroyed.connect(self.deleteLater)
        box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.hide()
        return False

    @property
    def is_leaving(self) -> bool:
        return self._timer.isActive()

    def say(self, message: str, *, briefly: bool = False) -> None:
        """Show a message, or hide if it is empty. Other callouts hide, or they would overlap."""
        self._timer.stop()
        window = self._box.window()
        callouts: Iterable[Callout] = window.findChildren(Callout)
        for callout in callouts:
            callout.hide()
        if not message:
            return
        self.setText(message)
        self.ensurePolished()
        width = min(self.fontMetrics().horizontalAdvance("n") * _WIDEST_LETTERS, window.width())
        self.resize(width, self.heightForWidth(width))
        box = QRect(
            self._box.mapToGlobal(QPoint()) - window.mapToGlobal(QPoint()), self._box.size()
        )
        self.move(max(0, min(box.left(), window.width() - width - _GAP)), box.bottom() + _GAP)
        self.raise_()
        self.show()
        if briefly:
            self._timer.start(_READING_MS)
            announce(self, message)
