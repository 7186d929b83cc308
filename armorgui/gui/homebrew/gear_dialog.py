"""The list of every piece and weapon of the current rules, for editing."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.actions import homebrew
from armorgui.gui.homebrew.entry_actions import EntryActions, EntryForms
from armorgui.gui.models.gear import GearModel, piece_rows, weapon_rows
from armorgui.gui.panels.gear.browser import GearBrowser
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch, action, action_button, button
from armorgui.gui.widgets.labels import label


class GearDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace, self._forms = workspace, EntryForms(self, workspace)
        self.kind = Switch("List", ["Pieces", "Weapons"])
        self._model = GearModel(self, self._badge)
        self.browser = GearBrowser("Pieces and weapons", self._model)
        self.entry = EntryActions(self.browser.view, workspace, lambda: self.browser.current)
        history = workspace.files.history
        undo = action(self, "Undo", history.undo, QKeySequence.StandardKey.Undo)
        undo.setEnabled(history.canUndo())
        history.canUndoChanged.connect(undo.setEnabled)
        self.addAction(undo)
        entry = self.entry
        entry.setting.setShortcut(QKeySequence("Space"))
        self.news = label(role="note", wrap=True)
        secret = action_button(entry.secret)
        buttons = column(
            button("New…", self._new),
            *map(action_button, (entry.edit, entry.duplicate, entry.remove, entry.setting)),
            secret,
            action_button(undo),
            None,
            *map(action_button, (entry.shelve, entry.unshelve)),
            None,
            button("Done", self.accept, primary=True),
        )
        self.setLayout(
            column(
                row(self.kind, None),
                row((self.browser, 1), buttons, spacing=12),
                self.news,
                margins=14,
            )
        )
        secret.setVisible(workspace.document.is_campaign)
        self.resize(self.fontMetrics().height() * 44, 580)
        self.browser.search.textChanged.connect(lambda: self.entry.refresh())
        self.kind.picked.connect(self._refresh)
        self.browser.view.doubleClicked.connect(self.entry.edit.trigger)
        workspace.changed.connect(self._refresh)
        workspace.banner_requested.connect(self._tell)
        workspace.failed.connect(self._tell)
        workspace.created.connect(self._point_out)
        self._refresh()
        self.browser.search.setFocus()

    def _refresh(self) -> None:
        rules, gear = self._workspace.loadout.rules, self._workspace.loadout.gear
        self.setWindowTitle(f"Pieces and weapons: {rules.name}")
        if self.kind.choice:
            rows = weapon_rows(rules, gear.weapons.values())
        else:
            pieces = map(self._workspace.loadout.on_them, gear.pieces.values())
            rows = piece_rows(rules, pieces)
        self._model.set_gear(rows, rules, self._workspace.units)
        self._model.update_badges()
        self.browser.ensure_current()
        self.entry.refresh()
        self._tell("")

    def _tell(self, news: str) -> None:
        """Show a message in this dialog, since the window's own notices are behind it."""
        usual = "What is left out of the setting is in no list, and in no advice."
        if self._workspace.loadout.rules.catalog.other_setting:
            usual += " Armor from another setting starts left out."
        self.news.setText(news or usual)

    def _badge(self, entry: Entry) -> str:
        workspace = self._workspace
        if entry.id in workspace.loadout.not_in_setting:
            return "left out"
        if not homebrew.is_homebrew(workspace, entry):
            return ""
        if entry.id in workspace.campaign.secrets:
            return "secret"
        if not homebrew.in_file(workspace, entry):
            return "in your library"
        return "your stats" if homebrew.is_built_in(workspace, entry) else "yours"

    def _new(self) -> None:
        (self._forms.new_piece, self._forms.new_weapon)[self.kind.choice]()

    def _point_out(self, entry: Entry) -> None:
        self.browser.search.clear()
        self.kind.show_choice(0 if isinstance(entry, Piece) else 1)
        self._refresh()
        self.browser.view.setCurrentIndex(self.browser.shown.index_of(entry.id))
