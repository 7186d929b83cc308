"""The table of what the outfit stops. A click on a row asks about such a weapon."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.analysis.protection import Protection, ProtectionRow, protection, weapon_for
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Place
from armorgui.gui.dress.outfit.protection_columns import Columns, cell_words, fit
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, scaled, sized
from armorgui.gui.look.painting import draw_box, draw_text
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.rows import RowsModel, RowState
from armorgui.gui.widgets.short_list import ShortList

_ROWS = 6
_NOTHING = Protection("", {}, (), ())


class ProtectionView(QWidget):
    """Its height is fixed, so that the mannequin above it keeps one size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.table = _NOTHING
        self.columns = Columns()
        self.words: list[list[str]] = []
        """Each row's cells as they are shown."""
        self.lit_kind: str | None = None
        self.lit_place: Place | None = None
        self.rows = RowsModel(self, self._read_out, self._tooltip)
        self.view = _RowsView(self)
        self.view.setModel(self.rows)
        list_action(self.view, "Ask about such a weapon", self._ask_current, "Return", "Enter")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.view))
        workspace.trying_on.connect(self._try_on)
        self._tried: Loadout | None = None
        self._inputs: object = None

    @property
    def line(self) -> int:
        return QFontMetrics(sized(self.font(), Size.LESSER)).height()

    def refresh(self) -> None:
        loadout, attack = self._workspace.loadout, self._workspace.attack
        if (inputs := (loadout, self._tried)) != self._inputs:
            self._inputs = inputs
            tried = self._tried if self._tried and self._tried.rules is loadout.rules else None
            self.table = protection(loadout, tried) if loadout.legal else _NOTHING
            self.rows.set_rows(self.table.rows)
            set_tooltip(self, tip(*self.table.notes, title=self.table.title))
            self._measure()
        lit = loadout.rules.weapon_facts(self._workspace.weapon).protection_row
        if (lit, (attack.location, attack.facing)) != (self.lit_kind, self.lit_place):
            self.lit_kind, self.lit_place = lit, (attack.location, attack.facing)
            self.update()

    def ask(self, row: ProtectionRow, x: int = 0) -> None:
        """Past the row's title, `x` also tells where the hit lands."""
        workspace = self._workspace
        if (weapon := weapon_for(workspace.loadout, row, workspace.weapon)) is None:
            workspace.toast_requested.emit("This setting has no such weapon.")
            return
        location, facing = workspace.attack.location, workspace.attack.facing
        for places, left in zip(self.table.columns.values(), self.columns.edges[1:], strict=False):
            if x >= left:
                location, facing = self.lit_place if self.lit_place in places else places[0]
        workspace.ask(weapon=weapon.id, location=location, facing=facing)

    def sizeHint(self) -> QSize:
        return QSize(200, (self.line + 5) * (_ROWS + 1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, self.line + 5, 0, 0)
        self.view.doItemsLayout()
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, top = colors(), QRect(0, 0, self.width(), self.line + 4)
        if not event.rect().intersects(top):
            return
        with QPainter(self) as painter:
            headings = zip(self.columns.cells(top), self.columns.headings, strict=True)
            for place, (rect, text) in enumerate(headings):
                font = scaled(sized(self.font(), Size.SMALL, bold=not place), self.columns.share)
                draw_text(painter, rect, text, font, theme.muted, smallest=least_share(font))
            painter.fillRect(0, top.bottom(), self.width(), 1, QColor(theme.line))

    def _measure(self) -> None:
        corner = self._workspace.loadout.rules.protection_heading.upper()
        columns, self.words = fit(self.table, corner, self.font(), self.width())
        if columns != self.columns:
            self.columns = columns
            self.update()
        self.view.executeDelayedItemsLayout()

    def _try_on(self, tried: Loadout | None) -> None:
        self._tried = tried
        if self.isVisible():
            self.refresh()

    def _ask_current(self) -> None:
        if (index := self.view.currentIndex()).isValid():
            self.ask(self.rows.rows[index.row()])

    def _read_out(self, row: ProtectionRow) -> str:
        cells = zip(self.table.columns, map(cell_words, row.cells), strict=False)
        return f"{row.title}. {'; '.join(f'{place}: {words}' for place, words in cells)}"

    def _tooltip(self, row: ProtectionRow) -> str:
        return tip(*row.kinds, "Click to ask about such a weapon.", title=self._read_out(row))


class _RowsView(ShortList):
    def __init__(self, owner: ProtectionView) -> None:
        super().__init__(
            "Damage stopped", "Nothing is worked out for an outfit that cannot be worn."
        )
        self._owner = owner
        self.setUniformItemSizes(True)
        self.setSelectionMode(ShortList.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if (index := self.indexAt(point)).isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentIndex(index)
            self._owner.ask(self._owner.rows.rows[index.row()], point.x())

    def row_height(self, row: int) -> int:
        """Rows close up before they scroll."""
        line, rows = self._owner.line, max(1, len(self._owner.rows.rows))
        return max(line, min(line + 9, (line + 5) * _ROWS // rows))

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        owner, theme, shown = self._owner, colors(), self._owner.rows.rows[row]
        plain, bold = (
            scaled(sized(owner.font(), Size.LESSER, bold=each), owner.columns.share)
            for each in (False, True)
        )
        smallest = least_share(plain)
        lit = owner.lit_kind in shown.kinds
        if lit or state.hovered or state.focused:
            background = theme.accent_soft if lit else theme.tile
            draw_box(
                painter, state.rect, background, theme.accent if state.focused else None, radius=4
            )
        title, *rects = owner.columns.cells(state.rect)
        draw_text(painter, title, shown.title, plain, theme.text, smallest=smallest)
        cells = zip(
            rects, shown.cells, owner.words[row], owner.table.columns.values(), strict=False
        )
        for rect, cell, words, places in cells:
            changed, asked = cell.now != cell.then, lit and owner.lit_place in places
            color = theme.accent if changed else theme.muted if cell.now == "0" else theme.text
            font = bold if changed or asked else plain
            draw_text(painter, rect, words, font, color, smallest=smallest)
