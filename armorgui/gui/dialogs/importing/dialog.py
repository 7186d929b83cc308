"""The preview of an import. It changes nothing; whoever runs it takes its `plan`."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QStackedWidget, QTabBar, QWidget

from armorgui.core.values.readers import Style
from armorgui.core.values.words import capitalized, counted
from armorgui.files.tables.plan import Plan, Status
from armorgui.files.tables.source import Source
from armorgui.files.tables.vocabulary import Meaning
from armorgui.gui.dialogs.importing.page import TablePage
from armorgui.gui.state.job import Job
from armorgui.gui.widgets.announcing import announce_change
from armorgui.gui.widgets.asking import ButtonRole, ask
from armorgui.gui.widgets.boxes import column, row, rule
from armorgui.gui.widgets.buttons import action, action_button, button
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.look.titles import window_title
from armorgui.gui.widgets.text import literal, set_tooltip, tip, with_keys
from armorgui.text import tables as wording
from armorgui.text.tables import Report

_SIZE_LINES = 78, 41
_NOTE_LINES = 6


class ImportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        source: Source,
        first: Report,
        planner: Callable[..., Plan],
        style: Style,
        *,
        with_secrets: bool,
    ) -> None:
        """`planner` is `make_plan`, wanting only the tables and the corrections."""
        super().__init__(parent)
        self.plan, self._source, self._planner, self._style = first.plan, source, planner, style
        self._tables = list(source.tables)
        self._mends: dict[tuple[int, int], dict[str, str]] = {}
        self._job = Job(self)
        self.verdict = label(role="verdict", wrap=True)
        self.next_fault = action(self, "&Next problem", self._go_to_next_fault, "F8")
        self.addAction(self.next_fault)
        self._next_button = action_button(self.next_fault)
        set_tooltip(self._next_button, with_keys("Go to the next bad cell", "F8"))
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
                self.tabs,
                (self._stack, 1),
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
        self._go_to_next_fault(or_this_one=True)
        self.page.view.setFocus()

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
        if self._mends and not ask(self, question, detail, answers, cancel="Keep editing"):
            event.ignore()
        else:
            super().closeEvent(event)

    def _add_page(self, place: int) -> TablePage:
        planned = self.plan.tables[place]
        page, table = TablePage(planned, self._style), planned.table
        page.mended.connect(partial(self._mend, place))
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

    def _mend(self, place: int, numbers: Sequence[int], field: str, text: str) -> None:
        typed = {(place, n): self._mends.get((place, n), {}) | {field: text} for n in numbers}
        self._mends = self._mends | typed  # A new one, since a job may be reading the old.
        self._plan_again()

    def _set_meaning(self, place: int, column: int, meaning: Meaning | None) -> None:
        self._tables[place] = self._tables[place].with_meaning(column, meaning)
        self._plan_again()

    def _plan_again(self) -> None:
        work = partial(self._planner, tuple(self._tables), mends=self._mends)
        worded = partial(wording.report, self._source, self._style)
        self._job.start(lambda: worded(work()), self._show)
        self._show_verdict()

    def _show(self, report: Report) -> None:
        self.plan = plan = report.plan
        for page, planned in zip(self.pages, plan.tables, strict=True):
            page.show_plan(planned)
        for box, lines in ((self.assumed, report.assumed), (self.ignored, report.ignored)):
            box.setPlainText("\n".join(lines) or "Nothing")
        self._show_verdict()

    def _show_verdict(self) -> None:
        plan, refused = self.plan, self.plan.count(Status.REFUSED)
        going = plan.count(Status.ADDED) + plan.count(Status.UPDATED)
        if self.shelve.isChecked() or self.secret.isChecked():
            going += plan.count(Status.UNCHANGED)
        tally = wording.tally(plan, refused="to fix or skip")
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
        current = self.page.view.currentIndex()
        here = self.tabs.currentIndex(), current.row(), current.column() - or_this_one
        faults = sorted(
            (tab, place, page.model.column_of(field), field)
            for tab, page in enumerate(self.pages)
            for place, planned in enumerate(page.model.planned.rows)
            for field in planned.faults
        )
        if faults:
            tab, place, _, field = next((each for each in faults if each[:3] > here), faults[0])
            self.tabs.setCurrentIndex(tab)
            self.page.go_to(place, field)
            self.page.view.setFocus()
