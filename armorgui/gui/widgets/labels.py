"""Labels. Each shows plain text, though Qt would guess that "<" begins HTML."""

import re

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.look.text import tip
from armorgui.gui.look.theme import restyle

_CALIBER = re.compile(r"(?<= )\.(?=\d)")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(ft|yd|m|mm|lb|kg)\b)")
_MAY_BREAK, _NO_BREAK = "\N{ZERO WIDTH SPACE}", "\N{WORD JOINER}"
_PILL_COLORS: dict[Tone, ColorName] = {Tone.PLAIN: "muted", Tone.WARN: "warn", Tone.BAD: "bad"}


class Label(QLabel):
    """A plain-text label, whose `role` picks its font and color in the style sheet."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def set_color(self, color: ColorName | None) -> None:
        """Override the role's color, or with None go back to it."""
        restyle(self, "color", color or "")


class ElidedLabel(Label):
    """One line that ends in … where it has no room. Its tooltip has all of it."""

    def __init__(self, role: str = "note", text: str = "") -> None:
        super().__init__(role)
        self._text = ""
        self.setAccessibleDescription(" ")  # With none, the tooltip would be read out as well.
        self.setText(text)

    def setText(self, text: str) -> None:
        if (text := " ".join(text.split())) != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.setToolTip(tip(text))
            self._elide()
            self.updateGeometry()

    def text(self) -> str:
        return self._text

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self._text) + QSize(1, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._elide()

    def _elide(self) -> None:
        mode = Qt.TextElideMode.ElideRight
        super().setText(
            self._text and self.fontMetrics().elidedText(self._text, mode, self.width())
        )


class Pill(Label):
    """A word or two on a small rounded background."""

    def __init__(self, text: str = "", tone: Tone = Tone.ACCENT) -> None:
        super().__init__("pill")
        self.setText(text)
        self.set_tone(tone)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)
        self.set_color(_PILL_COLORS.get(tone, "accent"))


class _WrappingLabel(Label):
    """A label that wraps, but not in "20 ft" or ".32", whose point Qt takes for a full stop."""

    def __init__(self, role: str) -> None:
        super().__init__(role)
        self._text = ""
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # One long word in a name must not widen the window.

    def setText(self, text: str) -> None:
        self._text = text
        text = _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
        super().setText(_CALIBER.sub(f"{_MAY_BREAK}.{_NO_BREAK}", text))

    def text(self) -> str:
        return self._text


def label(text: str = "", role: str = "", *, wrap: bool = False) -> Label:
    widget = _WrappingLabel(role) if wrap else Label(role)
    widget.setText(text)
    return widget


def heading(text: str) -> Label:
    return label(text.upper(), "heading")
