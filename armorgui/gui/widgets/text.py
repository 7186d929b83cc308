"""Text that stays text. Qt guesses that "<" begins HTML and that "&" marks a shortcut."""

import re
from html import escape, unescape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from armorgui.gui.widgets.look.colors import Tone
from armorgui.gui.widgets.look.fonts import least_share
from armorgui.gui.widgets.painting import draw_text

_CALIBER = re.compile(r"(?<= )\.(?=\d)")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(ft|yd|m|mm|lb|kg)\b)")
_LINE_END, _TAG = re.compile(r"(?:</b>)?<br>"), re.compile(r"<[^>]*>")
_MAY_BREAK, _NO_BREAK = "\N{ZERO WIDTH SPACE}", "\N{WORD JOINER}"


class _Prose(QLabel):
    """Keeps "20 ft" together, and ".32" too, whose point Qt would take for a full stop."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.setWordWrap(True)
        # One long word in a name must not widen the window.
        self.setMinimumWidth(1)

    def setText(self, text: str) -> None:
        self._text = text
        text = _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
        super().setText(_CALIBER.sub(f"{_MAY_BREAK}.{_NO_BREAK}", text))

    def text(self) -> str:
        return self._text


class OneLine(QLabel):
    """A line that shrinks to fit, then ends in …, and is whole in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "note")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAccessibleDescription(" ")  # With none, the tooltip would be read out as well.

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self.font()
        with QPainter(self) as painter:
            ink = painter.pen().color().name()
            draw_text(
                painter, self.rect(), self.text(), font, ink, self.alignment(), least_share(font)
            )


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """`role` picks its style in the style sheet."""
    widget = _Prose() if wrap else QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    return widget


def small_print(text: str = "") -> OneLine:
    widget = OneLine()
    widget.setProperty("role", "caption")
    widget.show_text(text)
    return widget


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading")


def pill(text: str = "", tone: Tone = Tone.ACCENT) -> QLabel:
    """A word or two on a small rounded ground."""
    widget = label(text, "pill")
    widget.setProperty("tone", tone.value)
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def tip(*lines: str, title: str = "") -> str:
    """A tooltip, which wraps because it is HTML."""
    parts = [f"<b>{escape(title)}</b>"] if title else []
    parts += [escape(line) for line in lines if line]
    return f"<qt>{'<br>'.join(parts)}</qt>" if parts else ""


def set_tooltip(widget: QWidget, tooltip: str) -> None:
    """In place of `setToolTip`, after which a screen reader would be given the HTML."""
    if tooltip != widget.toolTip():
        widget.setToolTip(tooltip)
        widget.setAccessibleDescription(without_tags(tooltip))


def without_tags(tooltip: str) -> str:
    return unescape(_TAG.sub("", _LINE_END.sub("\n", tooltip)))


def with_keys(words: str, keys: str) -> str:
    """A tooltip that ends with its shortcut as this system writes it: ⌘R on a Mac."""
    return f"{words} ({QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)})"


def literal(text: str, longest: int = 60) -> str:
    """A name for a button, a tab or a menu."""
    text = " ".join(text.split())
    return (text if len(text) <= longest else f"{text[: longest - 1]}…").replace("&", "&&")


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Set a property that the style sheet selects on. Qt does not notice by itself."""
    value = value if isinstance(value, bool) else str(value)
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
