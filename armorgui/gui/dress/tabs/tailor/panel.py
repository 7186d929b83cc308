"""The tailor's constraints, and the search that follows them off the window's thread."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.by_range import without_armor
from armorgui.analysis.endurance import rounded
from armorgui.analysis.tailor.advice import MOST_OUTFITS, Advice, suggest
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.core.campaign.character import TailorWishes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed
from armorgui.core.values.units import Units
from armorgui.gui.actions import character
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.dress.tabs.tailor.pieces import PiecesDialog
from armorgui.gui.dress.tabs.tailor.ranking import ranking_lines
from armorgui.gui.dress.tabs.tailor.results import Findings, Results
from armorgui.gui.dress.tabs.tailor.threats import ThreatList
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, holder, row
from armorgui.gui.widgets.buttons import FoldButton, button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import figure_box, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import label
from armorgui.text.advice import assumptions
from armorgui.text.gear import armor_line
from armorgui.text.lasting import threat_names

_PATIENCE_MS = 700
_CAPTIONS = {
    "attack_bonus": "their attack bonus",
    "strength": "their Strength bonus",
    "max_cost_usd": "Budget",
    "max_weight_lb": "Weight",
    "max_dex_penalty": "Dexterity lost",
}


def _work_out(loadout: Loadout, constraints: Constraints, units: Units) -> Findings:
    try:
        advice = suggest(loadout, constraints, units)
    except InputError as error:
        return Findings(Advice(binding=str(error)), "", [])
    footnote = assumptions(loadout, constraints.attackers, advice, units)
    return Findings(advice, footnote, ranking_lines(advice.ranking, units))


def _current(loadout: Loadout) -> float | None:
    return rounded(lasts_against_threats(loadout)) if loadout.legal else None


class TailorPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job, self._current_job = self.new_job(), self.new_job()
        specs = field_specs(TailorWishes)
        self.boxes = {name: figure_box(specs[name], ExplainedBy.PANEL) for name in _CAPTIONS}
        self._parts = {}
        for name, box in self.boxes.items():
            box.setPlaceholderText("any" if specs[name].optional else "")
            box.edited.connect(partial(character.set_limit, workspace, name))
            box.fault_changed.connect(self.refresh)
            self._parts[name] = holder(row(label(_CAPTIONS[name], "note"), box, spacing=6))
        set_tooltip(
            self.boxes["max_cost_usd"], tip("For the whole outfit, with what you own already.")
        )
        self.against = FoldButton("Threats and their ranges")
        opening = holder(row(label("Against"), (self.against, 1), spacing=6))
        self.pieces_button = button("", self._choose_pieces)
        self.pieces_button.setObjectName("link")
        self.pieces_button.setProperty("look", "quiet")
        set_tooltip(self.pieces_button, tip("Choose pieces for the tailor to keep or leave out."))
        bonus, strength, *limits = self._parts.values()
        self.threats = ThreatList(workspace, strength)
        self.threats.hide()
        self.status = Banner()
        self.progress = QProgressBar()
        self.progress.setAccessibleName("The tailor's progress")
        self.progress.setTextVisible(False)
        self.results = Results(workspace)
        self.setLayout(
            column(
                Flow(opening, bonus, stretchy=opening),
                self.threats,
                Flow(*limits, self.pieces_button),
                self.status,
                self.progress,
                (self.results, 1000),
                None,
                spacing=6,
                margins=PAGE_MARGINS,
            )
        )
        self.against.toggled.connect(self.threats.setVisible)
        # Most searches take a blink, and a progress bar would only flicker as a limit is typed.
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.timeout.connect(self._show_progress)
        self._job.waiting.connect(self._wait)
        self._job.progressed.connect(lambda done: self.progress.setValue(round(done * 100)))
        self._current_job.waiting.connect(lambda: self.results.show_current(None))

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        constraints = Constraints.of(loadout, MOST_OUTFITS)
        self._show_constraints(constraints)
        fault = first_fault(self.boxes.values())
        self._current_job.start(partial(_current, loadout), self.results.show_current)
        # Wearing a suggestion changes only the armor, which the search does not start from.
        if self.unchanged(
            without_armor(loadout), loadout.offered, constraints, workspace.units, fault
        ):
            return
        if fault:
            self._stop(Tone.BAD, fault)
            self.status.offer("", None)
        else:
            self._search()

    def _show_constraints(self, constraints: Constraints) -> None:
        loadout, rules = self.workspace.loadout, self.workspace.loadout.rules
        weapons = (loadout.weapon(threat.weapon) for threat in constraints.attackers.threats)
        used = {"max_cost_usd", "max_weight_lb"}.union(*map(rules.attack_options, weapons))
        if rules.dexterity_penalty(loadout) is not None:
            used.add("max_dex_penalty")
        for name, box in self.boxes.items():
            self._parts[name].setVisible(name in used)
            show_value(box, getattr(loadout.character.tailor, name), self.workspace.units)
        strength = constraints.attackers.strength if "strength" in used else 0
        strong = f"; their Strength {signed(strength)}" if strength else ""
        threats = threat_names(loadout, constraints.attackers, self.workspace.units)
        self.against.show_text(", ".join(threats) + strong)
        self.threats.refresh()
        chosen = len(constraints.keep) + len(
            constraints.leave_out.intersection(loadout.offered.pieces)
        )
        self.pieces_button.setText(f"Pieces{f' ({chosen:,})' if chosen else ''}…")

    def _search(self) -> None:
        loadout = self.workspace.loadout
        constraints = Constraints.of(loadout, MOST_OUTFITS)
        self._job.start(partial(_work_out, loadout, constraints, self.workspace.units), self._show)

    def _choose_pieces(self) -> None:
        run_dialog(PiecesDialog(self, self.workspace))

    def _wait(self) -> None:
        self.results.setEnabled(False)
        if self.results.isHidden() or not self.results.advice.ranking:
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
        self.results.setEnabled(True)
        self.results.setVisible(bool(findings.advice.ranking))
        self.results.show_findings(findings)
        best = "".join(armor_line(each.loadout) for each in findings.advice.ranking[:1])
        announce_change(self, best and f"Lasts longest: {best}")
