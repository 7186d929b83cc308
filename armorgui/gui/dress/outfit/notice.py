"""The mark that says whether the armor will be noticed."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent
from PySide6.QtWidgets import QToolTip

from armorgui.core.ruleset.notice import Notice, Shows
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.painting import text_width
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.labels import Pill

_TONES = {Shows.HIDDEN: Tone.ACCENT, Shows.NOTICEABLE: Tone.WARN, Shows.OBVIOUS: Tone.BAD}
_QUESTION = "Will the armor be noticed?"


class NoticeMark(Pill):
    """A pill that explains itself on hover, on a click, or when the Tab key reaches it."""

    pointed = Signal(tuple)
    """The layers that give the armor away."""

    def __init__(self) -> None:
        super().__init__()
        self._layers: tuple[int, ...] = ()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_notice(self, notice: Notice | None) -> None:
        self.setVisible(notice is not None)
        if notice:
            self._layers = notice.layers
            self.setText(notice.shows.capitalize())
            self.set_tone(_TONES[notice.shows])
            self.setToolTip(tip(*notice.reasons, title=_QUESTION))
            self.setAccessibleName(f"{_QUESTION} {self.text()}")
            self.setAccessibleDescription(" ".join(notice.reasons))

    def sizeHint(self) -> QSize:
        """Return one size for every word, so that nothing beside it moves."""
        widest = max(text_width(each.capitalize(), self.font()) for each in Shows)
        return QSize(widest + 18, self.fontMetrics().height() + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self._layers)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.ActiveWindowFocusReason:
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), self.toolTip(), self)
