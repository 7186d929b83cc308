"""One table of the preview: its columns' meanings, its rows, and a note on the current cell."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import Gear
from armorgui.core.values.readers import Style
from armorgui.core.values.words import capitalized, counted
from armorgui.files.tables.plan import PlannedRow, PlannedTable, Status
from armorgui.files.tables.questions import Question
from armorgui.gui.dialogs.importing.meanings import MeaningBoxes
from armorgui.gui.dialogs.importing.view import cells_to_set, fit_columns, preview_view
from armorgui.gui.look.colors import Tone
from armorgui.gui.models.import_preview import PreviewModel
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch, list_action
from armorgui.gui.widgets.labels import FittedLabel, heading
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.text.tables import open_question

NOUNS = "weapon", "piece"


class TablePage(QWidget):
    left_out = Signal(list, bool)
    """Some rows' numbers in the table, and whether they are now left out."""

    def __init__(self, planned: PlannedTable, built_in: Gear, style: Style) -> None:
        super().__init__()
        self.kind = Switch("This table holds", [f"{noun.capitalize()}s" for noun in NOUNS])
        self.meanings = MeaningBoxes(planned, style.units)
        self.model = PreviewModel(self, planned, built_in, style)
        self.view = preview_view(self.model)
        self.cell = Banner()
        self._fitted = False
        line = self.fontMetrics().height()
        self.cell.setMinimumHeight(line * 2 + 24)
        boxes = Scrolling(self.meanings)
        boxes.setFixedWidth(line * 11)
        hint = FittedLabel()
        hint.setText("Select cells and type. Italics are assumed.")
        rows = column(row(heading("As it will be read"), None, hint), (self.view, 1), self.cell)
        columns = column(heading("Your columns"), row(self.kind, None), (boxes, 1))
        self.setLayout(row(columns, (rows, 1), spacing=14))
        list_action(self.view, "Clear the cells", self._clear, "Del", "Backspace")
        list_action(self.view, "Leave the rows out, or bring them back", self._leave_out, "Ctrl+-")
        self.view.selectionModel().currentChanged.connect(self._explain)
        self.view.selectionModel().selectionChanged.connect(self._explain)
        self.view.activated.connect(self._edit_if_bad)
        self.view.setCurrentIndex(self.model.index(0, 0))

    def show_plan(self, planned: PlannedTable) -> None:
        current, specs = self.view.currentIndex(), self.model.specs
        place, field = current.row(), self.model.at(current)[1].name
        self.kind.show_choice(NOUNS.index(planned.table.words.noun))
        self.meanings.show_table(planned)
        self.model.show(planned)
        if self.model.specs != specs:
            fit_columns(self.view)
        if not self.view.currentIndex().isValid():
            self.go_to(place, field)
        self._explain()

    def go_to(self, place: int, field: str) -> None:
        index = self.model.index(place, self.model.column_of(field))
        alone = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.view.selectionModel().setCurrentIndex(index, alone)
        self.view.scrollTo(index)

    def light(self, question: Question | None) -> None:
        """Highlight the rows that a question is about, and scroll to the first."""
        self.model.light(question)
        rows = enumerate(self.model.planned.rows)
        if (
            first := next((at for at, each in rows if question in each.questions), None)
        ) is not None:
            self.view.scrollTo(self.model.index(first, 0))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._fitted:  # Only now has it the style sheet's font.
            self._fitted = True
            fit_columns(self.view)

    def _edit_if_bad(self, index: QModelIndex) -> None:
        planned, spec = self.model.at(index)
        if spec.name in planned.faults and self.view.indexWidget(index) is None:
            self.view.edit(index)

    def _explain(self) -> None:
        if not (index := self.view.currentIndex()).isValid():
            return
        planned, spec = self.model.at(index)
        explanation = self.model.explanation(planned, spec)
        where = f"Row {planned.number}, {spec.title}"
        if open_question(planned, spec.name):
            self.cell.say(Tone.WARN, where, f"{explanation} Answer above, or type it here.")
        elif spec.name in planned.faults:
            self.cell.say(Tone.BAD, where, f"{capitalized(explanation)}.")
        else:
            self.cell.say(Tone.PLAIN, where, f"{explanation}.")
        rows = self._selected_rows()
        which = counted(len(rows), "row") if rows[1:] else "this row"
        self.cell.offer(
            f"{'Bring back' if _all_out(rows) else 'Leave out'} {which}", self._leave_out
        )

    def _selected_rows(self) -> list[PlannedRow]:
        selection = self.view.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        places = {at for span in spans for at in range(span.top(), span.bottom() + 1)}
        return [self.model.planned.rows[at] for at in places or [self.view.currentIndex().row()]]

    def _leave_out(self) -> None:
        rows = self._selected_rows()
        self.view.setFocus()
        self.left_out.emit([each.number for each in rows], not _all_out(rows))

    def _clear(self) -> None:
        """Clear the selected cells or, with whole rows selected, toggle leaving them out."""
        current = self.view.currentIndex()
        if self.view.selectionModel().isRowSelected(current.row()):
            self._leave_out()
        else:
            self.model.set_cells(cells_to_set(self.view, current) or [current], "")


def _all_out(rows: list[PlannedRow]) -> bool:
    return all(each.status is Status.LEFT_OUT for each in rows)
