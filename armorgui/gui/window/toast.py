"""A short-lived message at the foot of the window. It takes no room and no clicks."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

_SHORTEST_MS, _MS_PER_LETTER = 2_000, 40


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        window = self.window()
        self.setText(
            self.fontMetrics().elidedText(
                " ".join(text.split()), Qt.TextElideMode.ElideRight, window.width() - 80
            )
        )
        self.adjustSize()
        self.move((window.width() - self.width()) // 2, window.height() - self.height() - 4)
        self.raise_()
        self.show()
        self._timer.start(_SHORTEST_MS + _MS_PER_LETTER * len(self.text()))
