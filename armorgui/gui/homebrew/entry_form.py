"""The one form for any piece or weapon of any rule system, checked as the user types."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from armorgui.core.campaign.edits import private_note
from armorgui.core.errors import InputError
from armorgui.core.gear.catalog import Source
from armorgui.core.gear.entries import Entry
from armorgui.core.gear.entry_draft import EntryDraft
from armorgui.core.values.fields import FieldSpec, field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.words import capitalized
from armorgui.gui.actions import homebrew
from armorgui.gui.homebrew.form_dialog import FormDialog
from armorgui.gui.homebrew.group_box import FieldGroupBox
from armorgui.gui.homebrew.look_boxes import color_box, picture_box
from armorgui.gui.look.colors import ColorName
from armorgui.gui.look.text import tip, window_title
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce, set_tooltip
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.choices import PickBox, TickBox
from armorgui.gui.widgets.forms.editors import Editor, editor_for, flag, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import Label, label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.text.gear import entry_line

_NEW = "new entry"
_LAST = ("weight_lb", "cost_usd", "made_to_order", "picture", "color", "note")
_SECRET_TIP = (
    "A secret is in no hand-out, but for a character who wears or carries it, and then without "
    "its notes. The tailor buys none for the party."
)


class EntryForm(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        model: type[Entry],
        values: Mapping[str, Any],
    ) -> None:
        """Build a form that edits an entry, or creates one if `values` has no id."""
        super().__init__(parent, workspace)
        self._is_new = "id" not in values
        self._draft = EntryDraft(model, {"id": _NEW, **values})
        self._touched = {name for name, value in values.items() if value is not None}
        self.saved: Entry | None = None
        self.editors: dict[str, Editor] = {}
        self.remarks: dict[str, Label] = {}
        self._rows: dict[str, QWidget] = {}
        self._titles: list[Label] = []
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        specs = field_specs(model)
        self.group = FieldGroupBox(self._draft, model.GROUP) if model.GROUP else None
        for name in sorted(
            specs.keys() - {"id"}, key=[*(n for n in specs if n not in _LAST), *_LAST].index
        ):
            if self.group and name == self.group.spec.fields[0]:
                self._add_group(self.group)
            self._add_row(specs[name])
        # Or a row that comes into view with a longer title would shift every box.
        self._titles[0].setMinimumWidth(max(each.sizeHint().width() for each in self._titles))
        self.summary = label(role="detail", wrap=True)
        self.save_button = button("Save", self._save)
        self.save_button.setDefault(True)
        shelved = workspace.library.pack.shelf(workspace.campaign.rules).gear.find(
            self._draft.values["id"]
        )
        self.shelve.setText(f"Also {'change it in' if shelved else 'put it in'} my library")
        self.secret = QCheckBox("Secret from the players")
        set_tooltip(self.secret, tip(_SECRET_TIP))
        is_secret = self._is_new or self._draft.values["id"] in workspace.campaign.secrets
        self.secret.setChecked(is_secret and workspace.document.is_campaign)
        self.secret.toggled.connect(lambda: self._touch("secret"))
        footer = row(self.shelve, None, button("Cancel", self.reject), self.save_button)
        self.setLayout(
            column(
                Scrolling(holder(self._form)),
                column(self.summary, self.secret, footer, margins=(9, 0)),
                margins=(8, 8, 8, 14),
            )
        )
        self.secret.setVisible(workspace.document.is_campaign)
        self.setWindowTitle(window_title(title))
        self._check()
        # With room for the rows that a later choice may bring.
        line = self.fontMetrics().height()
        wanted = max(self._form.heightForWidth(line * 32) + line * 8, line * 39)
        self.resize(line * 34, min(wanted, self.screen().availableSize().height() - line * 5))
        self.editors["name"].setFocus()

    def _add_row(self, spec: FieldSpec) -> None:
        make = {"picture": picture_box, "color": color_box}.get(spec.name)
        editor = make(self.devicePixelRatioF()) if make else editor_for(spec, ExplainedBy.FORM)
        show_value(editor, self._draft.values[spec.name], self._workspace.units)
        if isinstance(editor, FigureBox) and spec.measure:
            editor.setPlaceholderText(f"in {self._workspace.units.unit(spec.measure).label}")
        editor.edited.connect(partial(self._edited, spec.name))
        if isinstance(editor, FigureBox):
            editor.fault_changed.connect(partial(self._touch, spec.name))
        self.editors[spec.name], self.remarks[spec.name] = editor, label(role="caption", wrap=True)
        self._rows[spec.name] = holder(column(editor, self.remarks[spec.name], spacing=1))
        self._lay_out("" if isinstance(editor, TickBox) else spec.title, self._rows[spec.name])

    def _add_group(self, group: FieldGroupBox) -> None:
        group.box.edited.connect(partial(self._group_edited, group))
        group.box.fault_changed.connect(partial(self._touch, group.spec.fields[0]))
        group.breakdown.edited.connect(lambda: self._check())
        self._lay_out(group.spec.title, group)

    def _lay_out(self, words: str, field: QWidget) -> None:
        title = label(words)
        title.setAlignment(Qt.AlignmentFlag.AlignTop)
        title.setContentsMargins(0, 5, 0, 0)
        self._titles.append(title)
        self._form.addRow(title, field)

    def _edited(self, name: str, value: object) -> None:
        editor = self.editors[name]
        typed = editor.text() if isinstance(editor, FigureBox) else ""
        for other, new in {name: value, **self._draft.set(name, value, typed)}.items():
            show_value(self.editors[other], new, self._workspace.units)
        if self.group and not self.group.fault:
            self.group.show_figures()
        self._touch(name)

    def _group_edited(self, group: FieldGroupBox, value: object) -> None:
        for name, new in group.figures_for(value).items():
            self._draft.set(name, new)
            show_value(self.editors[name], new, self._workspace.units)
        self._touch(group.spec.fields[0])

    def _touch(self, name: str) -> None:
        self._touched.add(name)
        self.has_typing = True
        self._check()

    def _read(self) -> tuple[Entry | None, dict[str, str]]:
        entry, faults = self._draft.read()
        refused = {
            name: box.fault
            for name, box in self.editors.items()
            if isinstance(box, FigureBox) and box.fault and name not in self._draft.unused
        }
        is_refused = refused or (self.group and self.group.fault)
        return None if is_refused else entry, faults | refused

    def _check(self) -> Entry | None:
        entry, faults = self._read()
        hidden = set(self._draft.unused)
        titles = [spec.title for n, spec in field_specs(self._draft.model).items() if n in faults]
        if self.group:
            hidden |= self.group.refresh(faults)
            self._form.setRowVisible(self.group, self.group.applies)
            titles += [self.group.spec.title] if self.group.fault else []
        for name, spec in field_specs(self._draft.model).items():
            if name in self.editors:
                self._form.setRowVisible(self._rows[name], name not in hidden)
                # An untouched blank is not yet a mistake.
                wrong = name in faults and name in self._touched
                text = f"{spec.title}: {faults[name]}." if wrong else self._remark(spec, entry)
                if (
                    wrong
                    and self._draft.values[name] is None
                    and isinstance(self.editors[name], PickBox)
                ):
                    text = f"{spec.title}: choose one. {spec.description}".strip()
                self.remarks[name].setText(text)
                self.remarks[name].setVisible(bool(text))
                self.remarks[name].set_color("bad" if wrong else None)
                flag(self.editors[name], wrong)
        loadout, units = self._workspace.loadout, self._workspace.units
        self._say(
            entry_line(loadout.rules, entry, units)
            if entry
            else f"Still to fill in or fix: {', '.join(titles)}.",
            None,
        )
        return entry

    def _remark(self, spec: FieldSpec, entry: Entry | None) -> str:
        """Return a field's help text, with where the value comes from for a built-in entry."""
        if (
            spec.name == "note"
            and self._mark() is not False
            and self._workspace.document.is_campaign
        ):
            return "For you alone, until it is marked as known."
        value = self._draft.values[spec.name]
        about = spec.caption(value).effect if isinstance(value, Choice) else ""
        about = about or spec.description
        catalog = self._workspace.loadout.rules.catalog
        built_in = catalog.gear.find(self._draft.values["id"])
        if built_in is None or spec.name in ("name", "note", "picture", "color"):
            return about
        was = getattr(built_in, spec.name)
        if (getattr(entry, spec.name) if entry else value) != was:
            return f"Changed by you. {about}".strip()
        is_figure = was is not None and isinstance(self.editors[spec.name], FigureBox)
        estimate = is_figure and catalog.source(built_in, spec.name) is Source.ESTIMATE
        return f"≈ An estimate. {about}".strip() if estimate else about

    def _mark(self) -> bool | None:
        """Return the Secret box's state, or None to keep a note private until the box is used."""
        campaign, id_ = self._workspace.campaign, self._draft.values["id"]
        unmarked = campaign.mark(id_) is None and private_note(campaign, id_)
        return None if unmarked and "secret" not in self._touched else self.secret.isChecked()

    def _say(self, text: str, color: ColorName | None) -> None:
        self.summary.setText(text)
        self.summary.set_color(color)

    def _save(self) -> None:
        self._touched |= self.editors.keys()
        if (entry := self._check()) is None:
            faults = self._read()[1]
            wrong = [editor for name, editor in self.editors.items() if name in faults]
            [*wrong, *([self.group.box] if self.group else [])][0].setFocus()
            announce(self, self.summary.text())
            return
        if self._is_new:
            entry = entry.but(id=homebrew.new_id(self._workspace, entry.name))
        name = f"{'Create' if self._is_new else 'Change'} {entry.name}"
        try:
            if self._store(name, [entry], self._mark()):
                self.saved = entry
                self.accept()
        except InputError as error:
            self._say(f"Not saved. {capitalized(str(error))}.", "bad")
            announce(self, self.summary.text())
