"""The character in view: their name, Dexterity and hit points, and the tabs of the others."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from armorgui.core import limits
from armorgui.core.campaign.character import Character
from armorgui.core.values.fields import field_specs
from armorgui.gui.actions import character
from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, holder, is_cramped, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.forms.editors import editor_for, first_fault, show_value
from armorgui.gui.widgets.forms.lines import LineBox
from armorgui.gui.widgets.labels import FittedLabel, Pill, label
from armorgui.gui.window.character_tabs import CharacterTabs
from armorgui.text.character import hurt_note

_FIELDS = ("dexterity", "hit_points")
_PORTRAIT = 34
_SHARE_FOR_THE_NAME, _CRAMPED_SHARE = 0.21, 0.3
_HEIGHT_TO_SPARE_A_LINE = 715


class Header(Panel):
    card_wanted = Signal()
    look_wanted = Signal()
    new_wanted = Signal()

    def __init__(self, workspace: Workspace, character_menu: QMenu) -> None:
        super().__init__(workspace)
        self.setObjectName("header")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        # A long name must never widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._portrait_key = 0
        self.portrait = quiet_button("", "Change the look", self.look_wanted.emit)
        self.portrait.setObjectName("portrait")
        self.portrait.setIconSize(QSize(_PORTRAIT, _PORTRAIT))
        self.portrait.setCursor(Qt.CursorShape.PointingHandCursor)
        self.name = LineBox()
        self.name.setObjectName("name")
        self.name.setAccessibleName("Character's name")
        self.name.setPlaceholderText("Name")
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.edited.connect(partial(character.rename, workspace))
        self.name.editingFinished.connect(partial(character.check_name, workspace))
        self.name.textChanged.connect(self._fit_the_name)
        self.hurt = FittedLabel("detail")
        self.hurt.set_color("bad")
        self.edit = quiet_button("Edit", "Edit the character", self.card_wanted.emit)
        self.edit.setObjectName("link")
        self.start_own = quiet_button(
            "Start your own", "Start a new character", self.new_wanted.emit
        )
        self.start_own.setObjectName("link")
        self.example = holder(row(Pill("Example", Tone.PLAIN), self.start_own, spacing=4))
        set_tooltip(self.example, tip("This one comes with armorgui. Change it as you like."))
        self._who = holder(row(self.name, self.edit, self.hurt, None, spacing=2))

        self.editors = {name: editor_for(field_specs(Character)[name]) for name in _FIELDS}
        self._parts = {}
        for name, editor in self.editors.items():
            editor.edited.connect(partial(character.set_field, workspace, name))
            caption = label(field_specs(Character)[name].title, "note")
            self._parts[name] = holder(row(caption, editor, spacing=6))
        self.tabs = CharacterTabs(workspace, character_menu)
        self.tabs.naming_wanted.connect(self.start_naming)
        self._line = row(
            row(self.portrait, self._who, spacing=0),
            *self._parts.values(),
            self.example,
            (self.tabs, 1),
            spacing=12,
        )
        self._lines = column(self._line, spacing=3, margins=(10, 0, 12, 3))
        self.setLayout(self._lines)

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        document = workspace.document
        self.example.setVisible(document.is_example)
        self.start_own.setVisible(not document.is_campaign)  # Its tabs need the room.
        self.hurt.setText(hurt_note(loadout.character))
        portrait = portrait_pixmap(loadout, _PORTRAIT, self.devicePixelRatioF())
        if portrait.cacheKey() != self._portrait_key:  # A new icon lays the window out again.
            self._portrait_key = portrait.cacheKey()
            self.portrait.setIcon(QIcon(portrait))
        self._fit_the_name()
        shown = workspace.who, loadout.name, loadout.character, loadout.rules, workspace.preferences
        if not self.unchanged(shown) or first_fault(self.editors.values()):
            self._show_character()
        self._place_the_tabs()

    def start_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_name()
        self._place_the_tabs()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_the_tabs()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().installEventFilter(self)  # Its height is not this panel's.

    def _show_character(self) -> None:
        loadout = self.workspace.loadout
        self.name.show_value(loadout.name)
        for name, editor in self.editors.items():
            self._parts[name].setVisible(name in loadout.rules.character_fields)
            show_value(editor, getattr(loadout.character, name), self.workspace.units)

    def _place_the_tabs(self) -> None:
        """Give the tabs their own line if they overflow and the window has a line to spare."""
        scale = self.workspace.preferences.text_percent / 100
        tall = self.window().height() >= _HEIGHT_TO_SPARE_A_LINE * scale
        below = tall and self.workspace.document.is_campaign and not self.tabs.all_fit(self._room())
        if below != (self._lines.indexOf(self.tabs) >= 0):
            if below:
                self._line.removeWidget(self.tabs)
                self._line.addStretch(1)
                self._lines.addWidget(self.tabs)
            else:
                self._lines.removeWidget(self.tabs)
                self._line.takeAt(self._line.count() - 1)
                self._line.addWidget(self.tabs, 1)
            self.tabs.align_left(below)

    def _room(self) -> int:
        """Return the width that is left for the tabs on the first line."""
        beside = (
            self._width_for_the_name() + self.portrait.sizeHint().width(),
            *(
                p.sizeHint().width()
                for p in (*self._parts.values(), self.example)
                if not p.isHidden()
            ),
        )
        return self.width() - sum(width + 12 for width in beside) - 18

    def _width_for_the_name(self) -> int:
        return round(self.width() * (_CRAMPED_SHARE if is_cramped(self) else _SHARE_FOR_THE_NAME))

    def _fit_the_name(self) -> None:
        room, is_campaign = self._width_for_the_name(), self.workspace.document.is_campaign
        # In a campaign it has one width for everyone, so that nothing moves from tab to tab.
        self._who.setMinimumWidth(room if is_campaign else 0)
        self._who.setMaximumWidth(room if is_campaign else self.width() // 2)
        self.name.ensurePolished()
        wanted = self.name.fontMetrics().horizontalAdvance(self.name.text() or "Name here") + 24
        self.name.setFixedWidth(
            min(wanted, self._who.maximumWidth() - self.edit.sizeHint().width() - 6)
        )
