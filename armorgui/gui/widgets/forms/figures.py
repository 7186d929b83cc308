"""The box for a number or for dice. It takes every key, and then reads the whole text."""

from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError
from armorgui.core.values.readers import DiceReader, Reader, Style, WholeReader
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import RIGHT, draw_text, text_width
from armorgui.gui.look.text import without_tags
from armorgui.gui.look.theme import restyle
from armorgui.gui.widgets.accessibility import announce
from armorgui.gui.widgets.forms.callout import Callout

_WIDEST_TEXT = 11
_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_BRIEFLY_AWAY = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class ExplainedBy(Enum):
    """The part of the window that tells the user why a text is refused."""

    BOX = auto()
    """The box explains, in a callout. Leaving it brings the old value back."""
    PANEL = auto()
    """Like BOX, but until the box is left its panel shows `fault` in place of an answer."""
    FORM = auto()
    """The form explains. The text stays in the box, and nothing is confirmed until it is fixed."""


class FigureBox(QLineEdit):
    """A box for a number or dice, which emits each value as it is typed.

    As soon as the text is refused it emits the old value again, so "14+2" never leaves 14 behind.
    Only typing gives a new value, so a change of units can never round a stored one.
    """

    edited = Signal(object)
    fault_changed = Signal()

    def __init__(
        self, reader: Reader, explained_by: ExplainedBy = ExplainedBy.BOX, *, optional: bool = False
    ) -> None:
        super().__init__()
        self.reader, self._explained_by, self._optional = reader, explained_by, optional
        self.units: Units = DEFAULT_UNITS
        self.value: Any = None
        self.fault = ""
        """Why the text that stands in the box is refused, if it is."""
        self._old_value: Any = None
        self._typing = False
        self._callout: Callout | None = None
        self.setAcceptDrops(False)  # So that a dropped file reaches the window.
        if isinstance(reader, WholeReader):
            self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.textEdited.connect(self._typed)
        self.textChanged.connect(self.updateGeometry)

    @property
    def message(self) -> str:
        """The fault as a sentence that names the box."""
        return f"{self.accessibleName()}: {self.fault}." if self.fault else ""

    @property
    def span(self) -> str:
        """The totals that its dice can show, so that a slip such as 2d66 stands out."""
        return self.value.span if isinstance(self.value, Dice) and not self.fault else ""

    def show_value(self, value: object) -> None:
        """Show a value, but leave the text as it is while the user types."""
        self.value = value
        if self._typing:
            return
        self._old_value = value
        text = "" if value is None else self.reader.write(value, self._style())
        if self.fault and self._explained_by is not ExplainedBy.FORM:
            self._call_out(f"{self.message} It is still {text or 'empty'}.", briefly=True)
        if text != self.text():
            self.setText(text)
            if self.hasFocus():
                self.selectAll()  # Or the next key would be added to a value that nobody typed.
            else:
                self.setCursorPosition(0)
        self._set_fault("")

    def sizeHint(self) -> QSize:
        usual = {WholeReader: "000 ", DiceReader: "2d6+10    12–22"}.get(
            type(self.reader), "00.0 m "
        )
        texts = usual, self.text()[:_WIDEST_TEXT] + " "
        width = max(map(self.fontMetrics().horizontalAdvance, texts))
        return QSize(width + 16, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _STEPS and isinstance(self.reader, WholeReader):
            self._step(_STEPS[key])
        elif key == Qt.Key.Key_Escape and self.fault and self._explained_by is not ExplainedBy.FORM:
            self._set_fault("")
            self.show_value(self.value)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
            super().keyPressEvent(event)
            if self.fault:  # Or the menu or dialog around it would take the key and close.
                event.accept()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Select all, so that typing replaces the value. Wait for a click, which deselects."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() not in _BRIEFLY_AWAY:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _BRIEFLY_AWAY:
            self._finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.span:
            room = self.rect().adjusted(self.fontMetrics().horizontalAdvance(self.text()), 0, 0, 0)
            font = sized(self.font(), Size.LESSER)
            if text_width(self.span, font) > room.width() - 24:
                return
            with QPainter(self) as painter:
                draw_text(
                    painter, room.adjusted(16, 0, -8, 0), self.span, font, colors().muted, RIGHT
                )

    def _style(self) -> Style:
        return Style(self.units, self.locale().decimalPoint() == ",")

    def _read(self, text: str) -> object:
        if self._optional and not text.strip():
            return None
        return self.reader.read(text, self._style())

    def _typed(self, text: str) -> None:
        try:
            value, fault = self._read(text), ""
        except InputError as error:
            value, fault = self._old_value, str(error)
        self._typing = True
        try:
            is_new, self.value = value != self.value, value
            if is_new or not fault:
                self.edited.emit(value)
            self._set_fault(fault)
        finally:
            self._typing = False
        self._call_out(self.message if self._explained_by is ExplainedBy.BOX else "")

    def _step(self, by: int) -> None:
        text = self.reader.write((self.value or 0) + by, self._style())
        try:
            self._read(text)
        except InputError:  # It is at its limit.
            return
        self.setText(text)
        self._typed(text)
        self._finish()
        self.selectAll()

    def _finish(self) -> None:
        if not (self.fault and self._explained_by is ExplainedBy.FORM):
            self.show_value(self.value)

    def _set_fault(self, fault: str) -> None:
        span = f"Rolls {self.span}" if self.span else ""
        self.setAccessibleDescription(fault or span or without_tags(self.toolTip()))
        if fault != self.fault:
            self.fault = fault
            announce(self, self.message)
            restyle(self, "wrong", bool(fault))
            if not fault and self._callout and not self._callout.is_leaving:
                self._callout.hide()
            self.fault_changed.emit()

    def _call_out(self, message: str, *, briefly: bool = False) -> None:
        if message and self._callout is None:
            self._callout = Callout(self)
        if self._callout:
            self._callout.say(message, briefly=briefly)
