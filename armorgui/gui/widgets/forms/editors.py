"""Chooses the editor for a model's field."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from armorgui.core.dice.dice import Dice
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.model import Choice
from armorgui.core.values.readers import reader_for
from armorgui.core.values.units import Units
from armorgui.gui.look.text import tip
from armorgui.gui.look.theme import restyle
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.forms.choices import PickBox, TickBox, TicksBox
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.forms.lines import LineBox


class NoteBox(QPlainTextEdit):
    """A box for a few lines of text."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(False)  # So that a dropped file reaches the window.
        self.setTabChangesFocus(True)
        self.setFixedHeight(self.fontMetrics().height() * 4 + 4)
        # Or its row would still take a form's spare room, and leave the box far from its title.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText()))

    def show_value(self, text: str) -> None:
        if text.strip() != self.toPlainText().strip():  # A saved note loses its last space.
            with QSignalBlocker(self):
                self.setPlainText(text)


Editor: TypeAlias = FigureBox | LineBox | NoteBox | TickBox | PickBox | TicksBox
"""Any field's editor. Each emits `edited` with a value only when the user changes it."""


def editor_for(spec: FieldSpec, explained_by: ExplainedBy = ExplainedBy.BOX) -> Editor:
    editor = figure_box(spec, explained_by) if reader_for(spec) else _editor(spec)
    editor.setAccessibleName(spec.title)
    set_tooltip(editor, tip(spec.description))
    return editor


def figure_box(spec: FieldSpec, explained_by: ExplainedBy, *, optional: bool = False) -> FigureBox:
    """Return a box for a field that holds a number or dice."""
    reader = reader_for(spec)
    assert reader
    box = FigureBox(reader, explained_by, optional=optional or spec.default is None)
    box.setAccessibleName(spec.title)
    if spec.kind is Dice:
        box.setPlaceholderText("such as 1d6+3")
    return box


def first_fault(editors: Iterable[Editor]) -> str:
    """Return the error message of the first editor whose text is invalid, or an empty string."""
    return next((e.message for e in editors if isinstance(e, FigureBox) and e.fault), "")


def show_value(editor: Editor, value: Any, units: Units) -> None:
    if isinstance(editor, FigureBox):
        editor.units = units
    editor.show_value(value)


def flag(editor: Editor, wrong: bool) -> None:
    restyle(editor, "wrong", wrong)


def _editor(spec: FieldSpec) -> Editor:
    if issubclass(spec.kind, Choice):
        choices: dict[object, str] = {choice: spec.label(choice) for choice in spec.kind}
        return TicksBox(choices) if spec.many else PickBox(choices)
    if spec.kind is bool:
        return TickBox(spec.title)
    return NoteBox() if spec.name == "note" else LineBox()
