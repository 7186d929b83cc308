"""The Fight view: lays its parts out, and passes the keys between them."""

from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from armorgui.core.ruleset.extras import Soaking
from armorgui.gui.actions import fight
from armorgui.gui.fight.attack_panel import AttackPanel
from armorgui.gui.fight.forms import HurtOrHeal, LetTimePass, SoakOrDry
from armorgui.gui.fight.health import HealthPanel
from armorgui.gui.fight.log_view import LogView
from armorgui.gui.fight.roster import RosterView
from armorgui.gui.models.log import LogModel
from armorgui.gui.models.roster import RosterColumn, RosterModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import PAGE_MARGINS, card, column, holder, row
from armorgui.gui.widgets.buttons import button, quiet_button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import FittedLabel, heading
from armorgui.gui.widgets.tab_order import order_tab_stops
from armorgui.text.fight import log_names

_COMMAND_KEYS = ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
_KEYS = (
    "Click a name for the attacker, and a bar for the target.",
    "Or type the attacker's letter, then the target's with Shift.",
)


class FightView(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._alone: bool | None = None
        self._title = heading("")
        self._soak = button("Soak or dry…", lambda: self.soak_or_dry.start())
        self._rest = button("Let time pass…", lambda: self.let_time_pass.pop_up())
        self._hurt = button("Hurt or heal…", lambda: self.hurt_or_heal.start())
        self._members, self._lines = RosterModel(self, workspace.campaign), LogModel(self)
        self.roster, self.health = RosterView(self._members), HealthPanel(workspace)
        # A label that wraps would make the whole view scroll early.
        hints = [FittedLabel(text=words) for words in _KEYS]
        self._keys = holder(column(*hints, spacing=0))
        self.attack = AttackPanel(workspace)
        self.log = LogView(self._lines)
        self._log_commands = (
            quiet_button("Copy", "Copy the log as text", partial(fight.copy_log, workspace)),
            quiet_button("Clear", "Clear the log", partial(fight.clear_log, workspace)),
        )
        for command in self._log_commands:
            command.setObjectName("link")
        log_title = row(heading("So far, latest first"), None, *self._log_commands)
        self._log_part = holder(column(log_title, (self.log, 1), spacing=0))
        tools = Flow(
            self._title,
            self._soak,
            self._rest,
            self._hurt,
            stretchy=self._title,
            optional=self._title,
        )
        self._left = column(
            tools, self.health, (self.roster, 1), self._keys, spacing=4, margins=PAGE_MARGINS
        )
        self._right = column(self.attack, spacing=4, margins=PAGE_MARGINS)
        left, right = (card(holder(side)) for side in (self._left, self._right))
        self.setLayout(row((left, 9), (right, 11), spacing=10))
        for tool in (self._soak, self._rest, self._hurt, *self._log_commands):
            # After a click, the keys must still be the attack's.
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.roster.attacker_chosen.connect(partial(next_attack.choose_attacker, workspace))
        self.roster.target_chosen.connect(partial(next_attack.choose_target, workspace))
        self.roster.enter_pressed.connect(self.attack.go_on)
        self.roster.digit_typed.connect(self.attack.type_roll)
        self.attack.finished.connect(self.start)
        self.log.strike_requested.connect(lambda row: fight.strike_out(workspace, -1 - row))
        self.log.link_clicked.connect(self.start)

    @cached_property
    def hurt_or_heal(self) -> HurtOrHeal:
        return HurtOrHeal(self.workspace, self._hurt)

    @cached_property
    def let_time_pass(self) -> LetTimePass:
        return LetTimePass(self.workspace, self._rest)

    @cached_property
    def soak_or_dry(self) -> SoakOrDry:
        return SoakOrDry(self.workspace, self._soak)

    def refresh(self) -> None:
        workspace, campaign = self.workspace, self.workspace.campaign
        if (alone := len(campaign.members) == 1) != self._alone:
            self._arrange(alone)
        if not self.unchanged(workspace.document.key):
            self._lines.close_line()
            self.log.scrollToTop()
        self._lines.set_log(campaign.log, log_names(campaign))
        self._members.set_fight(campaign, next_attack.attacker(workspace), workspace.member)
        has_no_armor_class = campaign.rules.armor_class(workspace.loadout) is None
        self.roster.setColumnHidden(RosterColumn.ARMOR_CLASS, has_no_armor_class)
        self._soak.setVisible(campaign.rules.extra(Soaking) is not None)
        bruised = (each.character.bruises for each in campaign.members)
        self._rest.setVisible(campaign.rules.can_bruise or any(bruised))
        for command in self._log_commands:
            command.setEnabled(len(campaign.log.lines) > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Begin an attack with any letter or digit that the focused part has no use for."""
        command = event.modifiers() & _COMMAND_KEYS
        if command or not event.text().isalnum() or self.roster.hasFocus():
            super().keyPressEvent(event)
        elif not self._alone:
            self.roster.setFocus()
            self.roster.keyPressEvent(event)
        elif event.text().isdecimal():
            self.attack.type_roll(event)

    def start(self) -> None:
        """Put the focus where an attack begins."""
        if self._alone is None:  # The window is opening in Fight, and has not been shown yet.
            self.refresh()
        if self._alone:
            self.attack.totals.start_typing()
        else:
            self.roster.setFocus()

    def _arrange(self, alone: bool) -> None:
        """Lay the view out. A lone character has a health bar and the log in the roster's place."""
        self._alone = alone
        self._title.setText("HIT POINTS" if alone else "WHO IS HERE")
        self.health.setVisible(alone)
        self.roster.setVisible(not alone)
        self._keys.setVisible(not alone)
        (self._left if alone else self._right).addWidget(self._log_part, 1)
        order_tab_stops(self)
        self._right.setAlignment(
            self.attack, Qt.AlignmentFlag.AlignTop if alone else Qt.AlignmentFlag(0)
        )
