"""How a worn layer is painted, and where its two buttons are."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from armorgui.core.ruleset.problem import Severity
from armorgui.gui.dress.outfit.model import LayerRow, OutfitModel
from armorgui.gui.panels.gear.delegate import entry_height, paint_entry
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.look.fonts import Size, sized
from armorgui.gui.widgets.painting import draw_box, draw_strokes, draw_text
from armorgui.gui.widgets.rows import Index, RowDelegate, RowState, RowsView

GAP = 4
_SPOT = 24
_WET = "Wet"


class LayerDelegate(RowDelegate):
    def __init__(self, view: RowsView, model: OutfitModel) -> None:
        super().__init__(view)
        self._model = model
        self.lit: tuple[int, ...] = ()
        """The positions of the layers that the pointer is on, here or elsewhere."""

    def row_height(self, index: Index) -> int:
        return entry_height(self.view.font()) + GAP - 2

    def take_off_rect(self, row: QRect) -> QRect:
        return QRect(row.right() - _SPOT - 2, row.top(), _SPOT, row.height() - GAP)

    def wet_rect(self, row: QRect) -> QRect:
        width, half = self.view.fontMetrics().horizontalAdvance(_WET) + 18, row.height() // 2
        return QRect(row.right() - _SPOT - 2 - width, row.top() + half - 3, width, half - 1)

    def paint_row(self, painter: QPainter, state: RowState, index: Index) -> None:
        theme, row, font = colors(), self._model.rows[index.row()], self.view.font()
        rect, piece = state.rect.adjusted(0, 0, 0, -GAP), row.worn.piece
        worst = row.problems[0] if row.problems else None
        error = worst is not None and worst.severity is Severity.ERROR
        lit = self._model.flip(index.row()) in self.lit
        ground = theme.accent_soft if lit or state.selected else theme.card
        if state.focused:
            draw_box(painter, rect, ground, theme.accent, radius=7, width=2)
        else:
            outline = theme.accent if lit else theme.bad if error else theme.line
            draw_box(painter, rect, ground, outline, radius=7)

        cross = QRectF(self.take_off_rect(state.rect)).center()
        arms = ([cross + QPointF(-3.5, y), cross + QPointF(3.5, -y)] for y in (-3.5, 3.5))
        draw_strokes(painter, theme.ink if state.hovered else theme.muted, 1.3, *arms)
        body = rect.adjusted(5, 0, -_SPOT - 2, 0)
        line = paint_entry(painter, body, font, piece, "")
        if row.can_be_wet:
            line.setRight(self._paint_wet(painter, self.wet_rect(state.rect), row) - 3)
        words, ink = piece.coverage, theme.muted
        if worst and worst.severity is not Severity.WARNING:
            words, ink = worst.cost or "Clashes", theme.bad
        draw_text(painter, line, words, sized(font, Size.SMALL), ink)

    def _paint_wet(self, painter: QPainter, rect: QRect, row: LayerRow) -> int:
        theme = colors()
        tick = QRectF(rect.left(), rect.center().y() - 5, 12, 12)
        if row.worn.wet:
            draw_box(painter, tick, theme.accent, radius=3)
            check = [tick.topLeft() + QPointF(x, y) for x, y in ((2.8, 6.4), (5, 8.6), (9.2, 3.8))]
            draw_strokes(painter, theme.on_accent, 1.8, check)
        else:
            draw_box(painter, tick, theme.card, theme.muted, radius=3)
        font = sized(self.view.font(), Size.SMALL)
        draw_text(painter, rect.adjusted(16, 0, 0, 0), _WET, font, theme.ink)
        return rect.left()
