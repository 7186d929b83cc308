"""Boxes for choosing: yes or no, one of several, any of several."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QWidget

from armorgui.gui.look.text import literal
from armorgui.gui.widgets.boxes import row
from armorgui.gui.widgets.labels import label


class TickBox(QCheckBox):
    edited = Signal(object)

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.clicked.connect(lambda: self.edited.emit(self.isChecked()))

    def show_value(self, value: bool) -> None:
        self.setChecked(value)


class DropDown(QComboBox):
    """A combo box with its accessible name on a hidden label.

    On Linux and macOS, Qt would otherwise name it only by its value.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._label: QLabel | None = None

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        if self._label:
            self._label.setText(literal(name))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._label is None and (parent := self.parentWidget()):
            # Qt looks for it among the siblings, hidden ones too.
            self._label = label(literal(self.accessibleName()))
            self._label.setParent(parent)
            self._label.hide()
            self._label.setBuddy(self)
            self.destroyed.connect(self._label.deleteLater)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past a box must not change it.


class PickBox(DropDown):
    """A drop-down for one of `choices`, which maps each value to its label."""

    edited = Signal(object)

    def __init__(self, choices: Mapping[object, str]) -> None:
        super().__init__()
        self._choices: Mapping[object, str] = {}
        self.set_choices(choices)
        self.setMaxVisibleItems(20)
        self.activated.connect(lambda index: self.edited.emit(list(self._choices)[index]))

    def set_choices(self, choices: Mapping[object, str]) -> None:
        if list(choices.items()) != list(self._choices.items()):
            # Kept here, because Qt's item data would turn an enum into a plain string.
            self._choices = choices
            self.clear()
            self.addItems(list(choices.values()))

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(list(self._choices).index(value) if value in self._choices else -1)


class TicksBox(QWidget):
    edited = Signal(object)

    def __init__(self, choices: Mapping[object, str]) -> None:
        super().__init__()
        self._ticks = {value: TickBox(words) for value, words in choices.items()}
        for tick in self._ticks.values():
            tick.edited.connect(self._ticked)
        self.setLayout(row(*self._ticks.values(), None))

    def show_value(self, values: Collection[object] | None) -> None:
        for value, tick in self._ticks.items():
            tick.show_value(value in (values or ()))

    def _ticked(self) -> None:
        self.edited.emit(tuple(value for value, tick in self._ticks.items() if tick.isChecked()))
