"""The strip under the menus: the character, the rules, and the commonest commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from armorgui.core import edits, limits
from armorgui.core.campaign import switching
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.fields import field_specs
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import captioned, column, holder, row
from armorgui.gui.widgets.buttons import menu_button, quiet_button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.editors import editor_for, show_value
from armorgui.gui.widgets.forms.lines import LineBox
from armorgui.gui.window.bonus_guide import suggest_bonus
from armorgui.rules import RULESETS

_FIGURES = ("dexterity", "defense_bonus", "defensive_adjustment", "hit_points")


class Header(Panel):
    def __init__(self, workspace: Workspace, commands: Sequence[QAction], export: QMenu) -> None:
        super().__init__(workspace)
        self.setObjectName("header")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._last_under: dict[tuple[str, str], Loadout] = {}
        """By document and rule system: the loadout as it was when those rules were left."""
        self.name = LineBox()
        self.name.setObjectName("name")
        self.name.setAccessibleName("Character's name")
        self.name.setPlaceholderText("Name")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.name.setMinimumWidth(self.fontMetrics().averageCharWidth() * 24)
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.edited.connect(self._rename)

        self.editors = {name: editor_for(field_specs(Character)[name]) for name in _FIGURES}
        self.guide = quiet_button("Suggest…", "Suggest one from class and level", self._suggest)
        self.guide.setObjectName("suggest")
        self._parts = {}
        for name, editor in self.editors.items():
            editor.edited.connect(partial(self._set_figure, name))
            content = (
                holder(row(editor, self.guide, spacing=2)) if name == "defense_bonus" else editor
            )
            self._parts[name] = captioned(field_specs(Character)[name].title, content)

        self.rules = PickBox({id_: rules.name for id_, rules in RULESETS.items()})
        self.rules.setAccessibleName("Rules")
        self.rules.edited.connect(self._switch_rules)
        buttons = [_command_button(command) for command in commands]
        tools = holder(row(*buttons, menu_button("Export", export, primary=True), spacing=2))
        tools.setContentsMargins(0, self.fontMetrics().height() - 1, 0, 0)
        title = holder(row(self.name, margins=(0, 10, 0, 0)))
        parts = title, *self._parts.values(), captioned("Rules", self.rules), tools
        self.setLayout(column(Flow(*parts, stretchy=title), margins=(10, 0, 12, 7)))

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        self.name.show_value(loadout.name)
        self.rules.show_value(loadout.rules.id)
        self.guide.setVisible(loadout.rules.extra(ClassTable) is not None)
        for name, editor in self.editors.items():
            self._parts[name].setVisible(name in loadout.rules.character_fields)
            show_value(editor, getattr(loadout.character, name), self.workspace.units)

    def start_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self, name: str) -> None:
        self.workspace.edit("Rename", lambda each: edits.rename(each, name), merges=True)

    def _set_figure(self, name: str, value: int) -> None:
        edit = partial(edits.set_character, **{name: value})
        self.workspace.edit(f"Change {field_specs(Character)[name].title}", edit, merges=True)

    def _suggest(self) -> None:
        guide = self.workspace.loadout.rules.extra(ClassTable)
        if guide and (bonus := suggest_bonus(self, guide)) is not None:
            edit = partial(edits.set_character, defense_bonus=bonus)
            self.workspace.edit("Use the suggested Defense Bonus", edit)

    def _switch_rules(self, id_: str) -> None:
        rules, workspace = RULESETS[id_], self.workspace
        if rules is workspace.loadout.rules:
            return
        document = workspace.document
        before = self._last_under[document.key, workspace.loadout.rules.id] = document.loadout
        if earlier := self._last_under.get((document.key, id_)):
            after = switching.switch_back(before, earlier)
        else:
            after = switching.switch_rules(before, rules)
            after = replace(after, house_rules=workspace.library.pack.house_rules(rules))
        document.apply(f"Switch to the {rules.name} rules", after)
        if lost := switching.left_behind(before, after, workspace.units):
            workspace.noticed.emit(
                f"Not in the {rules.name} rules, so left behind: {lost}. "
                "Undo, or switch back before you close, to have them again."
            )


def _command_button(command: QAction) -> QWidget:
    tool = QToolButton()
    tool.setDefaultAction(command)
    return tool
