"""The top line: the menus, the file's name and rules, and the commonest commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QSizePolicy, QToolButton, QWidget, QWidgetAction

from armorgui.core import limits
from armorgui.gui.actions import campaign
from armorgui.gui.look.text import literal
from armorgui.gui.look.theme import restyle
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import captioned, holder, row
from armorgui.gui.widgets.buttons import Switch, action, menu_button
from armorgui.gui.widgets.forms.lines import LineBox
from armorgui.rules import RULESETS

_LONGEST_NAME = 28


class TopBar(Panel):
    """The top line, as a panel. macOS would take a menu bar's corner widget away with the bar."""

    def __init__(
        self,
        workspace: Workspace,
        bar: QMenuBar,
        house_rules: QAction,
        commands: Sequence[QAction],
        export: QMenu,
    ) -> None:
        super().__init__(workspace)
        self.setObjectName("top")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.menu = QMenu(self)
        self.name = LineBox()
        self.name.setAccessibleName("Campaign's name")
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.edited.connect(partial(campaign.rename, workspace))
        self.name.returnPressed.connect(self.menu.close)
        self._naming = QWidgetAction(self.menu)
        box = holder(row(captioned("Campaign's name", self.name), margins=(10, 6)))
        box.setFocusProxy(self.name)
        box.setFocusPolicy(self.name.focusPolicy())
        self._naming.setDefaultWidget(box)
        self.menu.addAction(self._naming)
        self.menu.aboutToShow.connect(lambda: QTimer.singleShot(0, self, self._start_naming))
        group = QActionGroup(self.menu)
        self.systems = {}
        for id_, rules in RULESETS.items():
            switch = partial(campaign.switch_rules, workspace, rules)
            self.systems[id_] = group.addAction(action(self.menu, f"{rules.name} rules", switch))
            self.systems[id_].setCheckable(True)
        self.menu.addActions(group.actions())
        self.menu.addSeparator()
        self.menu.addAction(house_rules)
        self.rules = menu_button("", self.menu)
        self.rules.setProperty("look", "quiet")
        self.rules.setAccessibleName("Rules")
        self.views = Switch("View", ("Dress", "Fight"))
        bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tools = *map(_command_button, commands), menu_button("Export", export, primary=True)
        self._line = row(
            bar, None, self.rules, self.views, *tools, spacing=4, margins=(4, 4, 12, 0)
        )
        self.setLayout(self._line)

    def refresh(self) -> None:
        document, rules = self.workspace.document, self.workspace.campaign.rules
        if self.unchanged(document.is_campaign, document.title, document.campaign.name, rules):
            return
        self.systems[rules.id].setChecked(True)
        self._naming.setVisible(document.is_campaign)
        self.name.show_value(document.campaign.name)
        named = f"{literal(document.title, _LONGEST_NAME)} · {rules.name}"
        self.rules.setText(named if document.is_campaign else f"{rules.name} rules")
        self.rules.setAccessibleDescription(rules.name)

    def show_view(self, fighting: bool) -> None:
        """Show which view is active. Fight has no header, so this line draws its lower edge."""
        self.views.show_choice(int(fighting))
        self._line.setContentsMargins(4, 4, 12, 5 if fighting else 0)
        restyle(self, "last", fighting)

    def _start_naming(self) -> None:
        if self._naming.isVisible() and not self.name.text():
            self.menu.setActiveAction(self._naming)
            self.name.setFocus()


def _command_button(command: QAction) -> QWidget:
    """Return a button that follows an action.

    It avoids `setDefaultAction`, with which each new undo name would lay out the whole window.
    """
    tool = QToolButton()
    tool.setText(command.iconText())
    tool.clicked.connect(command.trigger)

    def follow() -> None:
        tool.setEnabled(command.isEnabled())
        set_tooltip(tool, command.toolTip())

    command.changed.connect(follow)
    follow()
    return tool
