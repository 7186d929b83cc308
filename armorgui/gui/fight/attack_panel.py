"""The next attack: its sentence, its odds, its rolls, and what it would do."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from armorgui.analysis.fight.rolls import (
    Landing,
    Resolution,
    check_attack,
    every_roll,
    resolve_attack,
    roll_the_rest,
)
from armorgui.core.errors import InputError
from armorgui.gui.actions import fight
from armorgui.gui.attack.result import HitResult
from armorgui.gui.fight.attack_odds import AttackOdds
from armorgui.gui.fight.dice_lines import DiceLines
from armorgui.gui.fight.sentence import Sentence
from armorgui.gui.look.text import tip, with_keys
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import column, rule
from armorgui.gui.widgets.buttons import action, button, menu_button
from armorgui.sheets.macros.rollers import Roller

_REFUSED = "Nothing can be rolled until that is put right."
_HINT = "Type the rolls from the table, or press Enter to have them rolled. Enter again applies."


class AttackPanel(Panel):
    finished = Signal()
    """An attack was applied or given up, so the keys can go back to choosing the next."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._resolution: Resolution | None = None
        """None while the attack is refused."""
        self.sentence = Sentence(workspace)
        self.odds = AttackOdds(workspace, self.new_job())
        self.dice = DiceLines()
        self.totals = self.dice.totals
        self.macros = QMenu(self)
        for roller in Roller:
            copy = partial(self._copy_macro, roller)
            self.macros.addAction(action(self.macros, f"Copy for {roller.label}", copy))
        self._copy = menu_button("Copy roll", self.macros)
        set_tooltip(self._copy, tip("This hit's damage as a macro for an online dice roller."))
        self.apply_button = button("Apply", self.apply, primary=True)
        set_tooltip(self.apply_button, with_keys("Take off the damage, and log it", "Ctrl+Return"))
        self.result = HitResult(self._copy, self.apply_button)
        result = column(rule(), (self.result, 1), spacing=3)
        self.setLayout(
            column(
                self.sentence,
                self.odds,
                self.dice,
                (result, 1),
                spacing=7,
            )
        )
        self.sentence.form.fault_changed.connect(self.refresh)
        self.dice.changed.connect(self._resolve)
        self.dice.roll_wanted.connect(self.roll)
        self.totals.entered.connect(self._entered)

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        attacker, attack = next_attack.attacker(workspace), next_attack.attack(workspace)
        if not self.unchanged(
            workspace.who, attacker and attacker.key, attack.weapon, loadout.rules
        ):
            self.dice.clear()
        self.sentence.refresh()
        refusal = self._refusal()
        if self.sentence.form.fault:
            self.odds.refuse(refusal)
        elif attacker is workspace.member:
            self.odds.refuse("Choose another target.", refusal)
        elif not loadout.legal:
            self.odds.refuse("This outfit cannot be worn.", loadout.problems[0].message)
        else:
            self.odds.work_out(attacker, attack, refusal)
        if not refusal:
            self.dice.set_die(loadout.rules.attack_roll(loadout, attack).die)
            self.totals.set_dice(every_roll(loadout, attack))
        self._resolve()

    def roll(self) -> None:
        """Roll whatever is not typed, or everything again if nothing is left to roll."""
        if self._resolution is None:
            return
        workspace, typed = self.workspace, self.totals.typed if self._resolution.missing else {}
        attack, rng = next_attack.attack(workspace), self.totals.rng
        self.totals.show_totals(
            roll_the_rest(workspace.loadout, attack, typed, rng, self.dice.declared_result)
        )
        self._resolve()

    def apply(self) -> None:
        if self._resolution is None:
            return
        if self._resolution.missing:
            self.totals.start_typing()
            return
        workspace, resolution, typing = self.workspace, self._resolution, self.totals.has_focus()
        attacker, attack = next_attack.attacker(workspace), next_attack.attack(workspace)
        if typing or self.apply_button.hasFocus():
            self.finished.emit()  # Before these hide, or Qt would pass the focus on at random.
        self.dice.clear()
        fight.apply_attack(workspace, attack, resolution, attacker)
        next_attack.finish(workspace)
        if self.totals.has_focus():
            self.totals.start_typing()

    def go_on(self) -> None:
        """Do what Enter does: roll what is missing, or else apply the attack."""
        if self.totals.fault:
            self.totals.start_typing()
        elif self._resolution and self._resolution.missing:
            self.roll()
        else:
            self.apply()

    def type_roll(self, key: QKeyEvent) -> None:
        """Send a digit to the first box that wants one. With none, begin the attack again."""
        if self._resolution and not self._resolution.missing:
            self.dice.clear()
            self._resolve()
        if self._resolution and (box := self.totals.start_typing()):
            QCoreApplication.sendEvent(box, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.finished.emit()
            self.dice.clear()
            self._resolve()
        else:
            super().keyPressEvent(event)

    def _entered(self, name: str) -> None:
        if self._resolution and self._resolution.missing and name in self._resolution.totals:
            self.totals.start_typing()
        else:
            self.go_on()

    def _refusal(self) -> str:
        workspace = self.workspace
        if self.sentence.form.fault:
            return self.sentence.form.fault
        if next_attack.attacker(workspace) is workspace.member:
            return f"{workspace.member.title} is the one attacking."
        try:
            check_attack(workspace.loadout, next_attack.attack(workspace), workspace.units)
        except InputError as error:
            return str(error)
        return ""

    def _resolve(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        attack, resolution = next_attack.attack(workspace), None
        if not self._refusal():
            resolution = resolve_attack(
                loadout, attack, self.totals.typed, self.dice.declared_result, workspace.units
            )
            self.dice.show_resolution(resolution)
        self._resolution = resolution
        self.dice.setEnabled(resolution is not None)
        self._copy.setEnabled(resolution is not None)
        self.apply_button.setEnabled(resolution is not None and not resolution.missing)
        result = self.result
        if resolution is None:
            result.show_no_hit("", "muted", placeholder=_REFUSED)
        elif resolution.hit:
            result.show_hit(resolution.hit, loadout, loadout.weapon(attack.weapon))
        elif resolution.landing is Landing.MISS:
            logged = "Apply puts it in the log."
            result.show_no_hit(
                "A miss.", "text", aftermath=logged, placeholder="No damage to roll."
            )
        elif self.totals.fault:
            result.show_no_hit(self.totals.fault, "bad")
        else:
            waiting = f"Waiting for the {resolution.missing[0].name} roll."
            result.show_no_hit(waiting, "muted", placeholder=_HINT)
        announce_change(result.verdict, result.verdict.text() if self._has_result() else "")

    def _has_result(self) -> bool:
        return self._resolution is not None and (
            not self._resolution.missing or bool(self.totals.fault)
        )

    def _copy_macro(self, roller: Roller) -> None:
        critical = self._resolution is not None and self._resolution.landing is Landing.CRITICAL
        attack = next_attack.attack(self.workspace).but(critical=critical)
        fight.copy_macro(self.workspace, roller, attack)
