"""Labels. Each shows plain text, though Qt would guess that "<" begins HTML."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from armorgui.gui.look.colors import ColorName, Tone, colors
from armorgui.gui.look.fonts import least_share
from armorgui.gui.look.painting import draw_box, draw_text, text_width
from armorgui.gui.look.paragraph import draw_wrapped, wrapped_height
from armorgui.gui.look.text import tip

_CALIBER = re.compile(r"(?<= )\.(?=\d)")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(ft|yd|m|mm|lb|kg)\b)")
_MAY_BREAK, _NO_BREAK = "\N{ZERO WIDTH SPACE}", "\N{WORD JOINER}"
_LETTERS_TO_A_LINE = 40
_PILL_RADIUS = 8
_PILL_COLORS: dict[Tone, ColorName] = {Tone.PLAIN: "muted", Tone.WARN: "warn", Tone.BAD: "bad"}


class Label(QLabel):
    """Its `role` gives it a font and a color in the style sheet, and its `color` another color.

    It paints its own text, since a change of color through the style sheet is slow.
    """

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.color: ColorName | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def set_color(self, color: ColorName | None) -> None:
        if color != self.color:
            self.color = color
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(
                painter, colors().of(self.color) if self.color else painter.pen().color().name()
            )

    def paint(self, painter: QPainter, color: str) -> None:
        font = self.font()
        rect, smallest = self.contentsRect(), least_share(font)
        if Qt.AlignmentFlag.AlignTop in (align := self.alignment()):
            rect.setHeight(self.fontMetrics().height())
        draw_text(painter, rect, self.text(), font, color, align, smallest)


class OneLine(Label):
    """A line that shrinks to fit, then ends in …, and is whole in its tooltip."""

    def __init__(self, role: str = "note") -> None:
        super().__init__(role)
        self.setAccessibleDescription(" ")  # With none, the tooltip would be read out as well.

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setToolTip(tip(text))

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.text(), self.font()), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())


class Pill(Label):
    """A word or two on a small rounded ground."""

    def __init__(self, text: str = "", tone: Tone = Tone.ACCENT) -> None:
        super().__init__("pill")
        self.setText(text)
        self.set_tone(tone)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: Tone) -> None:
        self.tone = tone
        self.set_color(_PILL_COLORS.get(tone, "accent"))

    def paint(self, painter: QPainter, color: str) -> None:
        outline = colors().accent if self.hasFocus() else None
        draw_box(painter, self.rect(), colors().background(self.tone), outline, radius=_PILL_RADIUS)
        super().paint(painter, color)


class _Prose(Label):
    """Keeps "20 ft" together, and ".32" too, whose point Qt would take for a full stop.

    It measures itself, since a QLabel that wraps lays its text out many times for each change.
    """

    def __init__(self, role: str) -> None:
        super().__init__(role)
        self._text = self._shown = ""
        self.setWordWrap(True)
        # One long word in a name must not widen the window.
        self.setMinimumWidth(1)

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            text = _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
            self._shown = _CALIBER.sub(f"{_MAY_BREAK}.{_NO_BREAK}", text)
            super().setText(self._shown)

    def text(self) -> str:
        return self._text

    def heightForWidth(self, width: int) -> int:
        return wrapped_height(self._shown, self.font(), width)

    def sizeHint(self) -> QSize:
        """A guess will do, since layouts go by `heightForWidth`."""
        metrics, letters = self.fontMetrics(), len(self._shown)
        width = metrics.averageCharWidth() * min(letters, _LETTERS_TO_A_LINE)
        return QSize(width, metrics.height() * (letters // _LETTERS_TO_A_LINE + 1))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def paint(self, painter: QPainter, color: str) -> None:
        draw_wrapped(painter, self.rect(), self._shown, self.font(), color, self.alignment())


def label(text: str = "", role: str = "", *, wrap: bool = False) -> Label:
    widget = _Prose(role) if wrap else Label(role)
    widget.setText(text)
    return widget


def small_print(text: str = "") -> OneLine:
    widget = OneLine("caption")
    widget.show_text(text)
    return widget


def heading(text: str) -> Label:
    return label(text.upper(), "heading")
