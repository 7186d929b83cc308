"""The questions that an import asks, each with a list of its answers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from armorgui.core.values.words import counted
from armorgui.files.tables.plan import Plan
from armorgui.files.tables.questions import Question
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import literal, tip
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.labels import FittedLabel, label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.text.tables import rows_touched

_MOST_LISTED = 25
_WIDTH_LINES = 21


class QuestionRow(QWidget):
    """A question, the rows that it is about, and its answer."""

    def __init__(self, question: Question, answer: Callable[[object], None]) -> None:
        super().__init__()
        self.question = question
        self.text, self.rows = label(question.text, "strong", wrap=True), FittedLabel()
        self.box = PickBox({choice: choice for choice in question.choices})
        self.box.setAccessibleName(question.text)
        self.box.setPlaceholderText("Choose…")
        self.box.edited.connect(answer)
        self.likely = button(
            literal(f"Likely: {question.likely}", 22), partial(answer, question.likely)
        )
        set_tooltip(self.likely, tip(f"The likely answer is {question.likely}."))
        self.box.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        # It keeps its room once it is hidden, so that the next question stays under the pointer.
        policy = self.likely.sizePolicy()
        policy.setRetainSizeWhenHidden(bool(question.likely))
        self.likely.setSizePolicy(policy)
        self.setLayout(column(self.text, self.rows, row((self.box, 1), self.likely), spacing=2))

    def show_plan(self, plan: Plan) -> None:
        answer = self.question.answer_in(plan.answers)
        if answer and self.likely.hasFocus():
            self.box.setFocus()
        self.box.show_value(answer)
        self.likely.setVisible(answer is None and bool(self.question.likely))
        self.rows.setText(rows_touched(plan, plan.questions[self.question]))


class Questions(TintedBox):
    answered = Signal(dict)
    """Some answers, by their questions' keys."""
    pointed_at = Signal(object)
    """The question that the pointer or the focus has come to."""

    def __init__(self) -> None:
        super().__init__(Tone.WARN)
        self.rows: dict[Question, QuestionRow] = {}
        self._go_on = False
        """Whether the next plan is to bring its first open question into view."""
        self._open: list[Question] = []
        self.setFixedWidth(self.fontMetrics().height() * _WIDTH_LINES)
        self.title = label(role="strong")
        self.all_likely = button("&Use the likely answers", self._answer_as_is_likely)
        self._list = column(None, spacing=12, margins=(0, 0, 6, 0))
        self._scroll = Scrolling(holder(self._list))
        self.setLayout(column(self.title, self.all_likely, (self._scroll, 1), margins=10))

    def show_plan(self, plan: Plan) -> None:
        """List a plan's questions. An answered one stays in place, so that it can be changed."""
        self._open = plan.open_questions
        listed = [each for each in self.rows if each in plan.questions]
        new = [each for each in plan.questions if each not in self.rows]
        if len(listed) + len(new) > _MOST_LISTED:
            listed, new = (
                [q for q in some if q.answer_in(plan.answers) is None] for some in (listed, new)
            )
        for question in self.rows.keys() - listed:
            gone = self.rows.pop(question)
            gone.hide()
            gone.deleteLater()
        for question in new[: _MOST_LISTED - len(listed)]:
            self._add(question)
        for each in self.rows.values():
            each.show_plan(plan)
        self.set_tone(Tone.WARN if self._open else Tone.PLAIN)
        self.title.setText(
            f"{counted(len(self._open), 'question')} to answer" if self._open else "All answered"
        )
        self.all_likely.setEnabled(bool(self._likely()))
        self.setVisible(bool(self.rows))
        if self._go_on:
            self._go_on = False
            QTimer.singleShot(0, self, self.go_to_the_first_open)  # Once a new one has its place.

    def go_to_the_first_open(self) -> bool:
        """Focus the first unanswered question, and return whether there is one."""
        if first := next((self.rows[each] for each in self._open if each in self.rows), None):
            (first.likely if first.question.likely else first.box).setFocus()
            self._scroll.ensureWidgetVisible(first)
            self.pointed_at.emit(first.question)
        return first is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            asked = watched if isinstance(watched, QuestionRow) else watched.parent()
            if isinstance(asked, QuestionRow):
                self.pointed_at.emit(asked.question)
        return False

    def _add(self, question: Question) -> None:
        def answer(choice: object) -> None:
            self.answered.emit({question.key: choice})

        added = self.rows[question] = QuestionRow(question, answer)
        self._list.insertWidget(self._list.count() - 1, added)
        for part in (added, added.likely, added.box):
            part.installEventFilter(self)

    def _likely(self) -> dict[str, str]:
        """Return the likely answers, by key, for only the open questions that are listed."""
        return {each.key: each.likely for each in self._open if each.likely and each in self.rows}

    def _answer_as_is_likely(self) -> None:
        self._go_on = True
        self.answered.emit(self._likely())
