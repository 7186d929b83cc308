"""Paints a piece or a weapon in a list."""

from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, sized
from armorgui.gui.look.painting import RIGHT, draw_box, draw_text, text_width
from armorgui.gui.models.roles import Index, UserRole


def entry_height(font: QFont) -> int:
    return QFontMetrics(font).height() * 2 + 9


def paint_entry(
    painter: QPainter, rect: QRect, font: QFont, entry: Entry, line: str, badge: str = ""
) -> QRect:
    """Paint a piece's picture, then a name over a line of small print. Return that line's place."""
    theme = colors()
    if isinstance(entry, Piece):
        side = rect.height() - 8
        tile = QRect(rect.left(), rect.top() + 4, side, side)
        draw_box(painter, tile, theme.tile)
        # One size in every list, so that it is drawn once.
        size = entry_height(font) - 12
        picture = piece_pixmap(entry, size, painter.device().devicePixelRatioF())
        inset = (side - size) // 2
        painter.drawPixmap(tile.left() + inset, tile.top() + inset, picture)
        rect = rect.adjusted(side + 9, 0, 0, 0)
    half = rect.height() // 2
    upper = QRect(rect.left(), rect.top() + 3, rect.width(), half - 1)
    if badge:
        if text_width(entry.name + badge, font) > rect.width() * 1.1:
            badge = "✓"
        width = draw_text(
            painter, upper, badge, sized(font, Size.SMALL, bold=True), theme.accent, RIGHT
        )
        upper.adjust(0, 0, -width - 6, 0)
    draw_text(painter, upper, entry.name, font, theme.text, smallest=least_share(font))
    lower = QRect(rect.left(), rect.top() + half, rect.width(), half - 3)
    if line:
        draw_text(painter, lower, line, sized(font, Size.SMALL), theme.muted, smallest=0.75)
    return lower


class EntryDelegate(CellDelegate):
    """Paints a piece or a weapon, or the heading over some."""

    def sizeHint(self, option: Any, index: Index) -> QSize:
        line = option.fontMetrics.height()
        return QSize(1, line + 9 if index.data(UserRole.ENTRY) is None else 2 * line + 9)

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, font, entry = colors(), state.font, index.data(UserRole.ENTRY)
        inside = state.rect.adjusted(6, 0, -6, 0)
        if entry is None:
            bold = sized(font, Size.LESSER, bold=True)
            draw_text(painter, inside.adjusted(0, 4, 0, 0), index.data(), bold, theme.muted)
            return
        if state.selected or state.hovered or state.focused:
            outline = theme.accent if state.focused else None
            draw_box(painter, state.rect, theme.accent_soft, outline)
        detail = index.data(UserRole.DETAIL)
        if text_width(detail, sized(font, Size.SMALL)) > inside.width() - inside.height():
            detail = index.data(UserRole.BRIEF_DETAIL) or detail
        paint_entry(painter, inside, font, entry, detail, index.data(UserRole.BADGE))
