"""The table of what the outfit stops. A click on a cell asks about such a weapon, hitting there."""

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from armorgui.analysis.protection import Protection, protection, weapon_for
from armorgui.core.campaign.loadout import Loadout
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import LEFT, text_width
from armorgui.gui.look.text import tip
from armorgui.gui.look.theme import restyle
from armorgui.gui.models.protection import ProtectionModel
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import TableView

_LINES, _NARROW_LINES, _MOST_PADDING, _GUTTER = 7, 26, 9, 8
_USUAL_TITLES_SHARE, _LEAST_TITLES_SHARE = 0.42, 0.33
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
        restyle(self.view, "narrow", self.width() < self.fontMetrics().height() * _NARROW_LINES)
        self._show_table()

    def _show_table(self) -> None:
        """Show the table on single lines if it fits, or else with brief cells, wrapped."""
        view, header = self.view, self.view.horizontalHeader()
        self.model.set_table(self.workspace.loadout.rules.protection_heading, self._table)
        room, columns = self.width(), range(header.count())
        headings = [self.model.headerData(at, Qt.Orientation.Horizontal) for at in columns]
        if sum(widths := self._widths([[each] for each in headings])) > room:
            self.model.make_brief()
            widths = self._widths([[each] for each in headings])
        if is_crowded := sum(widths) > room:
            room -= view.verticalScrollBar().sizeHint().width()
            widths = self._widths([each.split() for each in headings])
        view.resize_sections(header, _fitted(widths, room))

        rows, line = range(self.model.rowCount()), view.fontMetrics().height()
        header.setFixedHeight(line * (1 + is_crowded) + 4)
        heights = [view.sizeHintForRow(row) if is_crowded else line for row in rows]
        spare = (self.height() - header.height() - sum(heights)) // max(1, len(rows))
        view.resize_sections(
            view.verticalHeader(),
            [height + max(0, min(_MOST_PADDING, spare)) for height in heights],
        )

    def _widths(self, heading_lines: list[list[str]]) -> list[int]:
        """Return the width that each column wants, given the lines of its heading."""
        model, font, widths = self.model, self.view.font(), []
        for at, lines in enumerate(heading_lines):
            # Any value may turn bold, and its column must not move when it does.
            widest = sized(font, bold=at > 0)
            cells = [text_width(model.index(r, at).data(), widest) for r in range(model.rowCount())]
            headings = [text_width(line, sized(self.font(), Size.SMALL)) for line in lines]
            widths.append(max([0, *cells, *headings]) + _GUTTER)
        return widths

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


def _fitted(wanted: list[int], room: int) -> list[int]:
    """Share the room between the columns. The titles are the first to be squeezed, and wrap."""
    titles, *values = wanted
    if not values:
        return [room]
    titles = min(max(titles, round(room * _USUAL_TITLES_SHARE)), room - sum(values))
    if titles < (least := min(wanted[0], round(room * _LEAST_TITLES_SHARE))):
        return [least, *((room - least) * each // sum(values) for each in values)]
    # Spare room goes where the words change most, so that the other columns stay put.
    return [titles, room - titles - sum(values[1:]), *values[1:]]
