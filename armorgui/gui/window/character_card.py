"""A character, on a card that hangs from their name. Each change is an edit at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from armorgui.core import edits, limits
from armorgui.core.campaign.campaign import Side
from armorgui.core.campaign.character import Body, Character
from armorgui.core.gear.entries import Weapon
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed
from armorgui.gui.actions import campaign, character
from armorgui.gui.look.text import tip
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import captioned, column, holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.editors import Editor, NoteBox, editor_for, show_value
from armorgui.gui.widgets.forms.lines import LineBox
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.gui.window.hanging_card import HangingCard
from armorgui.text.gear import entry_line

_WIDTH_LINES = 29
_COLUMNS = 3
_EXPLAINED = ("defense_bonus", "defensive_adjustment")
"""Fields whose titles are too alike to tell apart. Each has its description beside it."""


class CharacterCard(HangingCard):
    def __init__(self, workspace: Workspace, header: QWidget) -> None:
        super().__init__(workspace, header, "Character card")
        self.name = LineBox()
        self.name.setAccessibleName("Name")
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.edited.connect(partial(character.rename, workspace))
        self.name.editingFinished.connect(partial(character.check_name, workspace))
        self._classes = PickBox({})
        bodies = PickBox({None: "plain mannequin"} | {body: body.label for body in Body})
        self.side = PickBox({side: side.label for side in Side})
        self.side.setAccessibleName("Side")
        self.side.edited.connect(partial(campaign.set_side, workspace))
        self.suggestion = quiet_button(
            "", "Use the suggested Defense Bonus", partial(character.use_suggested_bonus, workspace)
        )
        self.suggestion.setObjectName("link")
        self.suggestion.setParent(self)  # Until rules with a Defense Bonus give it a place.
        self.editors: dict[str, Editor] = {}
        self._parts: dict[str, QWidget] = {"side": captioned("Side", self.side)}
        self._grid, self._in_order = QGridLayout(), list[QWidget]()
        self._laid_out_for: object = None
        self._field("body", bodies)
        calling = LineBox()
        calling.setMaxLength(limits.NAME_LENGTH)
        calling.setPlaceholderText("such as Detective")
        self._field("calling", calling)
        self._field("character_class", self._classes)
        for across in range(_COLUMNS):
            self._grid.setColumnStretch(across, 1)

        self._carried = column(spacing=0)
        self.weapon = WeaponBox(workspace, "Add a weapon")
        self.weapon.picked.connect(partial(character.set_carried, workspace))
        self.note = NoteBox()
        self._field("note", self.note)
        self.note.setPlaceholderText(field_specs(Character)["note"].description)
        weapons = column(label("Weapons carried", "caption"), self._carried, self.weapon, spacing=2)
        self._page = holder(
            column(
                captioned("Name", self.name),
                self._grid,
                weapons,
                self._parts["note"],
                None,
                spacing=10,
            )
        )
        self.setLayout(column(Scrolling(self._page), row(None, self.done), margins=14))

    def take_out(self) -> None:
        super().take_out()
        self.name.setFocus()
        self.name.selectAll()

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        person, table = loadout.character, loadout.rules.extra(ClassTable)
        self.name.show_value(loadout.name)
        classes = table.classes if table else {}
        words: dict[object, str] = {id_: each.name for id_, each in classes.items()}
        self._classes.set_choices({None: "not chosen"} | words)
        if loadout.rules is not self._laid_out_for:
            self._laid_out_for = loadout.rules
            self._lay_out(loadout.rules.character_fields, has_classes=table is not None)
        for name, editor in self.editors.items():
            show_value(editor, getattr(person, name), workspace.units)
        self.side.show_value(workspace.member.side)
        self._parts["side"].setVisible(workspace.document.is_campaign)
        bonus = edits.suggested_bonus(loadout)
        self.suggestion.setVisible(bonus is not None and self.suggestion in self._in_order)
        if table and bonus is not None:
            taken = bonus == person.defense_bonus
            self.suggestion.setText(
                f"{'As' if taken else 'Use what'} class and level suggest: ≈{signed(bonus)}"
            )
            set_tooltip(self.suggestion, tip(table.note))
            self.suggestion.setEnabled(not taken)
        self.weapon.show_weapon(None)
        carried = [loadout.weapon(id_) for id_ in person.weapons]
        if not self.unchanged(carried, workspace.units):
            self._list(carried)
        self.fit()

    def sizeHint(self) -> QSize:
        height = self._page.sizeHint().height() + self.done.sizeHint().height() + 44
        return QSize(self.fontMetrics().height() * _WIDTH_LINES, height)

    def _lay_out(self, fields: Sequence[str], *, has_classes: bool) -> None:
        """Show the fields that the rules name, in their order and three to a line."""
        lines = [
            ["body", "calling", "side"],
            *([["character_class", "level"]] if has_classes else []),
            [],
        ]
        for name in fields:
            if not any(name in line for line in lines):
                lines += [[]] if name in _EXPLAINED or len(lines[-1]) == _COLUMNS else []
                lines[-1].append(name)
                lines += [[]] if name in _EXPLAINED else []
        for part in self._in_order:
            part.hide()
        self._in_order = []
        for down, line in enumerate(filter(None, lines)):
            across = 0
            for name in line:
                part = self._parts.get(name) or self._field(name)
                wide = _COLUMNS if name in _EXPLAINED else 1 + (name == "character_class")
                self._grid.addWidget(part, down, across, 1, wide)
                self._in_order.append(part)
                part.show()
                across += wide
            if has_classes and line == ["defense_bonus"]:
                self._in_order.append(self.suggestion)
        self._order_tab_stops()

    def _field(self, name: str, editor: Editor | None = None) -> QWidget:
        spec = field_specs(Character)[name]
        editor = self.editors[name] = editor or editor_for(spec)
        editor.setAccessibleName(spec.title)
        editor.edited.connect(partial(character.set_field, self.workspace, name))
        self._parts[name] = part = captioned(spec.title, editor)
        if name in _EXPLAINED:
            words = column(None, label(spec.description, "note", wrap=True), spacing=0)
            if name == "defense_bonus":
                words.addLayout(row(self.suggestion, None))
            self._parts[name] = holder(row((holder(column(part, None)), 1), (words, _COLUMNS - 1)))
        return self._parts[name]

    def _list(self, carried: list[Weapon]) -> None:
        while item := self._carried.takeAt(0):
            if line := item.widget():
                if line.isAncestorOf(self.window().focusWidget() or self):
                    self.weapon.setFocus()
                line.hide()
                line.deleteLater()
        for weapon in carried:
            put_down = partial(character.set_carried, self.workspace, weapon, False)
            name = label(weapon.name, wrap=True)
            set_tooltip(
                name, tip(entry_line(self.workspace.loadout.rules, weapon, self.workspace.units))
            )
            line = holder(
                row(
                    (name, 1),
                    quiet_button("×", f"Put down {weapon.name}", put_down),
                    margins=(7, 0),
                )
            )
            self._carried.addWidget(line)
            line.show()
        self._order_tab_stops()

    def _order_tab_stops(self) -> None:
        crosses: Iterable[QWidget] = self._page.findChildren(QToolButton)
        editors = {self._parts[name]: editor for name, editor in self.editors.items()}
        editors[self._parts["side"]] = self.side
        stops: list[QWidget] = [self.name, *(editors.get(part, part) for part in self._in_order)]
        stops += [cross for cross in crosses if cross is not self.suggestion]
        for first, second in pairwise([*stops, self.weapon, self.note, self.done]):
            self.setTabOrder(first, second)
