"""How a worn layer is painted, and where its two buttons are."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from armorgui.core.ruleset.problem import Severity
from armorgui.gui.dress.outfit.model import LayerRow, OutfitModel
from armorgui.gui.panels.gear.delegate import entry_height, paint_entry
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.look.fonts import Size, sized
from armorgui.gui.widgets.painting import draw_alert, draw_box, draw_strokes, draw_text
from armorgui.gui.widgets.rows import Index, RowDelegate, RowState, RowsView

GAP = 4
_SPOT = 28
_WET = "Wet"


class LayerDelegate(RowDelegate):
    def __init__(self, view: RowsView, model: OutfitModel) -> None:
        super().__init__(view)
        self._model = model
        self.lit: tuple[int, ...] = ()
        """The positions of the layers that the problem under the pointer is about."""

    def row_height(self, index: Index) -> int:
        return entry_height(self.view.font()) + GAP

    def take_off_rect(self, row: QRect) -> QRect:
        return QRect(row.right() - _SPOT - 2, row.top(), _SPOT, row.height() - GAP)

    def wet_rect(self, row: QRect) -> QRect:
        width = self.view.fontMetrics().horizontalAdvance(_WET) + 24
        return QRect(row.right() - 2 * _SPOT - width, row.top(), width, row.height() - GAP)

    def paint_row(self, painter: QPainter, state: RowState, index: Index) -> None:
        theme, row = colors(), self._model.rows[index.row()]
        rect, cross = (
            state.rect.adjusted(0, 0, 0, -GAP),
            QRectF(self.take_off_rect(state.rect)).center(),
        )
        error = bool(row.problems) and row.problems[0].severity is Severity.ERROR
        outline = theme.line if not row.problems else theme.bad if error else theme.amber
        ground = theme.accent_soft if state.selected else theme.card
        if self._model.flip(index.row()) in self.lit:
            ground = theme.bad_soft if error else theme.warn_soft
        if state.focused:
            draw_box(painter, rect, ground, theme.accent, radius=7, width=2)
        else:
            draw_box(painter, rect, ground, outline, radius=7)

        grip = QPointF(rect.left() + 9, cross.y())
        bars = ([grip + QPointF(0, y), grip + QPointF(8, y)] for y in (-4, 0, 4))
        draw_strokes(painter, theme.bar, 1.2, *bars)
        arms = ([cross + QPointF(-4, y), cross + QPointF(4, -y)] for y in (-4, 4))
        draw_strokes(painter, theme.ink if state.hovered else theme.muted, 1.4, *arms)
        if row.problems:
            draw_alert(painter, cross - QPointF(_SPOT - 2, 0), error=error)
        right = rect.right() - _SPOT * (2 if row.problems else 1)
        if row.can_be_wet:
            right = self._paint_wet(painter, self.wet_rect(state.rect), row)
        body = QRect(rect.left() + 25, rect.top(), right - rect.left() - 29, rect.height())
        paint_entry(painter, body, self.view.font(), row.worn.piece, row.worn.piece.coverage)

    def _paint_wet(self, painter: QPainter, rect: QRect, row: LayerRow) -> int:
        theme = colors()
        tick = QRectF(rect.left(), rect.center().y() - 6, 15, 15)
        if row.worn.wet:
            draw_box(painter, tick, theme.accent, radius=3)
            check = [
                tick.topLeft() + QPointF(x, y) for x, y in ((3.5, 8), (6.3, 10.8), (11.5, 4.8))
            ]
            draw_strokes(painter, theme.on_accent, 1.8, check)
        else:
            draw_box(painter, tick, theme.card, theme.muted, radius=3)
        font = sized(self.view.font(), Size.LESSER)
        draw_text(painter, rect.adjusted(20, 0, 0, 0), _WET, font, theme.ink)
        return rect.left()
