"""What can be done with homebrew, for the menu, the wardrobe and the list of all gear."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QListView, QWidget

from armorgui.core.gear.entries import Entry
from armorgui.core.ruleset.extras import LostTable
from armorgui.gui.actions import campaign, homebrew
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action


class EntryForms:
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace

    def new_piece(self) -> Entry | None:
        return self._fill_in("New piece", self._workspace.loadout.rules.piece_model, {})

    def new_weapon(self) -> Entry | None:
        return self._fill_in("New weapon", self._workspace.loadout.rules.weapon_model, {})

    def edit(self, entry: Entry) -> Entry | None:
        return self._fill_in(f"Edit {entry.name}", type(entry), dict(entry.as_saved))

    def duplicate(self, entry: Entry) -> Entry | None:
        values = {name: value for name, value in entry if name != "id"}
        return self._fill_in(
            f"Duplicate {entry.name}", type(entry), values | {"name": f"{entry.name} (copy)"}
        )

    def fill_in_lost_table(self) -> None:
        from armorgui.gui.homebrew.lost_table import LostTableDialog

        if table := self._workspace.loadout.rules.extra(LostTable):
            run_dialog(LostTableDialog(self._parent, self._workspace, table))

    def _fill_in(self, title: str, model: type[Entry], values: Mapping[str, Any]) -> Entry | None:
        from armorgui.gui.homebrew.entry_form import EntryForm

        form = EntryForm(self._parent, self._workspace, title, model, values)
        run_dialog(form)
        if form.saved and "id" not in values:
            self._workspace.created.emit(form.saved)
        return form.saved


class EntryActions:
    """The actions on whichever entry of a list is current."""

    def __init__(
        self, view: QListView, workspace: Workspace, current: Callable[[], Entry | None]
    ) -> None:
        self._workspace, self._current = workspace, current
        forms = EntryForms(view, workspace)
        self.edit = self._add(view, "Edit…", forms.edit, "F2")
        self.duplicate = self._add(view, "Duplicate…", forms.duplicate)
        self.remove = self._add(view, "Delete", partial(homebrew.remove, workspace))
        self.setting = self._add(view, "Leave out", self._leave_out_or_let_in)
        self.secret = self._add(view, "Make secret", self._make_secret_or_known)
        self.shelve = self._add(
            view, "Put in my library", partial(homebrew.put_in_library, view, workspace)
        )
        self.unshelve = self._add(
            view, "Remove from my library…", partial(homebrew.remove_from_library, view, workspace)
        )
        view.selectionModel().currentChanged.connect(lambda: self.refresh())

    def refresh(self) -> None:
        workspace, entry = self._workspace, self._current()
        built_in = entry is not None and homebrew.is_built_in(workspace, entry)
        own = entry is not None and homebrew.in_file(workspace, entry)
        shelved = entry and homebrew.in_library(workspace, entry)
        self.edit.setEnabled(entry is not None)
        self.duplicate.setEnabled(entry is not None)
        self.remove.setEnabled(own)
        self.remove.setText("Reset" if built_in else "Delete")
        self.setting.setEnabled(built_in)
        left_out = entry is not None and entry.id in workspace.loadout.not_in_setting
        self.setting.setText("Let into the setting" if left_out else "Leave out of the setting")
        self.secret.setVisible(workspace.document.is_campaign)
        self.secret.setEnabled(own)
        self.secret.setText("Mark as known" if entry and self._is_secret(entry) else "Make secret")
        self.shelve.setEnabled(own and entry is not None and shelved != entry.as_saved)
        self.unshelve.setEnabled(shelved is not None)

    def _leave_out_or_let_in(self, entry: Entry) -> None:
        left_out = entry.id in self._workspace.loadout.not_in_setting
        campaign.set_left_out(self._workspace, entry, not left_out)

    def _is_secret(self, entry: Entry) -> bool:
        return entry.id in self._workspace.campaign.secrets

    def _make_secret_or_known(self, entry: Entry) -> None:
        homebrew.set_secret(self._workspace, [entry], not self._is_secret(entry))

    def _add(
        self, view: QListView, text: str, run: Callable[[Entry], object], *keys: str
    ) -> QAction:
        return list_action(view, text, lambda: (entry := self._current()) and run(entry), *keys)
