"""Paints a piece or a weapon in a list."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.delegates.tick import is_checked, paint_tick, tick_rect, toggle_check
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, sized
from armorgui.gui.look.painting import RIGHT, draw_box, draw_text
from armorgui.gui.models.roles import Index, Role, UserRole

_OWNED = "owned"


def entry_height(font: QFont) -> int:
    return QFontMetrics(font).height() * 2 + 3


def owned_rect(row: QRect, font: QFont) -> QRect:
    return tick_rect(row.adjusted(0, 0, -6, 0), _OWNED, font)


def paint_entry(
    painter: QPainter,
    rect: QRect,
    font: QFont,
    entry: Entry,
    badge: str = "",
    *,
    bold: bool = False,
) -> QRect:
    """Paint a piece's picture and a name. Return the place under the name, for small print."""
    theme, line = colors(), QFontMetrics(font).height()
    middle = rect.top() + rect.height() // 2
    if isinstance(entry, Piece):
        side = entry_height(font) - 5  # One size in every list, so that it is drawn once.
        tile = QRect(rect.left(), middle - side // 2, side, side)
        draw_box(painter, tile, theme.tile)
        picture = piece_pixmap(entry, side - 4, painter.device().devicePixelRatioF())
        painter.drawPixmap(tile.left() + 2, tile.top() + 2, picture)
        rect = rect.adjusted(side + 8, 0, 0, 0)
    upper = QRect(rect.left(), middle - line + 1, rect.width(), line)
    if badge:
        small = sized(font, Size.SMALL, bold=True)
        upper.adjust(0, 0, -draw_text(painter, upper, badge, small, theme.accent, RIGHT) - 6, 0)
    name_font = sized(font, bold=bold)
    draw_text(painter, upper, entry.name, name_font, theme.text, smallest=least_share(font))
    return QRect(rect.left(), middle, rect.width(), line - 1)


class EntryDelegate(CellDelegate):
    """Paints a piece or a weapon, or the heading over some.

    A row that can be checked has a tick box in place of its price while it is pointed at.
    """

    def sizeHint(self, option: Any, index: Index) -> QSize:
        is_heading = index.data(UserRole.ENTRY) is None
        return QSize(
            1, option.fontMetrics.height() + 5 if is_heading else entry_height(option.font)
        )

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, font, entry = colors(), state.font, index.data(UserRole.ENTRY)
        inside, small = state.rect.adjusted(6, 0, -6, 0), sized(font, Size.SMALL)
        if entry is None:
            bold = sized(font, Size.SMALL, bold=True)
            draw_text(painter, inside.adjusted(0, 4, 0, 0), index.data(), bold, theme.muted)
            return
        if state.selected or state.hovered or state.focused:
            outline = theme.accent if state.focused else None
            draw_box(painter, state.rect, theme.accent_soft, outline)
        badge, is_worn = index.data(UserRole.BADGE), bool(index.data(UserRole.IS_WORN))
        line = paint_entry(painter, inside, font, entry, badge, bold=is_worn)
        if (state.hovered or state.focused) and index.data(Role.CheckStateRole) is not None:
            box = owned_rect(state.rect, font)
            paint_tick(painter, box, _OWNED, font, index)
            line.setRight(box.left() - 4)
        elif price := index.data(UserRole.PRICE):
            color = theme.accent if is_checked(index) else theme.muted
            line.adjust(0, 0, -draw_text(painter, line, price, small, color, RIGHT) - 6, 0)
        draw_text(painter, line, index.data(UserRole.DETAIL), small, theme.muted)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: Any, index: Index
    ) -> bool:
        """Toggle the check on a click on its box."""
        return (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.LeftButton
            and owned_rect(option.rect, QFont(option.font)).contains(event.position().toPoint())
            and toggle_check(model, index)
        )
