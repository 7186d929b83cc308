"""One table of the preview: its columns' meanings, its rows, and a word on the current cell."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armorgui.core.values.readers import Style
from armorgui.core.values.words import capitalized, counted
from armorgui.files.tables.plan import PlannedTable
from armorgui.files.tables.rows import USUAL, Origin
from armorgui.gui.dialogs.importing.meanings import MeaningBoxes
from armorgui.gui.dialogs.importing.model import PreviewModel
from armorgui.gui.dialogs.importing.view import fit_columns, preview_view
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import Scrolling, column, row
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.look.colors import Tone

_FILL_TIP = "Give this to every row for which the table says nothing."


class TablePage(QWidget):
    mended = Signal(list, str, str)
    """Some rows' numbers in the table, a field, and the text for it."""

    def __init__(self, planned: PlannedTable, style: Style) -> None:
        super().__init__()
        self.meanings = MeaningBoxes(planned.table, style.units)
        self.model = PreviewModel(self, planned, style)
        self.view = preview_view(self.model)
        self.cell = Banner()
        self._fitted = False
        line = self.fontMetrics().height()
        self.cell.setMinimumHeight(line * 2 + 24)
        boxes = Scrolling(self.meanings)
        boxes.setFixedWidth(line * 12)
        hint = label("Type over any cell to fix it. Italics mark a guess.", "note")
        self.setLayout(
            row(
                column(heading("Your columns"), (boxes, 1)),
                (
                    column(
                        row(heading("As it will be read"), None, hint), (self.view, 1), self.cell
                    ),
                    1,
                ),
                spacing=14,
            )
        )
        self.model.mended.connect(lambda number, *typed: self.mended.emit([number], *typed))
        self.view.selectionModel().currentChanged.connect(self._explain)
        self.view.activated.connect(self._mend_if_bad)
        self.view.setCurrentIndex(self.model.index(0, 0))

    def show_plan(self, planned: PlannedTable) -> None:
        current, specs = self.view.currentIndex(), self.model.specs
        place, field = current.row(), self.model.at(current)[1].name
        self.meanings.show_table(planned.table)
        self.model.show(planned)
        if self.model.specs != specs:
            fit_columns(self.view)
            self.go_to(place, field)
        self._explain()

    def go_to(self, place: int, field: str) -> None:
        self.view.setCurrentIndex(self.model.index(place, self.model.column_of(field)))
        self.view.scrollTo(self.view.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        if not self._fitted:  # Only now has it the style sheet's font.
            self._fitted = True
            fit_columns(self.view)

    def _mend_if_bad(self, index: QModelIndex) -> None:
        planned, spec = self.model.at(index)
        if spec.name in planned.faults and self.view.indexWidget(index) is None:
            self.view.edit(index)

    def _explain(self) -> None:
        if not (index := self.view.currentIndex()).isValid():
            return
        planned, spec = self.model.at(index)
        said = self.model.explanation(planned, spec)
        bad = spec.name in planned.faults
        where = f"Row {planned.number}, {spec.title}"
        self.cell.say(
            Tone.BAD if bad else Tone.PLAIN, where, f"{capitalized(said) if bad else said}."
        )
        typed = planned.readings[spec.name].origin is Origin.TYPED and not bad
        if typed and spec.kind is not str and (lacking := _lacking(self.model.planned, spec.name)):
            text = planned.readings[spec.name].text
            words = f"Use for {counted(len(lacking), 'more row')}"
            self.cell.offer(words, lambda: self._fill(lacking, spec.name, text), _FILL_TIP)
        else:
            self.cell.offer("", None)

    def _fill(self, numbers: list[int], field: str, text: str) -> None:
        self.view.setFocus()
        self.mended.emit(numbers, field, text)


def _lacking(planned: PlannedTable, field: str) -> list[int]:
    """The numbers of the rows that have no value for it or, failing those, only the usual one."""
    rows = zip(planned.table.rows, planned.rows, strict=True)
    readings = {each.number: each.readings[field] for source, each in rows if not source.overflows}
    empty = [number for number, reading in readings.items() if reading.origin is Origin.EMPTY]
    return empty or [number for number, reading in readings.items() if reading.reason == USUAL]
