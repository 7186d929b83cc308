"""The table of what the outfit stops. A click on a cell asks about such a weapon, hitting there."""

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from armorgui.analysis.protection import Protection, protection, weapon_for
from armorgui.core.campaign.loadout import Loadout
from armorgui.gui.dress.outfit.protection_fit import fit_table
from armorgui.gui.look.painting import LEFT
from armorgui.gui.look.text import tip
from armorgui.gui.look.theme import restyle
from armorgui.gui.models.protection import ProtectionModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import TableView

_LINES = 7
_NOTHING = Protection("", {}, (), ())


class ProtectionPanel(Panel):
    """The protection table, at a fixed height so that the mannequin above keeps one size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tried: Loadout | None = None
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
        workspace.trying_on.connect(self._try_on)

    def refresh(self) -> None:
        loadout, attack = self.workspace.loadout, self.workspace.attack
        kind = loadout.rules.weapon_facts(self.workspace.weapon).protection_row
        self.model.set_asked(kind, (attack.location, attack.facing))
        tried = self._tried if self._tried and self._tried.rules is loadout.rules else None
        if not self.unchanged(loadout, tried):
            self._table = protection(loadout, tried) if loadout.legal else _NOTHING
            set_tooltip(self, tip(*self._table.notes, title=self._table.title))
            self._show_table()

    def sizeHint(self) -> QSize:
        return QSize(200, (self.fontMetrics().height() + 4) * _LINES)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_table()

    def _show_table(self) -> None:
        """Show every row and value: with brief cells, wrapped titles or smaller type if need be."""
        view, font, room = self.view, self.font(), self.size()
        self.model.set_table(self.workspace.loadout.rules.protection_heading, self._table)
        fit = fit_table(self.model, font, room)
        if not fit.is_roomy:
            self.model.make_brief()
            fit = fit_table(self.model, font, room)
        for part in (view, view.horizontalHeader()):
            restyle(part, "type", fit.size.name.lower())
        view.horizontalHeader().setFixedHeight(fit.header_height)
        view.updateGeometries()
        view.resize_sections(view.horizontalHeader(), fit.widths)
        view.resize_sections(view.verticalHeader(), fit.heights)

    def _try_on(self, tried: Loadout | None) -> None:
        if tried is not self._tried:
            self._tried = tried
            self.refresh()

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
