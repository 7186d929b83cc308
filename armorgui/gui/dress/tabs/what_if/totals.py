"""Boxes for the totals rolled at the table, and a button that rolls them."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.dice.defense import Roll
from armorgui.core.errors import InputError, quote
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import WholeReader
from armorgui.gui.widgets.boxes import captioned, column, scroll_to
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import flag
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.text import label, tip, with_keys
from armorgui.rules import roll_names


class _TotalBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.roll: Roll | None = None
        self.caption = label(role="caption")
        self.box = FigureBox(WholeReader(Bounds()), ExplainedBy.FORM, optional=True)
        self.setLayout(column(self.caption, self.box, spacing=1))

    def ask_for(self, roll: Roll) -> None:
        if roll == self.roll:
            return
        self.roll = roll
        words = f"{roll.name.capitalize()} total, {roll.dice.span}"
        self.caption.setText(words)
        self.box.setAccessibleName(words)
        self.box.setToolTip(tip(f"Roll {roll.dice} and type the total, with any number added."))
        self.show_total((roll.dice.lowest + roll.dice.highest + 1) // 2)

    def show_total(self, total: int) -> None:
        self.box.show_value(total)
        if self.box.hasFocus():  # So that the next roll is never added to this one's digits.
            self.box.selectAll()

    def total(self) -> int:
        """Raises InputError for anything but a total that the dice can show."""
        assert self.roll
        name, span = self.roll.name, self.roll.dice.span
        if self.box.fault:
            raise InputError(f"{quote(self.box.text())} is not a {name} total; type one, {span}")
        if self.box.value is None:
            raise InputError(f"type the {name} total")
        return self.roll.check(self.box.value)


class Totals(QWidget):
    changed = Signal()

    def __init__(self, title: QWidget) -> None:
        super().__init__()
        self._boxes = {name: _TotalBox() for name in roll_names()}
        self._rolls: Sequence[Roll] = ()
        self._rng = random.Random()
        self.roll_button = button("Roll", self.roll)
        self.roll_button.setToolTip(with_keys("Roll the dice here", "Ctrl+R"))
        parts = title, *self._boxes.values(), captioned("", self.roll_button)
        self.setLayout(column(Flow(*parts, stretchy=title, optional=title)))
        for total in self._boxes.values():
            total.box.edited.connect(self._typed)
            total.box.fault_changed.connect(self._typed)

    def box(self, name: str) -> FigureBox:
        return self._boxes[name].box

    def ask_for(self, rolls: Sequence[Roll]) -> None:
        """A box keeps its total for as long as its dice stay the same."""
        self._rolls = rolls
        with QSignalBlocker(self):  # Until every box has its dice, there is no hit to work out.
            for roll in rolls:
                self._boxes[roll.name].ask_for(roll)
        for name, total in self._boxes.items():
            total.setVisible(any(roll.name == name for roll in rolls))

    def totals(self) -> dict[str, int]:
        """Raises InputError if one is a total that its dice cannot show."""
        totals, faults = {}, []
        for roll in self._rolls:
            try:
                totals[roll.name] = self._boxes[roll.name].total()
            except InputError as error:
                faults.append(error)
            flag(self.box(roll.name), roll.name not in totals)
        if faults:
            raise faults[0]
        return totals

    def roll(self) -> None:
        for roll in self._rolls:
            self._boxes[roll.name].show_total(roll.dice.roll(self._rng))
        self.changed.emit()

    def start_typing(self) -> None:
        for roll in self._rolls[:1]:
            self.box(roll.name).setFocus()
            self.box(roll.name).selectAll()
        scroll_to(self)

    def start_again(self) -> None:
        """For the next hit, if the user was typing the last."""
        if any(total.box.hasFocus() for total in self._boxes.values()):
            self.start_typing()

    def _typed(self, *_: object) -> None:
        self.changed.emit()
