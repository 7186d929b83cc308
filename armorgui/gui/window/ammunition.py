"""The Heavy ammunition window: will it pierce this plate?"""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QHeaderView, QMainWindow

from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import written
from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.look.text import tip
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, captioned, column
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import figure_box, first_fault
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.views import TableView
from armorgui.gui.window.tool_window import ToolWindow
from armorgui.rules.heavy_ammunition import ESTIMATE_NOTE, Judgement, Plate, Round, Verdict, rounds

_COLORS: dict[Verdict, ColorName] = {
    Verdict.PIERCES: "bad",
    Verdict.CANNOT_TELL: "muted",
    Verdict.DOES_NOT: "good",
}
_HEADINGS = ("Round", "Pierces", "Angle", "Range", "This plate")


def _rank(judged: Judgement) -> int:
    """Return a sort key, from a sure yes to a sure no.

    Each estimate falls between its verdict and "cannot tell".
    """
    order = list(Verdict)
    return order.index(judged.verdict) + order.index(judged.estimate or judged.verdict)


class AmmunitionDialog(ToolWindow):
    """Heavy rounds against a plate, always in millimeters and meters, as they were tested."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("Heavy ammunition")
        self._plate = Plate()
        specs = field_specs(Plate)
        self.boxes = {name: figure_box(spec, ExplainedBy.PANEL) for name, spec in specs.items()}
        parts = []
        for name, box in self.boxes.items():
            box.edited.connect(partial(self._edited, name))
            box.fault_changed.connect(self.refresh)
            parts.append(captioned(specs[name].title, box))
        self.answer = AnswerBox()
        self.model: TableModel[Round] = TableModel(
            self, lambda each, _: tip(each.note), left_aligned=(0, 4)
        )
        self.view = TableView("Heavy ammunition", self.model)
        self.view.make_sortable()
        self.view.setObjectName("roomy")
        self.view.setAlternatingRowColors(True)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.horizontalHeader().sectionResized.connect(self.view.scheduleDelayedItemsLayout)
        notes = " ".join(f"{each.name}: {each.note}" for each in rounds() if each.note)
        notes = f"{ESTIMATE_NOTE} RHA is rolled homogeneous armor. {notes}"
        footnote = label(notes, "caption", wrap=True)
        self.setLayout(
            column(Flow(*parts), self.answer, (self.view, 1), footnote, margins=PAGE_MARGINS)
        )
        self.resize(self.fontMetrics().height() * 44, window.height() - 60)
        self.refresh()

    def refresh(self) -> None:
        for name, box in self.boxes.items():
            box.show_value(getattr(self._plate, name))
        if fault := first_fault(self.boxes.values()):
            self.model.blank()
            self.answer.say_refused(fault)
            return
        self.model.set_table(_HEADINGS, [self._line(each) for each in rounds()])
        self.view.fix_widths(
            {0: "12.7×99 mm Mk 211 Raufoss", 1: "HB300 armor", 2: "Angle ^", 3: "2,000 m"}
        )
        judged = [each.against(self._plate) for each in rounds()]
        sure = Counter(each.verdict for each in judged)
        guessed = Counter(each.estimate for each in judged if each.verdict is Verdict.CANNOT_TELL)
        self.answer.say(
            Tone.ACCENT,
            f"Rounds that pierce this plate: {sure[Verdict.PIERCES]} of {len(judged)}"
            f"{_probably(guessed[Verdict.PIERCES])}.",
            f"Rounds that it stops: {sure[Verdict.DOES_NOT]}{_probably(guessed[Verdict.DOES_NOT])}."
            + (f" No way to tell: {guessed[None]}." if guessed[None] else ""),
        )

    def _line(self, each: Round) -> TableRow[Round]:
        judged = each.against(self._plate)
        cells = (
            Cell(each.name, rounds().index(each)),  # They are listed by caliber.
            Cell(f"{each.thickness}\n{each.steel}", each.thickness_mm),
            Cell(f"{written(each.angle)}°", each.angle),
            Cell(f"{written(each.range_m)} m", each.range_m),
            Cell(
                f"{judged.label(capital=True)}. {judged.reason}.",
                _rank(judged),
                _COLORS[judged.estimate or judged.verdict],
            ),
        )
        return TableRow(each, cells)

    def _edited(self, name: str, value: object) -> None:
        self._plate = self._plate.but(**{name: value})
        self.refresh()


def _probably(more: int) -> str:
    return f", and probably {more} more" if more else ""
