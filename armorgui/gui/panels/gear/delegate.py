"""How a piece or a weapon is painted in a list."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from armorgui.core.gear.entries import Entry, Piece
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, sized
from armorgui.gui.look.painting import RIGHT, draw_box, draw_text, text_width
from armorgui.gui.panels.gear.search import GearFilter
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.rows import Index, RowState, RowsView
from armorgui.text.gear import entry_line, piece_line


def entry_height(font: QFont) -> int:
    return QFontMetrics(font).height() * 2 + 9


def paint_entry(
    painter: QPainter, rect: QRect, font: QFont, entry: Entry, line: str, badge: str = ""
) -> QRect:
    """A piece's picture, then a name over a line of small print. Returns that line's place."""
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


class GearDelegate(QStyledItemDelegate):
    def __init__(
        self, view: RowsView, shown: GearFilter, workspace: Workspace, badge: Callable[[Entry], str]
    ) -> None:
        super().__init__(view)
        self._view = view
        self._shown, self._workspace, self._badge = shown, workspace, badge

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if self._shown.entry(index) is None:
            return QSize(1, self._view.fontMetrics().height() + 9)
        return QSize(1, entry_height(self._view.font()))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        painter.save()
        self._paint_row(painter, self._view.state_of(option.rect, index), index)
        painter.restore()

    def _paint_row(self, painter: QPainter, state: RowState, index: Index) -> None:
        theme, font, entry = colors(), self._view.font(), self._shown.entry(index)
        inside = state.rect.adjusted(6, 0, -6, 0)
        if entry is None:
            bold = sized(font, Size.LESSER, bold=True)
            draw_text(painter, inside.adjusted(0, 4, 0, 0), str(index.data()), bold, theme.muted)
            return
        if state.selected or state.hovered or state.focused:
            draw_box(
                painter, state.rect, theme.accent_soft, theme.accent if state.focused else None
            )
        loadout, units = self._workspace.loadout, self._workspace.units
        line = entry_line(loadout.rules, entry, units)
        room, small = inside.width() - inside.height(), sized(font, Size.SMALL)
        if isinstance(entry, Piece) and text_width(line, small) > room:
            line = piece_line(loadout.rules, entry, units, brief=True)
        paint_entry(painter, inside, font, entry, line, self._badge(entry))
