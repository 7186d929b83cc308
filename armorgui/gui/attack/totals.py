"""Boxes for the totals rolled at the table."""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from armorgui.analysis.fight.rolls import CONFIRMATION, TO_HIT
from armorgui.core import limits
from armorgui.core.dice.damage import DAMAGE
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import WholeReader
from armorgui.core.values.words import capitalized
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import row
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import flag
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import scroll_to


class _TotalBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.roll: Roll | None = None
        self.allowed: int | None = None
        """A total above what the dice can show, which the user has said to keep."""
        self.caption = label(role="note")
        self.box = FigureBox(WholeReader(Bounds()), ExplainedBy.FORM, optional=True)
        self.setLayout(row(self.caption, self.box, spacing=6))
        self.box.edited.connect(self._forget)

    def set_dice(self, roll: Roll, with_span: bool) -> None:
        self.roll, name, dice = roll, roll.name.capitalize(), roll.dice
        die = str(dice).removeprefix("1")
        caption = {TO_HIT: die, CONFIRMATION: f"{die} to confirm"}.get(roll.name)
        self.caption.setText(caption or (f"{name}, {dice.span}" if with_span else name))
        self.box.setAccessibleName(f"{name} {'roll' if caption else 'total'}, {dice.span}")
        added = "before any bonus" if caption else "after any + or − in it"
        set_tooltip(self.box, tip(f"Roll {dice} and type the total, {added}."))

    def show_total(self, total: int | None) -> None:
        self.box.show_value(total)
        if total != self.allowed:
            self._forget()
        if self.box.hasFocus():  # So that the next roll is never added to this one's digits.
            self.box.selectAll()

    def _forget(self) -> None:
        self.allowed = None

    @property
    def surplus(self) -> int:
        """How far the total is above what the dice can show."""
        total = None if self.box.fault else self.box.value
        return max(0, total - self.roll.dice.highest) if self.roll and total else 0

    @property
    def fault(self) -> str:
        """Why the dice cannot show what is typed. An empty box has none."""
        assert self.roll
        name, dice = self.roll.name, self.roll.dice
        if self.box.fault:
            one_die = not dice.bonus and [count for count, _ in dice.groups] == [1]
            what = "what the die shows" if one_die else f"the {name} total"
            return f"{quote(self.box.text())} is not one number. Type {what}, {dice.span}."
        try:
            if self.box.value not in (None, self.allowed):
                self.roll.check(self.box.value)
        except InputError as error:
            return f"{capitalized(str(error))}."
        return ""


class Totals(QObject):
    """A box for each roll, made when a defense first calls for it."""

    changed = Signal()
    entered = Signal(str)
    """Enter was pressed in the box of this roll."""

    def __init__(self, line: Flow, placed_by_owner: Iterable[str] = ()) -> None:
        """New boxes go at the end of `line`. Those named are made now, for the owner to lay out."""
        super().__init__(line)
        self.parts: dict[str, _TotalBox] = {}
        self.rng = random.Random()
        self._line, self._placed = line, tuple(placed_by_owner)
        self._rolls: Sequence[Roll] = ()
        self._shown: list[_TotalBox] = []
        for name in self._placed:
            self._add(name)

    def box(self, name: str) -> FigureBox:
        return self.parts[name].box

    def set_dice(self, rolls: Sequence[Roll], *, middling: bool = False) -> None:
        """Give each roll a box. One whose dice change is emptied, or set to a `middling` total."""
        if (names := [roll.name for roll in rolls]) != [roll.name for roll in self._rolls]:
            others = (name for name in names if name not in self._placed)
            self._line.put_last([self.parts.get(name) or self._add(name) for name in others])
        self._rolls = rolls
        with QSignalBlocker(self):
            for roll in rolls:
                if roll != (part := self.parts[roll.name]).roll:
                    part.set_dice(roll, with_span=not middling)
                    middle = (roll.dice.lowest + roll.dice.highest + 1) // 2
                    part.show_total(middle if middling else None)

    def show_only(self, rolls: Sequence[Roll], also: Collection[str] = ()) -> None:
        """Show the boxes of these rolls and of those named in `also`, and hide the rest."""
        self._shown = [self.parts[roll.name] for roll in rolls]
        for name, part in self.parts.items():
            part.setVisible(part in self._shown or name in also)
            flag(part.box, part in self._shown and bool(part.fault))

    @property
    def typed(self) -> dict[str, int]:
        """Every total that is not refused. An allowed surplus is left out of it."""
        parts = {roll.name: self.parts[roll.name] for roll in self._rolls}
        return {
            name: part.box.value - part.surplus
            for name, part in parts.items()
            if part.box.value is not None and not part.fault
        }

    @property
    def fault(self) -> str:
        """The fault of the first box in view that has one."""
        return next((part.fault for part in self._shown if part.fault), "")

    @property
    def surplus(self) -> int:
        """How far the damage total is above what its dice can show, once that is allowed."""
        part = self.parts.get(DAMAGE)
        return part.surplus if part and not part.fault else 0

    @property
    def too_much(self) -> tuple[int, Dice] | None:
        """The damage total and its dice, if the first fault in view is that it is above them."""
        part = next((part for part in self._shown if part.fault), None)
        if part and part.roll and part.roll.name == DAMAGE and 0 < part.surplus < limits.NUMBER:
            return part.box.value, part.roll.dice
        return None

    def allow_surplus(self, allow: bool = True) -> None:
        """Keep the damage total that is too much, or refuse it again, without signaling."""
        part = self.parts[DAMAGE]
        part.allowed = part.box.value if allow else None

    def show_totals(self, totals: Mapping[str, int]) -> None:
        """Fill in these totals and empty the other boxes, without signaling."""
        with QSignalBlocker(self):
            for name, part in self.parts.items():
                part.show_total(totals.get(name))

    def roll(self) -> None:
        """Roll every die again, whatever was typed."""
        self.show_totals({roll.name: roll.dice.roll(self.rng) for roll in self._rolls})
        self.changed.emit()

    def start_typing(self) -> FigureBox | None:
        """Focus the first box that is wrong or empty, or else the first, and return it."""
        wanting = [part for part in self._shown if part.fault or part.box.value is None]
        for part in (wanting or self._shown)[:1]:
            part.box.setFocus()
            part.box.selectAll()
            scroll_to(part)
            return part.box
        return None

    def has_focus(self) -> bool:
        return any(part.box.hasFocus() for part in self.parts.values())

    def _add(self, name: str) -> _TotalBox:
        part = self.parts[name] = _TotalBox()
        part.box.edited.connect(self._typed)
        part.box.fault_changed.connect(self._typed)
        part.box.returnPressed.connect(lambda: self.entered.emit(name))
        return part

    def _typed(self, *_: object) -> None:
        self.changed.emit()
