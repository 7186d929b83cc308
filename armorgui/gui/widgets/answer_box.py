"""The tinted box at the head of a tab, with its answer in a sentence."""

from PySide6.QtCore import QEvent

from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column
from armorgui.gui.widgets.labels import label

_NARROW_LINES = 33
HEADLINE_COLORS: dict[Tone, ColorName] = {Tone.BAD: "bad", Tone.WARN: "warn"}


class AnswerBox(TintedBox):
    def __init__(self, role: str = "headline", lines: int = 0) -> None:
        """It keeps room for this many lines under the headline, so that nothing below it moves."""
        super().__init__()
        self._lines = lines
        self.headline = label(role=role, wrap=True)
        self.details = label(role="detail", wrap=True)
        self.footnote = label(role="detail", wrap=True)
        self.setLayout(
            column(
                None, self.headline, self.details, self.footnote, None, spacing=2, margins=(12, 7)
            )
        )

    def say(
        self, tone: Tone, headline: str, details: str = "", footnote: str = "", tooltip: str = ""
    ) -> None:
        self.set_tone(tone)
        self.headline.set_color(HEADLINE_COLORS.get(tone, "accent"))
        self.footnote.set_color(None if tone in HEADLINE_COLORS else "warn")
        set_tooltip(self, tooltip)
        for widget, text in (
            (self.headline, headline),
            (self.details, details),
            (self.footnote, footnote),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        announce_change(self, f"{headline} {footnote}")

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._keep_room()
        return super().event(event)

    def _keep_room(self) -> None:
        if self._lines:
            narrow = self.width() < self.fontMetrics().height() * _NARROW_LINES
            lines = self.details.fontMetrics().lineSpacing() * (self._lines + narrow)
            self.setMinimumHeight(self.headline.fontMetrics().lineSpacing() + lines + 18)

    def say_refused(self, message: str) -> None:
        self.say(Tone.BAD, message, "The answer will be back as soon as that is put right.")

    def say_unwearable(self, cause: str) -> None:
        self.say(Tone.BAD, "This outfit cannot be worn.", cause, "No damage is worked out for it.")
