"""The table of what the outfit stops. A click on a cell asks about such a weapon, hitting there."""

from PySide6.QtCore import QEvent, QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from armorgui.analysis.protection import Protection, protection, weapon_for
from armorgui.gui.dress.outfit.protection_fit import fit_table
from armorgui.gui.look.painting import LEFT
from armorgui.gui.look.text import tip
from armorgui.gui.models.protection import ProtectionModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import TableView

_USUAL_LINES, _MOST_PADDING = 6.6, 11
_NOTHING = Protection("", {}, (), ())


class ProtectionPanel(Panel):
    """The protection table, which grows only when it must, so that the figure keeps its size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._table = _NOTHING
        self.model = ProtectionModel(self)
        when_empty = "Nothing is worked out for an outfit that cannot be worn."
        self.view = view = TableView("Damage stopped", self.model, when_empty)
        view.setObjectName("protection")
        view.setShowGrid(False)
        view.setSelectionMode(TableView.SelectionMode.NoSelection)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.horizontalHeader().setSectionsClickable(False)
        view.horizontalHeader().setDefaultAlignment(
            LEFT | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap.value)
        )
        view.horizontalHeader().setMinimumSectionSize(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(view))

        view.pressed.connect(self._ask)
        list_action(
            view,
            "Ask about such a weapon",
            lambda: self._ask(view.currentIndex()),
            "Return",
            "Enter",
        )

    def refresh(self) -> None:
        loadout, attack = self.workspace.loadout, self.workspace.attack
        kind = loadout.rules.weapon_facts(self.workspace.weapon).protection_row
        self.model.set_asked(kind, (attack.location, attack.facing))
        if not self.unchanged(loadout):
            self._table = protection(loadout) if loadout.legal else _NOTHING
            set_tooltip(
                self, tip(loadout.rules.legend, *self._table.notes, title=self._table.title)
            )
            self._show_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._show_table()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._show_table()

    def _show_table(self) -> None:
        """Show every row and value, with brief cells and wrapped text if need be."""
        view, font = self.view, self.font()
        self.model.set_table(self.workspace.loadout.rules.protection_heading, self._table)
        fit = fit_table(self.model, font, self.width())
        if fit.wraps:
            self.model.make_brief()
            fit = fit_table(self.model, font, self.width())
        header, *rows = fit.heights
        header += 4
        spare = max(0, round(self.fontMetrics().height() * _USUAL_LINES) - header - sum(rows))
        self.setFixedHeight(header + sum(rows) + spare)
        padding = min(_MOST_PADDING, spare // max(1, len(rows)))
        view.horizontalHeader().setFixedHeight(header)
        view.updateGeometries()
        view.resize_sections(view.horizontalHeader(), fit.widths)
        view.resize_sections(view.verticalHeader(), [height + padding for height in rows])

    def _ask(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        workspace, (row, places) = self.workspace, self.model.question_at(index)
        if (weapon := weapon_for(workspace.loadout, row, workspace.weapon)) is None:
            workspace.toast_requested.emit("This setting has no such weapon.")
            return
        place = workspace.attack.location, workspace.attack.facing
        location, facing = places[0] if places and place not in places else place
        workspace.ask(weapon=weapon.id, location=location, facing=facing)
