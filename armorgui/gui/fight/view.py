"""The Fight view: lays its parts out, and passes the keys between them."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QToolButton

from armorgui.core.log.present import present
from armorgui.core.ruleset.extras import Soaking
from armorgui.gui.actions import fight
from armorgui.gui.fight.attack_panel import AttackPanel
from armorgui.gui.fight.fight_forecast import FightForecast
from armorgui.gui.fight.forms import HealOrRest, Hurt, SoakOrDry, WhoIsHere
from armorgui.gui.fight.health import HealthPanel
from armorgui.gui.fight.log_view import LogView
from armorgui.gui.fight.roster import RosterView
from armorgui.gui.look.text import with_keys
from armorgui.gui.models.log import LogModel
from armorgui.gui.models.roster import RosterColumn, RosterModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import PAGE_MARGINS, card, column, holder, row
from armorgui.gui.widgets.buttons import action, button, end_hover, menu_button, quiet_button
from armorgui.gui.widgets.labels import FittedLabel, heading, label
from armorgui.gui.widgets.tab_order import order_tab_stops
from armorgui.text.fight import fight_name, log_names

_COMMAND_KEYS = ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
_HINT = (
    "Click a name for the attacker and a bar for the target, or type letters: Shift for the target."
)


class FightView(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._alone: bool | None = None
        self.title, self.round = FittedLabel("title"), label(role="note")
        self._next_round = button("Next round", partial(fight.next_round, workspace))
        set_tooltip(self._next_round, with_keys("Clear the ticks, and head the log", "Ctrl+J"))
        self.menu = menu = QMenu(self)
        menu.addAction(action(menu, "Hurt…", lambda: self.hurt.start()))
        menu.addAction(action(menu, "Heal or rest…", lambda: self.heal_or_rest.start()))
        self._soak = action(menu, "Soak or dry the vests…", lambda: self.soak_or_dry.start())
        menu.addAction(self._soak)
        self._more = menu_button("", menu)
        self._members, self._lines = RosterModel(self, workspace.campaign), LogModel(self)
        self.roster, self.health = RosterView(self._members), HealthPanel(workspace)
        self.forecast = FightForecast(workspace)
        self.attack = AttackPanel(workspace)
        self.log = LogView(self._lines)

        self.away = FittedLabel()
        who = _link("Who is here…", lambda: self.who_is_here.start(is_new=False))
        self._new_fight = _link("New fight…", lambda: self.who_is_here.start(is_new=True))
        # A label that wraps would make the whole view scroll early.
        hint = FittedLabel("caption", _HINT)
        self._footer = holder(column(row((self.away, 1), who, self._new_fight), hint, spacing=0))
        self._log_commands = (
            _link("Copy", partial(fight.copy_log, workspace), "Copy the log as text"),
            _link("Clear", partial(fight.clear_log, workspace), "Clear the log"),
        )
        log_title = row(heading("So far, latest first"), None, *self._log_commands)
        self._log_part = holder(column(log_title, (self.log, 1), spacing=0))
        tools = row(self.title, self.round, None, self._next_round, self._more)
        self._left = column(
            tools, self.health, (self.roster, 1), self._footer, spacing=4, margins=PAGE_MARGINS
        )
        self._left.addWidget(self.forecast)
        self._right = column((self.attack, 5), spacing=4, margins=PAGE_MARGINS)
        left, right = (card(holder(side)) for side in (self._left, self._right))
        self.setLayout(row((left, 42), (right, 58), spacing=10))

        for tool in (self._next_round, self._more):
            # After a click, the keys must still be the attack's.
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.roster.attacker_chosen.connect(partial(next_attack.choose_attacker, workspace))
        self.roster.target_chosen.connect(partial(next_attack.choose_target, workspace))
        self.roster.enter_pressed.connect(self.attack.go_on)
        self.roster.digit_typed.connect(self.attack.type_roll)
        self.attack.finished.connect(self.start)
        self.log.strike_requested.connect(partial(fight.strike_out, workspace))
        self.log.link_clicked.connect(self.start)

    @cached_property
    def hurt(self) -> Hurt:
        return Hurt(self.workspace, self._more)

    @cached_property
    def heal_or_rest(self) -> HealOrRest:
        return HealOrRest(self.workspace, self._more)

    @cached_property
    def soak_or_dry(self) -> SoakOrDry:
        return SoakOrDry(self.workspace, self._more)

    @cached_property
    def who_is_here(self) -> WhoIsHere:
        return WhoIsHere(self.workspace, self.title)

    def refresh(self) -> None:
        workspace, campaign = self.workspace, self.workspace.campaign
        if (alone := len(campaign.members) == 1) != self._alone:
            self._arrange(alone)
        if not self.unchanged(workspace.document.key):
            self._lines.close_line()
            self.log.scrollToTop()
        self._lines.set_log(campaign.log, log_names(campaign))
        now = present(campaign.log)
        self.title.setText(workspace.member.title if alone else fight_name(now.name))
        self.round.setText(f"round {now.round:,}")
        self._members.set_fight(
            campaign, now.acted, next_attack.attacker(workspace), workspace.member
        )
        has_no_armor_class = campaign.rules.armor_class(workspace.loadout) is None
        self.roster.setColumnHidden(RosterColumn.ARMOR_CLASS, has_no_armor_class)
        away = len(campaign.members) - len(campaign.here())
        self.away.setText(
            f"{away} more {'is' if away == 1 else 'are'} not in this fight." * bool(away)
        )
        self._soak.setVisible(campaign.rules.extra(Soaking) is not None)
        self._more.setText("Hurt, heal, rain" if self._soak.isVisible() else "Hurt or heal")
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
        self.health.setVisible(alone)
        for part in (self.roster, self._footer, self.round, self._next_round):
            part.setVisible(not alone)
        (self._left if alone else self._right).addWidget(self._log_part, 3)
        order_tab_stops(self)


def _link(text: str, run: Callable[[], object], name: str = "") -> QToolButton:
    link = quiet_button(text, name or text.rstrip("…"), run)
    link.setObjectName("link")
    link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    link.clicked.connect(lambda: end_hover(link))
    return link
