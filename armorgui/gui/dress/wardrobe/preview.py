"""The box that says what a piece would change before it is put on."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.analysis.changes import Change, Preview
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.theme import restyle
from armorgui.gui.widgets.accessibility import announce_change
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.labels import FittedLabel, label

_MOST_CHANGES, _SPACING, _MARGINS = 5, 3, (11, 8)
_GAIN_COLORS: dict[int, ColorName] = {1: "good", -1: "bad", 0: "muted"}


def _words(change: Change) -> str:
    return f"{change.before} → {change.after}" if change.gain else f"still {change.after}"


class _ChangeLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._values = FittedLabel("detail"), label(role="detail")
        self.setLayout(row((self._name, 1), self._values, spacing=6))

    def show_change(self, change: Change) -> None:
        self._name.setText(change.label)
        self._values.setText(_words(change))
        self._values.set_color(_GAIN_COLORS[change.gain])
        restyle(self._values, "role", "loud" if change.gain else "detail")


class PreviewBox(TintedBox):
    """A piece's changes, at a fixed height so that the list never moves under the pointer."""

    def __init__(self) -> None:
        super().__init__(Tone.ACCENT)
        self.preview = Preview((), ())
        self._title, self._remark = FittedLabel("loud"), label(role="note", wrap=True)
        self._lines = [_ChangeLine() for _ in range(_MOST_CHANGES)]
        self._remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        lines = column(
            self._title,
            *self._lines,
            (self._remark, 1000),
            None,
            spacing=_SPACING,
            margins=_MARGINS,
        )
        self.setLayout(lines)
        self.setAccessibleName("What this piece would change")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_preview(self, title: str, preview: Preview | None = None, remark: str = "") -> None:
        self.preview = preview or Preview((), ())
        changes, clashes = self.preview.changes, self.preview.clashes
        tone: Tone = Tone.ACCENT
        color: ColorName = "accent"
        if clashes:
            remark, is_error = clashes[0].message, clashes[0].severity is Severity.ERROR
            tone, color = (Tone.BAD, "bad") if is_error else (Tone.WARN, "warn")
        self.set_tone(tone)
        self._title.setText(title)
        self._title.set_color(color)
        shown = changes[: _MOST_CHANGES - bool(clashes)]  # A warning takes the last one's line.
        for place, line in enumerate(self._lines):
            if place < len(shown):
                line.show_change(shown[place])
            line.setVisible(place < len(shown))
        self._remark.setText(remark)
        self._remark.setVisible(bool(remark))
        self._remark.set_color(color if clashes else None)
        restyle(self._remark, "role", "caption" if changes else "note")
        lines = [f"{change.label}: {_words(change)}." for change in changes]
        self.setAccessibleDescription(" ".join([f"{title}.", *lines, remark]).strip())
        announce_change(self, self.accessibleDescription() if changes else "")

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.FontChange):
            line = QFontMetrics(sized(self.font(), Size.LESSER)).height() + _SPACING
            self.setFixedHeight(line * (_MOST_CHANGES + 1) + 2 * _MARGINS[1] - 2)
        return super().event(event)
