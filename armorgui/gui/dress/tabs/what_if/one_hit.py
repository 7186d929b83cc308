"""One hit with known rolls: its way through the layers, and applying it to the character."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from armorgui.analysis.shot import walk
from armorgui.core import edits
from armorgui.core.dice.outcome import Outcome
from armorgui.core.errors import InputError
from armorgui.core.values.words import capitalized
from armorgui.gui.dress.tabs.what_if.health import HealthPanel
from armorgui.gui.dress.tabs.what_if.odds_bars import EFFECT_INKS
from armorgui.gui.dress.tabs.what_if.steps_view import StepsView
from armorgui.gui.dress.tabs.what_if.totals import Totals
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import action, button, menu_button
from armorgui.gui.widgets.text import heading, label, restyle, tip, with_keys
from armorgui.sheets.macros.rollers import Roller, macro
from armorgui.text.answer import verdict


class OneHit(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.outcome: Outcome | None = None
        self.totals = Totals(heading("One hit"))
        self.steps = StepsView()
        self.verdict = label(role="verdict", wrap=True)
        self._aftermath = label(role="caption", wrap=True)
        self.apply_button = button("Apply this hit", self.apply, primary=True)
        self.apply_button.setToolTip(
            with_keys("Take it off the character's hit points", "Ctrl+Return")
        )
        self.health = HealthPanel(workspace)
        self.macros = QMenu(self)
        for roller in Roller:
            self.macros.addAction(
                action(self, f"Copy for {roller.label}", partial(self._copy, roller))
            )
        copy = menu_button("Copy roll", self.macros)
        copy.setToolTip(tip("This hit's damage as a macro for an online dice roller."))
        self.setLayout(
            column(
                self.totals,
                (self.steps, 1),
                row((column(self.verdict, self._aftermath, spacing=0), 1), self.apply_button),
                row((self.health, 1), copy),
                spacing=5,
            )
        )
        self.totals.changed.connect(self._walk)

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        if loadout.legal:
            self.totals.ask_for(loadout.rules.defense(loadout, self.workspace.attack).rolls)
            self._walk()
        if not self.unchanged(self.workspace.who):
            self.totals.start_again()

    def unscrolled_height(self, width: int) -> int:
        return self.heightForWidth(width) + self.steps.tight_height - self.steps.sizeHint().height()

    def apply(self) -> None:
        if self.isVisible() and (outcome := self.outcome):
            self.workspace.edit(
                f"Take a hit: {outcome.label}", lambda each: edits.take_hit(each, outcome)
            )
            self.workspace.ask(critical=False)  # That was this hit's luck, not the next one's.
            self.workspace.announced.emit(
                f"{self.workspace.loadout.title}: {outcome.label.lower()}."
            )
            self.totals.start_again()

    def _walk(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        if not loadout.legal:
            return
        try:
            hit = walk(loadout, workspace.attack, self.totals.totals(), workspace.units)
        except InputError as error:
            self.outcome = None
            self._conclude(f"{capitalized(str(error))}.", "bad", "")
        else:
            self.outcome = outcome = hit.outcome
            self.steps.show_steps(hit.steps)
            aftermath = loadout.rules.aftermath(workspace.weapon, outcome)
            self._conclude(
                verdict(outcome, loadout.character), EFFECT_INKS[outcome.effect], aftermath
            )
        self.steps.set_current(self.outcome is not None)
        self.apply_button.setEnabled(self.outcome is not None)

    def _conclude(self, words: str, ink: str, aftermath: str) -> None:
        self.verdict.setText(words)
        restyle(self.verdict, "ink", ink)
        self._aftermath.setText(aftermath)
        self._aftermath.setVisible(bool(aftermath))

    def _copy(self, roller: Roller) -> None:
        workspace = self.workspace
        if text := macro(roller, workspace.loadout, workspace.attack, workspace.units):
            QGuiApplication.clipboard().setText(text)
            workspace.announced.emit(f"Copied for {roller.label}: {text}")
        else:
            workspace.announced.emit(f"{roller.label}'s dice cannot say this rule in one roll.")
