"""Paints bars: one with a number at its end, and one of hit points."""

from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath

from armorgui.core.campaign.character import Character
from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.look.colors import blend, colors
from armorgui.gui.look.painting import draw_box, draw_text, text_width
from armorgui.gui.models.roles import Index, UserRole

_THICKNESS, _GAP = 12, 6
_LONGEST_LINES = 14


def draw_bar(
    painter: QPainter, rect: QRect, font: QFont, share: float, color: str, text: str
) -> None:
    """Draw a bar that takes `share` of the room, with the text after it."""
    theme, left = colors(), rect.left()
    if share:
        room = rect.width() - max(text_width("00", font), text_width(text, font)) - 2 * _GAP
        length = max(2, round(min(room, font.pointSizeF() * 1.6 * _LONGEST_LINES) * share))
        bar = QRect(left, rect.center().y() - _THICKNESS // 2 + 1, length, _THICKNESS)
        draw_box(painter, bar, getattr(theme, color), radius=3)
        left += length + _GAP
    draw_text(painter, rect.adjusted(left - rect.left(), 0, 0, 0), text, font, theme.text)


def draw_health(painter: QPainter, rect: QRect, character: Character) -> None:
    """Draw hit points: what is left, then what bruises have taken, then what wounds have."""
    theme, shape = colors(), QPainterPath()
    whole = max(character.hit_points, character.wounds + character.bruises)
    shape.addRoundedRect(rect, 4, 4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape, blend(theme.card, theme.bad, 0.28))
    left = character.hit_points_left
    for points, color in ((left + character.bruises, theme.amber), (left, theme.good)):
        if points and (color == theme.good or character.bruises):
            part = QPainterPath()
            part.addRoundedRect(
                QRect(rect.topLeft(), QSize(max(4, rect.width() * points // whole), rect.height())),
                4,
                4,
            )
            painter.fillPath(part, QColor(color))


class BarDelegate(CellDelegate):
    def sizeHint(self, option: Any, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height())

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        if state.focused:
            draw_box(painter, state.rect, colors().accent_soft, colors().accent, radius=0)
        share, color = index.data(UserRole.BAR_SHARE), index.data(UserRole.BAR_COLOR)
        draw_bar(painter, state.rect.adjusted(3, 0, 0, 0), state.font, share, color, index.data())
