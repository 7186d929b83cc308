"""The table's own headers, each with a box that says what it means."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.values.units import Units
from armorgui.files.tables.plan import PlannedTable
from armorgui.files.tables.table import Table
from armorgui.files.tables.vocabulary import Meaning
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.labels import FittedLabel

_ABBREVIATIONS = {"yds": "yd", "lbs": "lb"}


class MeaningBoxes(QWidget):
    picked = Signal(int, object)
    """A column's place, and its meaning or None."""

    def __init__(self, planned: PlannedTable, units: Units) -> None:
        super().__init__()
        table = planned.table
        self.boxes: dict[int, PickBox] = {}
        self._units = units
        lines = column(spacing=8, margins=(0, 0, 6, 0))
        for place in table.places:
            header = FittedLabel()
            header.setText(table.label(place))
            box = self.boxes[place] = PickBox({})
            box.setAccessibleName(f"Meaning of {table.label(place)}")
            # `setSizeAdjustPolicy` would start a precise timer in each, and Windows has few.
            box.setMinimumWidth(1)
            box.edited.connect(partial(self.picked.emit, place))
            lines.addLayout(column(header, box, spacing=2))
        lines.addStretch(1)
        self.setLayout(lines)
        self.show_table(planned)

    def show_table(self, planned: PlannedTable) -> None:
        table = planned.table
        for place, box in self.boxes.items():
            choices, meaning = _choices(table, place), table.meanings[place]
            measure = table.words.specs[meaning.fields[0]].measure if meaning else None
            if meaning and measure and not meaning.unit:
                if planned.is_asked(meaning.fields[0]):  # The answer may name another unit.
                    choices[meaning] = table.words.titles[meaning.fields]
                else:
                    meaning = meaning._replace(unit=self._units.symbol(measure))
            box.set_choices(choices)
            box.show_value(meaning)


def _choices(table: Table, place: int) -> dict[object, str]:
    """Return a column's possible meanings, with their labels.

    A distance, a weight or a price is offered in each unit, and in the header's own.
    """
    choices: dict[object, str] = {None: "Ignore this column"}
    guessed = table.meanings[place]
    for fields, title in table.words.titles.items():
        units = {"": ""}
        if measure := table.words.specs[fields[0]].measure:
            units = {symbol: symbol for symbol in table.words.units().symbols(measure)}
        if guessed and guessed.fields == fields and guessed.unit:
            units[_ABBREVIATIONS.get(guessed.unit, guessed.unit)] = guessed.unit
        for words, unit in units.items():
            choices[Meaning(fields, unit)] = f"{title} ({words})" if words else title
    return choices
