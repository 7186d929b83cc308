"""The character in view: their name, Dexterity and hit points, and the tabs of the others."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from armorgui.core import limits
from armorgui.core.campaign.character import Character
from armorgui.core.values.fields import field_specs
from armorgui.gui.actions import character
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.forms.editors import editor_for, show_value
from armorgui.gui.widgets.forms.lines import LineBox
from armorgui.gui.widgets.text import OneLine, label
from armorgui.gui.window.character_tabs import CharacterTabs
from armorgui.text.character import summary

_FIGURES = ("dexterity", "hit_points")
_SHARE_FOR_THE_NAME = 0.33


class Header(Panel):
    card_wanted = Signal()

    def __init__(self, workspace: Workspace, character_menu: QMenu) -> None:
        super().__init__(workspace)
        self.setObjectName("header")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.name = LineBox()
        self.name.setObjectName("name")
        self.name.setAccessibleName("Character's name")
        self.name.setPlaceholderText("Name")
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.edited.connect(partial(character.rename, workspace))
        self.name.textChanged.connect(self._fit_the_name)
        self.summary = OneLine()
        self.edit = quiet_button("Edit", "Edit the character", self.card_wanted.emit)
        self.edit.setObjectName("link")
        # Of one width for everyone, so that nothing to its right moves from tab to tab.
        self._who = holder(row(self.name, self.summary, self.edit, None, spacing=2))

        self.editors = {name: editor_for(field_specs(Character)[name]) for name in _FIGURES}
        self._parts = {}
        for name, editor in self.editors.items():
            editor.edited.connect(partial(character.set_field, workspace, name))
            caption = label(field_specs(Character)[name].title, "note")
            self._parts[name] = holder(row(caption, editor, spacing=6))
        self.tabs = CharacterTabs(workspace, character_menu)
        self.tabs.naming_wanted.connect(self.start_naming)
        self.setLayout(
            row(self._who, *self._parts.values(), (self.tabs, 1), spacing=12, margins=(6, 2, 12, 5))
        )

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        self.name.show_value(loadout.name)
        self.summary.show_text(summary(loadout))
        for name, editor in self.editors.items():
            self._parts[name].setVisible(name in loadout.rules.character_fields)
            show_value(editor, getattr(loadout.character, name), self.workspace.units)
        self._fit_the_name()

    def start_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._who.setMaximumWidth(round(self.width() * _SHARE_FOR_THE_NAME))
        self._who.setMinimumWidth(self._who.maximumWidth())
        self._fit_the_name()

    def _fit_the_name(self) -> None:
        self.name.ensurePolished()
        wanted = self.name.fontMetrics().horizontalAdvance(self.name.text() or "Name here") + 24
        self.name.setFixedWidth(
            min(wanted, self._who.maximumWidth() - self.edit.sizeHint().width() - 6)
        )
