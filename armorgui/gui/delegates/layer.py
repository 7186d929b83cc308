"""Paints a worn layer, and works its tick box, its dot of color and its cross."""

from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QMouseEvent, QPainter

from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.delegates.entry import entry_height, paint_entry
from armorgui.gui.delegates.tick import paint_tick, tick_rect, toggle_check
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import draw_box, draw_strokes, draw_text
from armorgui.gui.models.roles import Index, Role, UserRole

GAP = 4
_CROSS_WIDTH, _DOT_WIDTH, _DOT = 22, 20, 13
_WET = "Wet"


def layer_height(font: QFont) -> int:
    return entry_height(font) + GAP + 3


def take_off_rect(row: QRect) -> QRect:
    return QRect(row.right() - _CROSS_WIDTH - 2, row.top(), _CROSS_WIDTH, row.height() - GAP)


def color_rect(row: QRect) -> QRect:
    cross = take_off_rect(row)
    return QRect(cross.left() - _DOT_WIDTH, cross.top(), _DOT_WIDTH, cross.height())


def wet_rect(row: QRect, font: QFont) -> QRect:
    return tick_rect(row.adjusted(0, 0, -_CROSS_WIDTH - _DOT_WIDTH - 4, -GAP), _WET, font)


class LayerDelegate(CellDelegate):
    cross_clicked = Signal(QModelIndex)
    color_clicked = Signal(QModelIndex)

    def sizeHint(self, option: Any, index: Index) -> QSize:
        return QSize(1, layer_height(option.font))

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, rect = colors(), state.rect.adjusted(0, 0, 0, -GAP)
        is_lit, small = index.data(UserRole.IS_LIT), sized(state.font, Size.SMALL)
        fill = theme.accent_soft if is_lit or state.selected else None
        outline = theme.bad if index.data(UserRole.HAS_ERROR) else theme.line
        outline = theme.accent if is_lit or state.focused else outline
        draw_box(painter, rect, fill, outline, radius=7, width=2 if state.focused else 1)

        cross = QRectF(take_off_rect(state.rect)).center()
        arms = ([cross + QPointF(-3.5, y), cross + QPointF(3.5, -y)] for y in (-3.5, 3.5))
        draw_strokes(painter, theme.text if state.hovered else theme.muted, 1.3, *arms)

        inside = rect.adjusted(5, 0, -_CROSS_WIDTH - 2, 0)
        if state.hovered or state.focused or index.data(UserRole.SHOWS_COLOR):
            dot = QRectF(0, 0, _DOT, _DOT)
            dot.moveCenter(QRectF(color_rect(state.rect)).center())
            draw_box(painter, dot, index.data(UserRole.COLOR), theme.field_line, radius=_DOT / 2)
            inside.adjust(0, 0, -_DOT_WIDTH + 2, 0)
        line = paint_entry(painter, inside, state.font, index.data(UserRole.ENTRY))
        if index.data(Role.CheckStateRole) is not None:
            box = wet_rect(state.rect, state.font)
            paint_tick(painter, box, _WET, state.font, index)
            line.setRight(box.left() - 3)
        color = theme.of(index.data(UserRole.DETAIL_COLOR))
        draw_text(painter, line, index.data(UserRole.DETAIL), small, color)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: Any, index: Index
    ) -> bool:
        """Act on a click. Qt sends a double click's second as such, and not as a release."""
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.LeftButton:
            return False
        state, point = CellState.of(option), event.position().toPoint()
        is_click = event.type() == QEvent.Type.MouseButtonRelease
        if is_click and take_off_rect(state.rect).contains(point):
            self.cross_clicked.emit(index)
            return True
        if is_click and color_rect(state.rect).contains(point):
            self.color_clicked.emit(index)
            return True
        is_click |= event.type() == QEvent.Type.MouseButtonDblClick
        is_on_the_box = wet_rect(state.rect, state.font).contains(point)
        return is_click and is_on_the_box and toggle_check(model, index)
