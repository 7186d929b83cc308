"""The tailor's brief, and the search that follows it off the window's thread."""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from armorgui.analysis.by_range import without_armor
from armorgui.analysis.tailor.brief import Advice, Brief, Threat
from armorgui.analysis.tailor.caveats import caveats
from armorgui.analysis.tailor.search import suggest
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR, Location
from armorgui.core.values.fields import field_specs
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted, some_of
from armorgui.gui.actions import character
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.dress.tabs.tailor.pieces import PiecesDialog
from armorgui.gui.dress.tabs.tailor.results import Results
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import run_dialog
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import PAGE_MARGINS, captioned, column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import figure_box, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.look.colors import Tone
from armorgui.gui.widgets.text import label, tip

_Findings = tuple[Advice, list[list[str]]]


def _work_out(loadout: Loadout, brief: Brief, units: Units) -> _Findings:
    try:
        advice = suggest(loadout, brief, units)
    except InputError as error:
        advice = Advice((), (), str(error))
    return advice, [caveats(each, brief, units) for each in (*advice.best, *advice.bargains)]


class TailorPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job = self.new_job()
        specs = field_specs(Limits)
        self.boxes = {name: figure_box(spec, ExplainedBy.PANEL) for name, spec in specs.items()}
        self._parts = {}
        for name, box in self.boxes.items():
            box.setPlaceholderText("any")
            box.edited.connect(partial(character.set_limit, workspace, name))
            box.fault_changed.connect(self.refresh)
            self._parts[name] = captioned(specs[name].title, box)
        self.pieces_button = button("", self._choose_pieces)
        self._against = label(role="detail", wrap=True)
        self.status = Banner()
        self.progress = QProgressBar()
        self.progress.setAccessibleName("The tailor's progress")
        self.progress.setTextVisible(False)
        self.results = Results(workspace)
        self.setLayout(
            column(
                row((self._against, 1), QuestionBar(workspace, ("strength", "attack_bonus"))),
                Flow(*self._parts.values(), captioned("Keep or leave out", self.pieces_button)),
                self.status,
                self.progress,
                (self.results, 1000),
                None,
                margins=PAGE_MARGINS,
            )
        )
        self._job.waiting.connect(self._wait)
        self._job.progressed.connect(lambda done: self.progress.setValue(round(done * 100)))

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        self._parts["max_dex_penalty"].setVisible(
            "dexterity_penalty" in loadout.rules.figures(loadout)
        )
        for name, box in self.boxes.items():
            show_value(box, getattr(loadout.character.tailor, name), workspace.units)
        brief, fault = self._brief(), first_fault(self.boxes.values())
        names = [loadout.weapon(threat.weapon).name for threat in brief.threats]
        advice = "" if loadout.threats else " Tick more in Threats."
        self._against.setText(f"The least damage to the chest from {some_of(names, 4)}.{advice}")
        self._against.setToolTip(
            tip("A weapon with a range counts half up close, half at one increment.")
        )
        chosen = len(brief.keep) + len(brief.leave_out)
        self.pieces_button.setText(f"{counted(chosen, 'piece')}…" if chosen else "Choose…")
        # Wearing a suggestion changes only the armor, which the search does not start from.
        if self.unchanged(without_armor(loadout), loadout.offered, brief, workspace.units, fault):
            self.results.mark_the_worn()
        elif fault:
            self._stop(Tone.BAD, fault)
            self.status.offer("", None)
        else:
            self._search()

    def _brief(self) -> Brief:
        loadout, attack = self.workspace.loadout, self.workspace.attack
        wishes = loadout.character.tailor
        armor = {id_ for id_, piece in loadout.offered.pieces.items() if piece.slot in ARMOR}
        # The tailor judges only the chest, and would see no use in the helmet that is worn.
        elsewhere = (w.piece.id for w in loadout.outfit if Location.TORSO not in w.piece.covers)
        keep = dict.fromkeys([*(i for i in elsewhere if i not in wishes.leave_out), *wishes.keep])
        return Brief(
            threats=tuple(Threat(id_) for id_ in loadout.threats or [attack.weapon]),
            limits=wishes,
            keep=tuple(id_ for id_ in keep if id_ in armor),
            leave_out=frozenset(armor.intersection(wishes.leave_out).difference(keep)),
            attack_bonus=attack.attack_bonus,
            strength=attack.strength,
        )

    def _search(self) -> None:
        workspace = self.workspace
        self._job.start(
            partial(_work_out, workspace.loadout, self._brief(), workspace.units), self._show
        )

    def _choose_pieces(self) -> None:
        run_dialog(PiecesDialog(self, self.workspace))

    def _wait(self) -> None:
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

    def _show(self, findings: _Findings) -> None:
        advice = findings[0]
        self.progress.hide()
        self.status.say(Tone.WARN, advice.binding)
        self.status.offer("", None)
        self.results.setVisible(bool(advice.best))
        self.results.show_advice(*findings)
