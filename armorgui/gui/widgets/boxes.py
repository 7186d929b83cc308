"""Layouts and frames, so that a panel's code reads like its picture."""

from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from armorgui.gui.look.colors import Tone
from armorgui.gui.look.theme import restyle
from armorgui.gui.widgets.labels import label

L = TypeVar("L", bound=QBoxLayout)

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, alone or with its stretch. None is stretchy space."""
Margins = int | tuple[int, int] | tuple[int, int, int, int]

PAGE_MARGINS = (12, 8, 12, 9)
_CRAMPED_LINES = 56


class TintedBox(QFrame):
    """A rounded frame, which the style sheet colors by its tone."""

    def __init__(self, tone: Tone = Tone.PLAIN) -> None:
        super().__init__()
        self.setProperty("tone", str(tone))

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)


def row(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margins)


def holder(layout: QLayout) -> QWidget:
    """Wrap a layout in a widget, so that it can be shown and hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(content: QWidget) -> QWidget:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(column(content))
    return frame


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def captioned(caption: str, editor: QWidget) -> QWidget:
    """Put a few small words over an editor."""
    return holder(column(label(caption, "caption"), editor, spacing=1))


def is_cramped(widget: QWidget) -> bool:
    """Return whether the text is so large for the window that parts must stack or give way."""
    return widget.window().width() < widget.fontMetrics().height() * _CRAMPED_LINES


def _fill(layout: L, parts: tuple[Part, ...], spacing: int, margins: Margins) -> L:
    sides = (margins,) if isinstance(margins, int) else margins
    layout.setContentsMargins(*(sides * 4)[:4])
    layout.setSpacing(spacing)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout
