"""The next attack: its sentence, its target's figure, its odds, its rolls, and what it would do."""

from functools import partial
from typing import NamedTuple, Unpack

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
from armorgui.core.attack import Attack, AttackChanges
from armorgui.core.dice.damage import DAMAGE
from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError
from armorgui.core.gear.body import Place
from armorgui.gui.actions import fight
from armorgui.gui.attack.result import HitResult
from armorgui.gui.fight.attack_odds import AttackOdds
from armorgui.gui.fight.dice_lines import DiceLines
from armorgui.gui.fight.sentence import Sentence
from armorgui.gui.fight.target_figure import TargetFigure
from armorgui.gui.look.text import tip, with_keys
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import column, row, rule
from armorgui.gui.widgets.buttons import action, button, menu_button
from armorgui.gui.widgets.forms.figures import FigureBox
from armorgui.sheets.macros.rollers import Roller
from armorgui.text.attack import surplus_offer

_REFUSED = "Nothing can be rolled until that is put right."
_TALLEST_RESULT_LINES = 17
_OR_A_SLIP = "If it was a slip, correct the total."
_HINT = "Type each roll, then Enter. In an empty box Enter rolls the rest, and once more applies."


class _Landed(NamedTuple):
    """Where an attack that was aimed anywhere has landed."""

    place: Place
    rolled: bool
    """False if the roll was overruled."""


class AttackPanel(Panel):
    finished = Signal()
    """An attack was applied or given up, so the keys can go back to choosing the next."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._resolution: Resolution | None = None
        """None while the attack is refused."""
        self._landed: _Landed | None = None
        self._applied: tuple[object, Place] | None = None
        """Where the last hit landed, with the state of things for which that is marked."""
        self.sentence = Sentence(workspace, self._change)
        self.figure = TargetFigure(workspace)
        self.odds = AttackOdds(workspace, self.new_job())
        self.macros = QMenu(self)
        for roller in Roller:
            copy = partial(self._copy_macro, roller)
            self.macros.addAction(action(self.macros, f"Copy for {roller.label}", copy))
        self._copy = menu_button("Copy roll", self.macros)
        set_tooltip(self._copy, tip("This hit's damage as a macro for an online dice roller."))
        self._copy.setProperty("look", "link")
        self.dice = DiceLines(self._copy)
        self.totals = self.dice.totals
        self.apply_button = button("Apply", self.apply, primary=True)
        set_tooltip(self.apply_button, with_keys("Take off the damage, and log it", "Ctrl+Return"))
        self.allow_button = button("Count it", self._allow_surplus)
        self.allow_button.setAccessibleName("Count the rest as extra damage")
        self.result = HitResult(self.allow_button, self.apply_button)
        result = column(rule(), (self.result, 1), spacing=3)
        right = column(self.sentence.details, self.odds, self.dice, (result, 1), spacing=6)
        right.addStretch(0)
        self._below = row((self.figure, 1), (right, 3), spacing=10)
        self.setLayout(column(self.sentence, (self._below, 1), spacing=6))
        self.sentence.form.fault_changed.connect(self.refresh)
        for editor in self.sentence.form.editors.values():
            if isinstance(editor, FigureBox):
                editor.returnPressed.connect(self._start_rolling)
        self.figure.aimed.connect(self._aim)
        self.dice.changed.connect(self._resolve)
        self.dice.roll_wanted.connect(self.roll)
        self.totals.entered.connect(self._entered)

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        attacker, attack = next_attack.attacker(workspace), next_attack.attack(workspace)
        if not self.unchanged(
            workspace.who, attacker and attacker.key, attack.weapon, loadout.rules
        ):
            self._clear()
        # With no log below it the panel is tall, which the figure can use and the steps cannot.
        self._below.setStretch(1, 2 if len(workspace.campaign.members) == 1 else 3)
        self.result.setMaximumHeight(self.fontMetrics().height() * _TALLEST_RESULT_LINES)
        if not attack.anywhere:
            self._landed = None
        attack = self._attack()
        self.sentence.show_attack(attack, rolled=attack.anywhere and self._landed is not None)
        refusal = self._refusal()
        if self.sentence.form.fault:
            self.odds.refuse(refusal)
        elif self._wrong_target():
            self.odds.refuse("Choose another target.", refusal)
        elif not loadout.legal:
            self.odds.refuse("This outfit cannot be worn.", loadout.problems[0].message)
        else:  # The odds are those before any die is rolled, the place's among them.
            asked = next_attack.attack(workspace) if attack.anywhere else attack
            self.odds.work_out(attacker, asked, refusal)
        if not refusal:
            self.dice.set_die(loadout.attack_roll(attack).die)
            self.totals.set_dice(every_roll(loadout, attack))
        self._resolve()

    def roll(self) -> None:
        """Roll whatever is not typed, or everything again if nothing is left to roll."""
        if self._resolution is None:
            return
        again = not self._resolution.missing
        typed, surplus = ({}, 0) if again else (self.totals.typed, self.totals.surplus)
        if self._attack().anywhere and (again or not self._landed):
            self._roll_the_place()
        loadout, declared = self.workspace.loadout, self.dice.declared_result
        totals = dict(roll_the_rest(loadout, self._attack(), typed, self.totals.rng, declared))
        if DAMAGE in totals:
            totals[DAMAGE] += surplus
        self.totals.show_totals(totals)
        self._resolve()

    def apply(self) -> None:
        if self._resolution is None:
            return
        if self._resolution.missing:
            self.totals.start_typing()
            return
        workspace, resolution, typing = self.workspace, self._resolution, self.totals.has_focus()
        attacker, attack = next_attack.attacker(workspace), self._rolled_attack()
        if typing or self.apply_button.hasFocus():
            self.finished.emit()  # Before these hide, or Qt would pass the focus on at random.
        self._clear()
        fight.apply_attack(workspace, attack, resolution, attacker)
        next_attack.finish(workspace)
        self._applied = (self._state(), attack.place) if resolution.hit else None
        self._show_figure()
        if self.totals.has_focus():
            self.totals.start_typing()

    def go_on(self) -> None:
        """Do what Enter does: take up an offer, roll what is missing, or else apply the attack."""
        if self._surplus_offer():
            self._allow_surplus()
        elif self.totals.fault:
            self.totals.start_typing()
        elif self._resolution and self._resolution.missing:
            self.roll()
        else:
            self.apply()

    def type_roll(self, key: QKeyEvent) -> None:
        """Send a digit to the first box that wants one. With none, begin the attack again."""
        if self._resolution and not self._resolution.missing:
            self._clear()
            self.refresh()
        if self._resolution and (box := self.totals.start_typing()):
            QCoreApplication.sendEvent(box, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.finished.emit()
            self._clear()
            self.refresh()
        else:
            super().keyPressEvent(event)

    def _attack(self) -> Attack:
        """Return the next attack, at the place where it has landed if that was left to chance."""
        attack = next_attack.attack(self.workspace)
        if self._landed is None:
            return attack
        return attack.at(self._landed.place).model_copy(update={"anywhere": self._landed.rolled})

    def _rolled_attack(self) -> Attack:
        """Return `_attack`, with any surplus in its damage total as extra damage."""
        attack, surplus = self._attack(), self.totals.surplus
        if not (surplus and self._takes_surplus()):
            return attack
        extra = Dice(bonus=surplus + (attack.extra_damage.bonus if attack.extra_damage else 0))
        return attack.model_copy(update={"extra_damage": extra})

    def _change(self, **changes: Unpack[AttackChanges]) -> None:
        """Change the attack. A place chosen over a rolled one holds for this attack only."""
        if self._landed and "anywhere" in changes:
            place = changes["location"], changes["facing"]
            self._landed = None if changes["anywhere"] else _Landed(place, rolled=False)
        else:
            next_attack.change(self.workspace, **changes)
        if "anywhere" in changes:  # Even if the place is the one that it was.
            self._applied = None
            self.refresh()

    def _aim(self, place: Place) -> None:
        self._change(anywhere=False, location=place[0], facing=place[1])

    def _roll_the_place(self) -> None:
        spread = self.workspace.loadout.house_rules.hit_spread
        self._landed = _Landed(spread.roll(self.totals.rng), rolled=True)
        self.refresh()

    def _clear(self) -> None:
        self.dice.clear()
        self._landed = None

    def _start_rolling(self) -> None:
        if self._resolution:
            self.totals.start_typing()

    def _takes_surplus(self) -> bool:
        """Whether the rules have extra damage, and it has no dice and so no box of its own."""
        loadout, attack = self.workspace.loadout, self._attack()
        offered = "extra_damage" in loadout.rules.attack_options(loadout.weapon(attack.weapon))
        return offered and not (attack.extra_damage and attack.extra_damage.groups)

    def _surplus_offer(self) -> tuple[str, str] | None:
        too_much = self._resolution and self._takes_surplus() and self.totals.too_much
        return surplus_offer(*too_much) if too_much else None

    def _allow_surplus(self) -> None:
        self.totals.box(DAMAGE).setFocus()
        self.totals.allow_surplus()
        self._resolve()

    def _entered(self, name: str) -> None:
        if self._resolution and self._resolution.missing and name in self._resolution.totals:
            self.totals.start_typing()
        else:
            self.go_on()

    def _wrong_target(self) -> str:
        workspace, target = self.workspace, self.workspace.member
        if next_attack.attacker(workspace) is target:
            return f"{target.title} is the one attacking."
        if target.away and len(workspace.campaign.members) > 1:
            return f"{target.title} is not in this fight."
        return ""

    def _refusal(self) -> str:
        workspace = self.workspace
        if fault := self.sentence.form.fault or self._wrong_target():
            return fault
        try:
            check_attack(workspace.loadout, next_attack.attack(workspace), workspace.units)
        except InputError as error:
            return str(error)
        return ""

    def _resolve(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        if self.totals.surplus and not self._takes_surplus():
            self.totals.allow_surplus(False)
        attack, resolution = self._rolled_attack(), None
        if not self._refusal():
            resolution = resolve_attack(
                loadout, attack, self.totals.typed, self.dice.declared_result, workspace.units
            )
            begun = resolution.totals or self.dice.declared_result or not resolution.missing
            if attack.anywhere and not self._landed and begun and resolution.lands:
                self._roll_the_place()
                return
            if attack.anywhere and self._landed and resolution.landing is Landing.MISS:
                self._landed = None
                self.refresh()
                return
            self.dice.show_resolution(resolution)
        self._resolution = resolution
        self._show_figure()
        self._show_result(attack)

    def _state(self) -> object:
        workspace = self.workspace
        return workspace.who, workspace.campaign.log, next_attack.attack(workspace)

    def _show_figure(self) -> None:
        """Mark a hit once it is known to land, and after it is applied until the next begins."""
        attack, resolution = self._attack(), self._resolution
        begun = resolution and (resolution.totals or self.dice.declared_result)
        if begun or (self._applied and self._applied[0] != self._state()):
            self._applied = None
        if self._applied:
            self.figure.show_hit(self._applied[1])
        elif resolution and resolution.lands and (begun or self._landed):
            self.figure.show_hit(attack.place)
        else:
            self.figure.show_aim(attack.place, anywhere=attack.anywhere)

    def _show_result(self, attack: Attack) -> None:
        loadout, resolution, offer = self.workspace.loadout, self._resolution, self._surplus_offer()
        self.allow_button.setVisible(offer is not None)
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
        elif offer:
            result.show_no_hit(offer[0], "warn", aftermath=_OR_A_SLIP, placeholder=offer[1])
        elif self.totals.fault:
            result.show_no_hit(self.totals.fault, "bad")
        else:
            waiting = f"Waiting for the {resolution.missing[0].name} roll."
            result.show_no_hit(waiting, "muted", placeholder=_HINT)
        said = " ".join(offer) if offer else result.verdict.text()
        if attack.anywhere and self._landed:
            said = f"It lands on the {attack.location}. {said}"
        announce_change(result.verdict, said if self._has_result() else "")

    def _has_result(self) -> bool:
        return self._resolution is not None and (
            not self._resolution.missing or bool(self.totals.fault)
        )

    def _copy_macro(self, roller: Roller) -> None:
        critical = self._resolution is not None and self._resolution.landing is Landing.CRITICAL
        attack = self._attack().but(critical=critical)
        fight.copy_macro(self.workspace, roller, attack)
