"""The table of what the outfit stops. A click on a row asks about such a weapon."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.analysis.fight.weapons import with_weapon
from armorgui.analysis.protection import Protection, ProtectionRow, Stopped, protection, weapon_for
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Place
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.look.fonts import Size, least_share, sized
from armorgui.gui.widgets.painting import draw_box, draw_text, text_width
from armorgui.gui.widgets.rows import RowsModel, RowState
from armorgui.gui.widgets.short_list import ShortList
from armorgui.gui.widgets.text import set_tooltip, tip

_ROWS, _PAD, _GUTTER = 6, 6, 12
_TITLES_SHARE, _IF_BOLD = 0.42, 1.04
_NOTHING = Protection("", {}, (), ())


def _words(cell: Stopped) -> str:
    """Only the part that changes is repeated: "5 → 6 + vest 1d4+2"."""
    if cell.now == cell.then:
        return cell.now
    (was, _, rest), then_rest = cell.now.partition(" "), cell.then.partition(" ")[2]
    return f"{was if rest == then_rest else cell.now} → {cell.then}"


class ProtectionView(QWidget):
    """Its height is fixed, so that the mannequin above it keeps one size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.table = _NOTHING
        self.edges: list[int] = []
        """Where each column begins, the rows' titles first, and where the last ends."""
        self._headings: list[str] = []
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
            workspace.announced.emit("This setting has no such weapon.")
            return
        location, facing = workspace.attack.location, workspace.attack.facing
        for places, left in zip(self.table.columns.values(), self.edges[1:], strict=False):
            if x >= left:
                location, facing = self.lit_place if self.lit_place in places else places[0]
        powder = with_weapon(workspace.attack, weapon.id).powder
        workspace.ask(weapon=weapon.id, powder=powder, location=location, facing=facing)

    def cells(self, rect: QRect) -> list[QRect]:
        pairs = zip(self.edges, self.edges[1:], strict=False)
        return [QRect(left, rect.top(), right - left - 4, rect.height()) for left, right in pairs]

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
            for place, (rect, text) in enumerate(
                zip(self.cells(top), self._headings, strict=False)
            ):
                draw_text(
                    painter, rect, text, sized(self.font(), Size.SMALL, bold=not place), theme.muted
                )
            painter.fillRect(0, top.bottom(), self.width(), 1, QColor(theme.line))

    def _measure(self) -> None:
        font, table = sized(self.font(), Size.LESSER), self.table
        corner = self._workspace.loadout.rules.protection_heading.upper()
        columns: list[Sequence[str]] = [[corner, *(row.title for row in table.rows)]]
        for place, heading in enumerate(table.columns):
            columns.append([heading, *(_words(row.cells[place]) for row in table.rows)])
        widths = [
            max(text_width(text, font) for text in texts) * _IF_BOLD + _GUTTER for texts in columns
        ]
        room = self.width() - _PAD
        if (spare := room - sum(widths)) > 0 and table.columns:
            # The spare room goes where the words change most, so that the columns stay put.
            more = min(spare, max(0, round(room * _TITLES_SHARE) - widths[0]))
            widths[0] += more
            widths[1] += spare - more
        scale = room / sum(widths)
        edges = [round(x) for x in accumulate((w * scale for w in widths), initial=_PAD)]
        headings = [texts[0] for texts in columns]
        if (edges, headings) != (self.edges, self._headings):
            self.edges, self._headings = edges, headings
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
        cells = zip(self.table.columns, map(_words, row.cells), strict=False)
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
        plain, bold = (sized(owner.font(), Size.LESSER, bold=each) for each in (False, True))
        smallest = min(0.75, least_share(plain))
        lit = owner.lit_kind in shown.kinds
        if lit or state.hovered or state.focused:
            ground = theme.accent_soft if lit else theme.tile
            draw_box(painter, state.rect, ground, theme.accent if state.focused else None, radius=4)
        title, *rects = owner.cells(state.rect)
        draw_text(painter, title, shown.title, plain, theme.ink, smallest=smallest)
        for rect, cell, places in zip(
            rects, shown.cells, owner.table.columns.values(), strict=False
        ):
            changed, asked = cell.now != cell.then, lit and owner.lit_place in places
            ink = theme.accent if changed else theme.muted if cell.now == "0" else theme.ink
            font = bold if changed or asked else plain
            draw_text(painter, rect, _words(cell), font, ink, smallest=smallest)
