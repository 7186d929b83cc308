"""Paints the roster's cells: a portrait and a name, a tick, and a bar of hit points."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.delegates.bar import draw_health
from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, sized
from armorgui.gui.look.painting import (
    CENTER,
    draw_box,
    draw_strokes,
    draw_text,
    text_width,
)
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.text.character import points_left

_GAP = 8


class RosterDelegate(CellDelegate):
    """Paints a heading, or a cell's background and text. Subclasses paint other contents."""

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, inside = colors(), state.rect.adjusted(_GAP - 2, 0, -2, 0)
        if index.data(UserRole.MEMBER) is None:
            font = sized(state.font, Size.SMALL, bold=not index.column())
            draw_text(painter, inside, index.data(), font, theme.muted)
            painter.fillRect(state.rect.adjusted(0, state.rect.height() - 1, 0, 0), theme.line)
            return
        fill = index.data(Role.BackgroundRole) or (theme.tile if state.hovered else None)
        if fill:
            painter.fillRect(state.rect.adjusted(0, 0, 0, -1), fill)
        if state.focused:
            draw_box(painter, state.rect.adjusted(0, 0, 0, -1), None, theme.accent)
        self.paint_contents(painter, state._replace(rect=inside), index)

    def paint_contents(self, painter: QPainter, state: CellState, index: Index) -> None:
        draw_text(painter, state.rect, index.data(), state.font, _text_color(index))


class NameDelegate(RosterDelegate):
    """Paints a name with its tags, and a hollow tag for what a click in its row would do."""

    pointed_at = (-1, -1)
    """The row and column under the pointer, which the view keeps up to date."""

    def paint_contents(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, cell, line = colors(), state.rect, QFontMetrics(state.font).height()
        small, bold = sized(state.font, Size.SMALL), sized(state.font, bold=True)
        key = QRect(cell.left(), cell.center().y() - line // 2 - 1, line + 2, line + 2)
        if letter := index.data(UserRole.LETTER):
            draw_box(painter, key, theme.card, theme.field_line, radius=4)
            draw_text(painter, key, letter, small, theme.muted, CENTER)
        size, loadout = cell.height() - 7, index.data(UserRole.LOADOUT)
        portrait = portrait_pixmap(loadout, size, painter.device().devicePixelRatioF())
        painter.setOpacity(0.4 if loadout.character.is_down else 1)
        painter.drawPixmap(key.right() + _GAP - 1, cell.top() + 3, portrait)
        painter.setOpacity(1)
        words = cell.adjusted(key.width() + size + 2 * _GAP - 2, 0, 0, 0)
        words.setTop(cell.center().y() - line)
        words.setHeight(2 * line)
        row, column = self.pointed_at
        if (is_target := index.data(UserRole.IS_TARGET)) or (row == index.row() and column > 0):
            words.setRight(_draw_tag(painter, words, state.font, "target", theme.bad, is_target))
        if (is_attacker := index.data(UserRole.IS_ATTACKER)) or state.hovered:
            right = _draw_tag(painter, words, state.font, "attacks", theme.accent, is_attacker)
            words.setRight(right)
        if weapons := index.data(UserRole.DETAIL):
            below = words.adjusted(0, words.height() // 2 + 1, 0, 0)
            color = theme.bad if index.data(UserRole.HAS_ERROR) else theme.muted
            draw_text(painter, below, weapons, small, color, smallest=1)
            words.setBottom(below.top())
        draw_text(
            painter, words, index.data(), bold, _text_color(index), smallest=least_share(bold)
        )


class ActedDelegate(RosterDelegate):
    def paint_contents(self, painter: QPainter, state: CellState, index: Index) -> None:
        if index.data(UserRole.HAS_ACTED):
            start = QPointF(state.rect.left() + 8, state.rect.center().y())
            tick = [start + QPointF(x, y) for x, y in ((0, 1), (4, 5), (11, -4))]
            draw_strokes(painter, colors().accent, 2, tick)


class HealthDelegate(RosterDelegate):
    def paint_contents(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, cell, bold = colors(), state.rect, sized(state.font, bold=True)
        character = index.data(UserRole.MEMBER).character
        words = cell.adjusted(cell.width() - text_width("000 of 000", bold) + 2, 0, 0, 0)
        bar = QRect(cell.left(), cell.center().y() - 5, words.left() - cell.left() - _GAP - 2, 12)
        draw_health(painter, bar, character)
        if character.is_down:
            draw_text(painter, words, points_left(character.hit_points_net), bold, theme.bad)
        else:
            used = draw_text(painter, words, f"{character.hit_points_left:,}", bold, theme.text)
            whole = f"of {character.hit_points:,}"
            draw_text(painter, words.adjusted(used + 4, 0, 0, 0), whole, state.font, theme.muted)


def _text_color(index: Index) -> str:
    color = index.data(Role.ForegroundRole)
    return str(color.name()) if color else colors().text


def _draw_tag(
    painter: QPainter, rect: QRect, font: QFont, word: str, color: str, is_set: bool
) -> int:
    """Draw a pill at the right of `rect`, hollow if it is only offered. Return what is left."""
    card, line, small = (
        colors().card,
        QFontMetrics(font).height(),
        sized(font, Size.SMALL, bold=True),
    )
    width = text_width(word, small) + 12
    pill = QRect(rect.right() - width, rect.center().y() - line // 2 - 1, width, line + 2)
    draw_box(painter, pill, color if is_set else card, color, radius=line / 2)
    draw_text(painter, pill, word, small, card if is_set else color, CENTER)
    return pill.left() - 4
