"""The Tailor tab, which runs the search off the window's thread."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from armorgui.analysis.by_range import without_armor
from armorgui.analysis.tailor.advice import MOST_OUTFITS, Advice, Suggestion, suggest
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.analysis.tailor.recommendation import recommend
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.values.units import Units
from armorgui.gui.dress.tabs.tailor.ranking import ranking_lines
from armorgui.gui.dress.tabs.tailor.results import Results
from armorgui.gui.dress.tabs.tailor.wishes import WishesForm
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.models.table import TableRow
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column
from armorgui.gui.widgets.forms.editors import first_fault
from armorgui.text.advice import assumptions
from armorgui.text.cards import CardText, card_texts, footnote

_PATIENCE_MS = 700


class Findings(NamedTuple):
    advice: Advice
    assumptions: str
    ranking: list[TableRow[Suggestion]]


def _work_out(loadout: Loadout, constraints: Constraints, units: Units) -> Findings:
    try:
        advice = suggest(loadout, constraints, units)
    except InputError as error:
        return Findings(Advice(binding=str(error)), "", [])
    small_print = assumptions(loadout, constraints.attackers, advice, units)
    return Findings(advice, small_print, ranking_lines(advice.ranking, units))


def _cards(
    advice: Advice, loadout: Loadout, constraints: Constraints, units: Units
) -> list[CardText]:
    return card_texts(recommend(advice, loadout, constraints), advice, loadout, constraints, units)


class TailorPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job, self._cards_job = self.new_job(), self.new_job()
        self._advice = Advice()
        """The last search's answer. It is empty while there is none for the present constraints."""
        self.form = WishesForm(workspace)
        for box in self.form.boxes.values():
            box.fault_changed.connect(self.refresh)
        self.form.side.picked.connect(self.refresh)
        self.status = Banner()
        self.progress = QProgressBar()
        self.progress.setAccessibleName("The tailor's progress")
        self.progress.setTextVisible(False)
        self.results = Results(workspace)
        self.setLayout(
            column(
                self.form,
                self.status,
                self.progress,
                (self.results, 1000),
                None,
                spacing=6,
                margins=PAGE_MARGINS,
            )
        )
        self.results.hide()
        # Most searches take a blink, and a progress bar would only flicker as a limit is typed.
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.timeout.connect(self._show_progress)
        self._job.waiting.connect(self._wait)
        self._cards_job.waiting.connect(lambda: self.results.setEnabled(False))
        self._job.progressed.connect(lambda done: self.progress.setValue(round(done * 100)))

    def refresh(self) -> None:
        loadout, units = self.workspace.loadout, self.workspace.units
        constraints = self._constraints()
        self.form.show_constraints(constraints)
        fault = first_fault(self.form.boxes.values())
        # The search does not start from the worn armor, so a change of that only rewords the cards.
        if self.unchanged(
            without_armor(loadout), loadout.offered, loadout.not_for_sale, constraints, units, fault
        ):
            self._weigh()
            return
        self._advice = Advice()
        self._cards_job.cancel()
        if fault:
            self._stop(Tone.BAD, fault)
            self.status.offer("", None)
        else:
            self._search()

    def _constraints(self) -> Constraints:
        return Constraints.of(self.workspace.loadout, MOST_OUTFITS, self.form.opponents())

    def _search(self) -> None:
        loadout, constraints = self.workspace.loadout, self._constraints()
        self._job.start(partial(_work_out, loadout, constraints, self.workspace.units), self._show)

    def _weigh(self) -> None:
        if self._advice.ranking:
            loadout, units = self.workspace.loadout, self.workspace.units
            work = partial(_cards, self._advice, loadout, self._constraints(), units)
            self._cards_job.start(work, self._show_cards)

    def _wait(self) -> None:
        self.results.setEnabled(False)
        if self.results.isHidden():
            self._show_progress()
        else:
            self._patience.start(_PATIENCE_MS)

    def _show_progress(self) -> None:
        if not self._job.running:
            return
        self.results.hide()
        self.status.say(Tone.PLAIN, "The tailor is trying outfits…")
        self.status.offer("Cancel", self._cancel)
        self.progress.setValue(0)
        self.progress.show()

    def _cancel(self) -> None:
        self._stop(Tone.PLAIN, "The search was cancelled.")
        self.status.offer("Search again", self._search)

    def _stop(self, tone: Tone, why: str) -> None:
        self._job.cancel()
        self.progress.hide()
        self.results.hide()
        self.status.say(tone, why)

    def _show(self, findings: Findings) -> None:
        self.progress.hide()
        self.status.say(Tone.WARN, findings.advice.binding)
        self.status.offer("", None)
        self._advice = findings.advice
        self.results.assumptions.setText(findings.assumptions)
        self.results.ranking.show_lines(findings.ranking)
        set_tooltip(self.results.footnote, tip(findings.assumptions))
        if not findings.advice.ranking:
            self.results.hide()
        self._weigh()

    def _show_cards(self, texts: list[CardText]) -> None:
        attackers = self._constraints().attackers
        self.results.footnote.setText(footnote(self._advice, self.workspace.loadout, attackers))
        self.results.show_cards(texts)
        self.results.setEnabled(True)
        self.results.show()
        announce_change(self, " ".join(text.title for text in texts))
