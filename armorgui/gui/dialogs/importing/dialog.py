"""The preview of an import. It changes nothing; the caller applies its `plan`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QStackedWidget, QTabBar, QWidget

from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.readers import Style
from armorgui.core.values.words import capitalized, counted
from armorgui.files.tables.columns import read_as
from armorgui.files.tables.plan import Corrections, Plan, Status
from armorgui.files.tables.questions import Answers, Question
from armorgui.files.tables.source import TableSource
from armorgui.files.tables.vocabulary import Meaning, vocabularies
from armorgui.gui.dialogs.asking import ButtonRole, ask
from armorgui.gui.dialogs.importing.page import TablePage
from armorgui.gui.dialogs.importing.questions import Questions
from armorgui.gui.look.text import literal, tip, window_title, with_keys
from armorgui.gui.state.job import Job
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import column, row, rule
from armorgui.gui.widgets.buttons import action, action_button, button
from armorgui.gui.widgets.labels import heading, label
from armorgui.text import tables as wording
from armorgui.text.tables import Report

_SIZE_LINES = 84, 44
_NOTE_LINES = 3


class ImportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        source: TableSource,
        first: Report,
        planner: Callable[..., Plan],
        rules: Rules,
        style: Style,
        *,
        with_secrets: bool,
    ) -> None:
        """`planner` is `make_plan`, wanting only the tables and the corrections."""
        super().__init__(parent)
        self.plan, self._source, self._planner, self._style = first.plan, source, planner, style
        self._rules, self._tables = rules, list(source.tables)
        self._corrections = Corrections()
        """The user's corrections: replaced, never mutated, since a job may be reading them."""
        self._lit: Question | None = None
        self.questions = Questions()
        self.questions.answered.connect(self._answer)
        self.questions.pointed_at.connect(self._light)
        self._job = Job(self)
        self.verdict = label(role="verdict", wrap=True)
        self.next_fault = action(self, "&Next problem", self._go_to_next_fault, "F8")
        self.addAction(self.next_fault)
        self._next_button = action_button(self.next_fault)
        set_tooltip(self._next_button, with_keys("Go to the next bad cell or open question", "F8"))
        self.tabs, self._stack = QTabBar(), QStackedWidget()
        self.pages = [self._add_page(place) for place in range(len(source.tables))]
        self.tabs.setAccessibleName("Tables")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self.tabs.currentChanged.connect(self._stack.setCurrentIndex)
        lines = min(max(2, len(first.assumed), len(first.ignored)), _NOTE_LINES)
        self.assumed, self.ignored = self._notes("Assumed", lines), self._notes("Ignored", lines)
        self.shelve = QCheckBox("Also put them in my &library")
        set_tooltip(
            self.shelve,
            tip("Your library offers them in every other file too. Undo leaves the library alone."),
        )
        self.secret = QCheckBox("Keep them &secret from the players")
        self.import_button = button("", self.accept, primary=True)
        notes = (
            (column(heading(box.accessibleName()), box, spacing=2), share)
            for box, share in ((self.assumed, 3), (self.ignored, 2))
        )
        self.setLayout(
            column(
                row((self.verdict, 1), self._next_button),
                (row(self.questions, (column(self.tabs, (self._stack, 1)), 1), spacing=14), 1),
                rule(),
                row(*notes, spacing=14),
                row(
                    self.secret,
                    self.shelve,
                    None,
                    button("Cancel", self.reject),
                    self.import_button,
                ),
                spacing=10,
                margins=14,
            )
        )
        self.secret.setVisible(with_secrets)
        self.tabs.setVisible(len(self.pages) > 1)
        self.setWindowTitle(window_title(f"Import {title}"))
        size = QSize(*_SIZE_LINES) * self.fontMetrics().height()
        self.resize(size.boundedTo(parent.window().size() - QSize(30, 40)))
        for tick in (self.shelve, self.secret):
            tick.toggled.connect(self._show_verdict)
        self._show(first)
        self.page.view.setFocus()
        if not self.questions.go_to_the_first_open():
            self._go_to_next_fault(or_this_one=True)

    @property
    def page(self) -> TablePage:
        return self.pages[self.tabs.currentIndex()]

    def accept(self) -> None:
        if self.import_button.isEnabled():
            super().accept()

    def done(self, result: int) -> None:
        self._job.cancel()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        answers = {"Discard": ButtonRole.DestructiveRole}
        question, detail = "Discard your corrections?", "Nothing has been imported."
        is_corrected = self._corrections != Corrections() or self._tables != [*self._source.tables]
        if is_corrected and not ask(self, question, detail, answers, cancel="Keep editing"):
            event.ignore()
        else:
            super().closeEvent(event)

    def _add_page(self, place: int) -> TablePage:
        planned = self.plan.tables[place]
        page, table = TablePage(planned, self._rules.catalog.gear, self._style), planned.table
        page.model.cells_edited.connect(partial(self._edit_cells, place))
        page.left_out.connect(partial(self._leave_out, place))
        page.kind.picked.connect(partial(self._set_kind, place))
        page.meanings.picked.connect(partial(self._set_meaning, place))
        self._stack.addWidget(page)
        name = table.sheet or f"{table.words.noun.capitalize()}s"
        if sum((t.sheet, t.words) == (table.sheet, table.words) for t in self._tables) > 1:
            name += f" from row {table.rows[0].number}"
        self.tabs.addTab(f"{literal(name, 36)} ({len(table.rows):,})")
        return page

    def _notes(self, name: str, lines: int) -> QPlainTextEdit:
        box = QPlainTextEdit()
        box.setReadOnly(True)
        box.setTabChangesFocus(True)
        box.setObjectName("notes")
        box.setAccessibleName(name)
        box.document().setDocumentMargin(0)
        box.ensurePolished()
        box.setFixedHeight(box.fontMetrics().lineSpacing() * lines + 5)
        return box

    def _edit_cells(self, place: int, cells: Sequence[tuple[int, str]], text: str) -> None:
        edits = dict(self._corrections.cell_edits)
        for number, field in cells:
            edits[place, number] = {**edits.get((place, number), {}), field: text}
        self._correct(replace(self._corrections, cell_edits=edits))

    def _leave_out(self, place: int, numbers: Sequence[int], out: bool) -> None:
        rows, were = {(place, number) for number in numbers}, frozenset(self._corrections.left_out)
        self._correct(replace(self._corrections, left_out=were | rows if out else were - rows))

    def _answer(self, answers: Answers) -> None:
        self._correct(replace(self._corrections, answers={**self._corrections.answers, **answers}))

    def _correct(self, corrections: Corrections) -> None:
        self._corrections = corrections
        self._plan_again()

    def _set_meaning(self, place: int, column: int, meaning: Meaning | None) -> None:
        table = self._tables[place].answered(self._corrections.answers)
        self._tables[place] = table.with_meaning(column, meaning)
        self._plan_again()

    def _set_kind(self, place: int, choice: int) -> None:
        """Read the table again, as weapons or as pieces."""
        words = vocabularies(self._rules)[choice]
        if words is not self._tables[place].words:
            self._tables[place] = read_as(self._tables[place], words, {})
            self._plan_again()

    def _light(self, question: Question | None) -> None:
        if question != self._lit:
            self._lit = question
            places = (
                [place for place, _ in self.plan.questions.get(question, ())] if question else []
            )
            if places and self.tabs.currentIndex() not in places:
                self.tabs.setCurrentIndex(places[0])
            for page in self.pages:
                page.light(question)

    def _plan_again(self) -> None:
        work = partial(self._planner, tuple(self._tables), corrections=self._corrections)
        worded = partial(wording.report, self._source, self._style)
        self._job.start(lambda: worded(work()), self._show)
        self._show_verdict()

    def _show(self, report: Report) -> None:
        self.plan = plan = report.plan
        for page, planned in zip(self.pages, plan.tables, strict=True):
            page.show_plan(planned)
        self.questions.show_plan(plan)
        if self._lit not in (still_open := plan.open_questions):
            self._light(next(iter(still_open), None))
        for box, lines in ((self.assumed, report.assumed), (self.ignored, report.ignored)):
            box.setPlainText("\n".join(lines) or "Nothing")
        self._show_verdict()

    def _show_verdict(self) -> None:
        plan, refused = self.plan, self.plan.count(Status.REFUSED)
        going = plan.count(Status.ADDED) + plan.count(Status.UPDATED)
        if self.shelve.isChecked() or self.secret.isChecked():
            going += plan.count(Status.UNCHANGED)
        tally = wording.tally(
            plan, refused="to answer or fix" if plan.open_questions else "to fix or skip"
        )
        verdict = f"{capitalized(wording.how_many(plan, *Status))}: {tally}"
        self.verdict.setText("Reading the table again…" if self._job.running else verdict)
        announce_change(self.verdict, self.verdict.text())
        self.next_fault.setEnabled(refused > 0)
        self.import_button.setDefault(not refused)  # Enter must not skip rows unawares.
        words = (
            f"Import {going:,}, skip {refused:,}" if refused else f"Import {counted(going, 'row')}"
        )
        self.import_button.setText(words if going else "Nothing to import")
        self.import_button.setEnabled(going > 0 and not self._job.running)

    def _go_to_next_fault(self, *, or_this_one: bool = False) -> None:
        """Go to the next bad cell or, once there is none, to the first open question."""
        current = self.page.view.currentIndex()
        here = self.tabs.currentIndex(), current.row(), current.column() - or_this_one
        faults = sorted(
            (tab, place, page.model.column_of(field), field)
            for tab, page in enumerate(self.pages)
            for place, planned in enumerate(page.model.planned.rows)
            for field in planned.faults
            if not wording.open_question(planned, field)
        )
        if faults:
            tab, place, _, field = next((each for each in faults if each[:3] > here), faults[0])
            self.tabs.setCurrentIndex(tab)
            self.page.go_to(place, field)
            self.page.view.setFocus()
        else:
            self.questions.go_to_the_first_open()
