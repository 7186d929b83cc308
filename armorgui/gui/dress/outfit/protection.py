"""The table of what the outfit stops. A click on a row asks about such a weapon."""

import re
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
from armorgui.gui.widgets.look.fonts import Size, least_share, scaled, sized
from armorgui.gui.widgets.painting import draw_box, draw_text, text_width
from armorgui.gui.widgets.rows import RowsModel, RowState
from armorgui.gui.widgets.short_list import ShortList
from armorgui.gui.widgets.text import set_tooltip, tip

_ROWS, _PAD, _GUTTER, _GAP = 6, 6, 12, 9
_TITLES_SHARE, _IF_BOLD = 0.42, 1.04
_SMALLEST, _SIZE_STEP = 0.75, 0.05
_LAST_DICE = re.compile(r" \S*\dd\d\S*$")
_NOTHING = Protection("", {}, (), ())


def _words(cell: Stopped) -> str:
    """Only the part that changes is repeated: "5 → 6 + vest 1d4+2"."""
    if cell.now == cell.then:
        return cell.now
    (was, _, rest), then_rest = cell.now.partition(" "), cell.then.partition(" ")[2]
    return f"{was if rest == then_rest else cell.now} → {cell.then}"


def _in_brief(cells: Sequence[str]) -> list[str]:
    """Dice that the cell before has just given are left out: "9 + vest 1d4", "7 + vest"."""
    dice = [found[0] if (found := _LAST_DICE.search(cell)) else "" for cell in cells]
    repeats = zip(cells, dice, ["", *dice], strict=False)
    return [cell.removesuffix(own) if own == before else cell for cell, own, before in repeats]


class ProtectionView(QWidget):
    """Its height is fixed, so that the mannequin above it keeps one size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.table = _NOTHING
        self.edges: list[int] = []
        """Where each column begins, the rows' titles first, and where the last ends."""
        self.words: list[list[str]] = []
        """Each row's cells as they are shown."""
        self.share = 1.0
        """Of the usual size of text, so that all of it fits."""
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
        return [
            QRect(left, rect.top(), right - left - _GAP, rect.height()) for left, right in pairs
        ]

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
                font = scaled(sized(self.font(), Size.SMALL, bold=not place), self.share)
                draw_text(painter, rect, text, font, theme.muted, smallest=least_share(font))
            painter.fillRect(0, top.bottom(), self.width(), 1, QColor(theme.line))

    def _measure(self) -> None:
        table, room = self.table, self.width() - _PAD
        headings = [self._workspace.loadout.rules.protection_heading.upper(), *table.columns]
        gutters = _GUTTER * len(headings)
        self.words = [[_words(cell) for cell in row.cells] for row in table.rows]
        if sum(widths := self._widths(headings)) + gutters > room:
            self.words = [_in_brief(cells) for cells in self.words]
            widths = self._widths(headings)
        scale = min(1, max(1, room - gutters) / sum(widths))
        share = 1 if scale == 1 else max(_SMALLEST, scale // _SIZE_STEP * _SIZE_STEP)
        widths = [width * scale + _GUTTER for width in widths]
        if table.columns:
            # Spare room goes where the words change most, so that the columns stay put.
            spare = max(0, room - sum(widths))
            more = min(spare, max(0, room * _TITLES_SHARE - widths[0]))
            widths[0] += more
            widths[1] += spare - more
        edges = [round(x) for x in accumulate(widths, initial=_PAD)]
        if (edges, headings, share) != (self.edges, self._headings, self.share):
            self.edges, self._headings, self.share = edges, headings, share
            self.update()
        self.view.executeDelayedItemsLayout()

    def _widths(self, headings: Sequence[str]) -> list[float]:
        font, small = sized(self.font(), Size.LESSER), sized(self.font(), Size.SMALL)
        rows = [[row.title, *cells] for row, cells in zip(self.table.rows, self.words, strict=True)]
        return [
            max(text_width(heading, small), *(text_width(text, font) for text in texts), 1)
            * _IF_BOLD
            for heading, *texts in zip(headings, *rows, strict=True)
        ]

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
        plain, bold = (
            scaled(sized(owner.font(), Size.LESSER, bold=each), owner.share)
            for each in (False, True)
        )
        smallest = least_share(plain)
        lit = owner.lit_kind in shown.kinds
        if lit or state.hovered or state.focused:
            ground = theme.accent_soft if lit else theme.tile
            draw_box(painter, state.rect, ground, theme.accent if state.focused else None, radius=4)
        title, *rects = owner.cells(state.rect)
        draw_text(painter, title, shown.title, plain, theme.ink, smallest=smallest)
        cells = zip(
            rects, shown.cells, owner.words[row], owner.table.columns.values(), strict=False
        )
        for rect, cell, words, places in cells:
            changed, asked = cell.now != cell.then, lit and owner.lit_place in places
            ink = theme.accent if changed else theme.muted if cell.now == "0" else theme.ink
            font = bold if changed or asked else plain
            draw_text(painter, rect, words, font, ink, smallest=smallest)
