"""A table that the rules have lost, to be filled in as one grid."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from armorgui.core.errors import MISSING, InputError
from armorgui.core.gear.catalog import LEGEND
from armorgui.core.gear.entries import Entry
from armorgui.core.gear.entry_draft import EntryDraft
from armorgui.core.ruleset.extras import LostTable
from armorgui.core.values.fields import field_specs
from armorgui.core.values.words import capitalized
from armorgui.gui.homebrew.form_dialog import FormDialog
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.editors import figure_box, flag, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label


class LostTableDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, table: LostTable) -> None:
        super().__init__(parent, workspace)
        self._table = table
        model = workspace.loadout.rules.piece_model
        self._specs = field_specs(model)
        self._drafts = {
            id_: EntryDraft(model, dict(self._start.pieces[id_])) for id_ in table.pieces
        }
        self.editors: dict[tuple[str, str], FigureBox] = {}
        self._marks: dict[tuple[str, str], QLabel] = {}
        grid = QGridLayout()
        for across, field in enumerate(table.fields, start=1):
            grid.addWidget(label(self._specs[field].title, "heading"), 0, across)
            for down, (id_, draft) in enumerate(self._drafts.items(), start=1):
                editor = self.editors[id_, field] = figure_box(self._specs[field], ExplainedBy.FORM)
                editor.setAccessibleName(f"{draft.values['name']}: {self._specs[field].title}")
                editor.edited.connect(partial(self._edited, id_, field))
                editor.fault_changed.connect(self._typed)
                show_value(editor, draft.values[field], workspace.units)
                mark = self._marks[id_, field] = label(role="note")
                mark.setFixedWidth(self.fontMetrics().height())
                grid.addLayout(row(editor, mark, spacing=3), down, across)
        for down, draft in enumerate(self._drafts.values(), start=1):
            grid.addWidget(label(draft.values["name"]), down, 0)
        self.message = label(role="note", wrap=True)
        self.save_button = button("Save", self._save)
        self.save_button.setDefault(True)
        self.shelve.setText("Also put these in my library")
        buttons = row(
            button("Reset all", self._reset), None, button("Cancel", self.reject), self.save_button
        )
        self.setLayout(
            column(
                label(table.note, "note", wrap=True),
                grid,
                self.message,
                self.shelve,
                buttons,
                margins=16,
            )
        )
        self.setWindowTitle(table.title)
        cells = [self.editors[id_, field] for id_ in table.pieces for field in table.fields]
        for first, second in pairwise(cells):
            self.setTabOrder(first, second)
        cells[0].setFocus()
        self._check()

    def _edited(self, id_: str, field: str, value: object) -> None:
        self._drafts[id_].values[field] = value
        self._typed()

    def _typed(self) -> None:
        self.has_typing = True
        self._check()

    def _reset(self) -> None:
        self.has_typing = True
        built_in = self._workspace.loadout.rules.catalog.gear.pieces
        for (id_, field), box in self.editors.items():
            self._drafts[id_].values[field] = getattr(built_in[id_], field)
            box.show_value(self._drafts[id_].values[field])
        self._check()

    def _check(self) -> list[Entry]:
        catalog, entries, messages = self._workspace.loadout.rules.catalog, [], []
        for id_, draft in self._drafts.items():
            entry, faults = draft.read()
            for field in self._table.fields:
                if fault := self.editors[id_, field].fault:
                    faults[field] = fault
                elif draft.values[field] is None:
                    faults[field] = MISSING
                flag(self.editors[id_, field], field in faults)
                self._marks[id_, field].setText(catalog.source(entry, field).sign if entry else "")
            entries += [entry] if entry else []
            messages += [
                f"{draft.values['name']}, {self._specs[f].title}: {m}." for f, m in faults.items()
            ]
        self._say(next(iter(messages), ""))
        self.save_button.setEnabled(not messages)
        return entries

    def _say(self, fault: str) -> None:
        self.message.setText(fault or LEGEND)
        self.message.set_color("bad" if fault else None)
        announce_change(self.message, fault)

    def _save(self) -> None:
        try:
            if self._store(f"Fill in the {self._table.title.lower()}", self._check()):
                self.accept()
        except InputError as error:
            self._say(f"Not saved. {capitalized(str(error))}.")
