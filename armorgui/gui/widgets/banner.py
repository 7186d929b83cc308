"""A message in a tinted box, with at most one thing to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from armorgui.gui.look.colors import Tone
from armorgui.gui.look.painting import draw_alert
from armorgui.gui.look.text import literal, tip
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, is_cramped, row
from armorgui.gui.widgets.buttons import button, quiet_button
from armorgui.gui.widgets.labels import label

_LONGEST_BUTTON = 32
_NARROW_LINES, _WIDE_LINES = 22, 23.5
"""More than a scroll bar's width apart. With one threshold, a scroll bar that came could make the
banner shorter, and so go again, until the stack overflowed."""


class _Sign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.error = False
        self.setFixedSize(18, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_alert(painter, QPointF(QRectF(self.rect()).center()), error=self.error)


class Banner(TintedBox):
    def __init__(self, *, closable: bool = False) -> None:
        super().__init__()
        self._run: Callable[[], object] | None = None
        self._sign = _Sign()
        self.message = label(role="strong", wrap=True)
        self.detail = label(role="note", wrap=True)
        self.button = button("", self._clicked)
        self._grid, self._narrow = QGridLayout(), False
        self._cells: object = None
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        self._arrange()
        line = row(self._sign, (self._grid, 1), margins=(10, 7))
        if closable:
            line.addWidget(quiet_button("×", "Dismiss", self.hide))
        self.setLayout(line)

    def say(self, tone: Tone, message: str, detail: str = "") -> None:
        """Show a message, or hide if it is empty."""
        self.set_tone(tone)  # It repaints the sign too.
        self._sign.error = tone is Tone.BAD
        self._sign.setVisible(tone in (Tone.BAD, Tone.WARN))
        self.message.setText(message)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self._arrange()
        self.setAccessibleName(f"{message} {detail}".strip())
        self.setVisible(bool(message))
        announce_change(self, self.accessibleName())

    def offer(self, text: str, run: Callable[[], object] | None, in_full: str = "") -> None:
        self._run = run
        self.button.setText(literal(text, _LONGEST_BUTTON))
        set_tooltip(self.button, tip(in_full or text))
        self.button.setVisible(run is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        lines = _WIDE_LINES if self._narrow else _NARROW_LINES
        self._narrow = self.width() < self.fontMetrics().height() * lines
        self._arrange()

    def _arrange(self) -> None:
        """Put the button beside the words or, where it would squeeze them, under them."""
        # Row, column, rows and columns for the message, the detail and the button.
        # Only the button may span rows: wrapped text that did would be measured far too tall.
        cells = (0, 0, 1, 1), (1, 0, 1, 1), (0, 1, 1 if self.detail.isHidden() else 2, 1)
        if self._narrow and is_cramped(self):
            cells = (0, 0, 1, 2), (1, 0, 1, 2), (2, 0, 1, 2)
        elif self._narrow:
            cells = (0, 0, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1)
        if cells != self._cells:
            self._cells = cells
            for widget, cell in zip((self.message, self.detail, self.button), cells, strict=True):
                self._grid.addWidget(widget, *cell)

    def _clicked(self) -> None:
        if self._run:
            self._run()
