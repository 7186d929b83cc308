"""The list of every piece and weapon of the current rules, for editing."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.actions import homebrew
from armorgui.gui.homebrew.entry_actions import EntryActions, EntryForms
from armorgui.gui.panels.gear.browser import GearBrowser
from armorgui.gui.panels.gear.model import piece_rows, weapon_rows
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import Switch, action, action_button, button


class GearDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace, self._bench = workspace, EntryForms(self, workspace)
        self.kind = Switch("List", ["Pieces", "Weapons"])
        self.browser = GearBrowser(workspace, "Pieces and weapons", self._badge)
        self.entry = EntryActions(self.browser.view, workspace, lambda: self.browser.current)
        history = workspace.files.history
        undo = action(self, "Undo", history.undo, QKeySequence.StandardKey.Undo)
        undo.setEnabled(history.canUndo())
        history.canUndoChanged.connect(undo.setEnabled)
        self.addAction(undo)
        buttons = column(
            button("New…", self._new),
            *map(action_button, (self.entry.edit, self.entry.duplicate, self.entry.remove, undo)),
            None,
            button("Done", self.accept, primary=True),
        )
        self.setLayout(
            column(row(self.kind, None), row((self.browser, 1), buttons, spacing=12), margins=14)
        )
        self.resize(self.fontMetrics().height() * 36, 580)
        self.browser.search.textChanged.connect(lambda: self.entry.refresh())
        self.kind.picked.connect(self._refresh)
        self.browser.view.doubleClicked.connect(self.entry.edit.trigger)
        workspace.changed.connect(self._refresh)
        workspace.created.connect(self._point_out)
        self._refresh()

    def _refresh(self) -> None:
        self.setWindowTitle(f"Pieces and weapons: {self._workspace.loadout.rules.name}")
        self.browser.show_rows((piece_rows, weapon_rows)[self.kind.choice](self._workspace.loadout))
        self.entry.refresh()

    def _badge(self, entry: Entry) -> str:
        if not homebrew.is_homebrew(self._workspace, entry):
            return ""
        return "† your figures" if homebrew.is_built_in(self._workspace, entry) else "† yours"

    def _new(self) -> None:
        (self._bench.new_piece, self._bench.new_weapon)[self.kind.choice]()

    def _point_out(self, entry: Entry) -> None:
        self.browser.search.clear()
        self.kind.show_choice(0 if isinstance(entry, Piece) else 1)
        self._refresh()
        self.browser.view.setCurrentIndex(self.browser.shown.index_of(entry.id))
