"""Labels. Each shows plain text, though Qt would guess that "<" begins HTML."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.look.fonts import least_share
from armorgui.gui.look.painting import draw_text
from armorgui.gui.look.text import keep_together, tip
from armorgui.gui.look.theme import restyle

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


class FittedLabel(Label):
    """One line, which is whole in its tooltip. With no room it shrinks a little, then ends in …."""

    def __init__(self, role: str = "note", text: str = "", least: float | None = None) -> None:
        """`least` is the share of its size that it may shrink to, if not the usual one."""
        super().__init__(role)
        self._least = least
        self.setAccessibleDescription(" ")  # With none, the tooltip would be read out as well.
        self.setText(text)

    def setText(self, text: str) -> None:
        if (text := " ".join(text.split())) != self.text():
            super().setText(text)
            self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sizeHint().width() <= self.width():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:  # Qt would cut it off in the middle of a letter.
            color, least = painter.pen().color().name(), self._least or least_share(self.font())
            draw_text(painter, self.rect(), self.text(), self.font(), color, smallest=least)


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
    """A label that wraps, but never inside a measure or a caliber."""

    def __init__(self, role: str) -> None:
        super().__init__(role)
        self._text = ""
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # One long word in a name must not widen the window.

    def setText(self, text: str) -> None:
        self._text = text
        super().setText(keep_together(text))

    def text(self) -> str:
        return self._text


def label(text: str = "", role: str = "", *, wrap: bool = False) -> Label:
    widget = _WrappingLabel(role) if wrap else Label(role)
    widget.setText(text)
    return widget


def heading(text: str) -> Label:
    return label(text.upper(), "heading")
