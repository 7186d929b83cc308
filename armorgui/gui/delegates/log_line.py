"""Paints a line of the log, closed or opened to its walk-through."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from armorgui.core.dice.outcome import Step
from armorgui.gui.delegates.bar import draw_bar
from armorgui.gui.delegates.base import CellDelegate, CellState
from armorgui.gui.look.colors import colors, step_bars
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import (
    RIGHT,
    draw_box,
    draw_strokes,
    draw_text,
    draw_wrapped,
    text_width,
    wrapped_height,
)
from armorgui.gui.look.text import keep_together
from armorgui.gui.models.roles import Index, UserRole

_INDENT, _GAP, _PADDING = 20, 8, 4
_CLOSED, _OPENED = ((-1.5, -3.5), (2, 0), (-1.5, 3.5)), ((-3.5, -2), (0, 1.5), (3.5, -2))
_NAME_SHARE, _CHANGE_SHARE, _REASON_SHARE = 0.26, 0.07, 0.47


def line_height(font: QFont) -> int:
    return QFontMetrics(font).height() + 11


def link_rect(row: QRect, font: QFont) -> QRect:
    """Return where a click strikes the line out, or restores it."""
    width = text_width("Strike out", sized(font, Size.SMALL)) + 2 * _GAP
    return QRect(row.right() - width, row.top(), width, line_height(font))


class LogLineDelegate(CellDelegate):
    def sizeHint(self, option: Any, index: Index) -> QSize:
        state = CellState.of(option)
        if not index.data(UserRole.IS_OPEN):
            return QSize(1, line_height(state.font))
        return QSize(1, _WalkThrough(state, index).bottom - state.rect.top() + _PADDING)

    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        theme, is_open = colors(), index.data(UserRole.IS_OPEN)
        if index.data(UserRole.LINE).is_heading:
            if state.focused:
                draw_box(painter, state.rect, None, theme.accent)
            place, font = state.rect.adjusted(6, 3, -6, 0), sized(state.font, Size.SMALL, bold=True)
            draw_text(painter, place, index.data(), font, theme.muted, smallest=1)
            return
        if is_open or state.hovered or state.focused:
            outline = theme.accent if state.focused else theme.line if is_open else None
            draw_box(painter, state.rect, None if is_open else theme.tile, outline)

        font, bold = sized(state.font, Size.LESSER), sized(state.font, Size.LESSER, bold=True)
        plain, color = theme.text, theme.of(index.data(UserRole.DETAIL_COLOR))
        if is_struck := index.data(UserRole.LINE).struck_out:
            font, bold, plain, color = _struck(font), _struck(bold), theme.muted, theme.muted
        story, result, link = _places(state, index)
        draw_text(painter, story, index.data(), font, plain, smallest=1)
        draw_text(painter, result, index.data(UserRole.DETAIL), bold, color)
        left = QRect(result.right() + _GAP, link.top(), link.left() - result.right(), link.height())
        command, small = "Restore" if is_struck else "Strike out", sized(state.font, Size.SMALL)
        draw_text(painter, left, index.data(UserRole.STANDING), small, theme.muted)
        if is_struck or is_open or state.hovered or state.focused:
            draw_text(painter, link.adjusted(0, 0, -6, 0), command, small, theme.accent, RIGHT)
        middle = QPointF(10, link.center().y() + 1)
        arrow = [middle + QPointF(*point) for point in (_OPENED if is_open else _CLOSED)]
        draw_strokes(painter, theme.muted, 1.3, arrow)
        if is_open:
            _WalkThrough(state, index).paint(painter)


class _WalkThrough:
    """The layout of what an opened line shows: some sentences, and then a row to a step."""

    def __init__(self, state: CellState, index: Index) -> None:
        self._font = font = sized(state.font, Size.LESSER)
        line, story, room = index.data(UserRole.LINE), index.data(), _places(state, index)[0]
        is_cut_short = text_width(story, font) > room.width()
        words = " ".join([f"{story}."] * is_cut_short + index.data(UserRole.PARTICULARS))
        self._words = keep_together(words) if words or line.steps else "No dice were rolled here."
        width = state.rect.width() - _INDENT - _GAP
        height = wrapped_height(self._words, font, width) + _PADDING if self._words else 0
        self._words_rect = rect = QRect(_INDENT, room.bottom(), width, height)

        steps = [Step(name, keep_together(why), *rest) for name, why, *rest in line.steps]
        self._rows = []
        for step, bar in zip(steps, step_bars(steps, line.effect), strict=True):
            height = wrapped_height(step.reason or " ", font, round(width * _REASON_SHARE) - _GAP)
            rect = QRect(_INDENT, rect.bottom() + 1, width, height + _PADDING)
            self._rows.append((rect, step, bar))
        self.bottom = rect.bottom() + 1

    def paint(self, painter: QPainter) -> None:
        theme, font = colors(), self._font
        draw_wrapped(painter, self._words_rect, self._words, font, theme.muted)
        for rect, step, bar in self._rows:
            name, change, reason, rest = _split(rect, _NAME_SHARE, _CHANGE_SHARE, _REASON_SHARE)
            draw_text(painter, name, step.name, font, theme.text)
            draw_text(painter, change, step.change, sized(font, bold=True), theme.text, RIGHT)
            draw_wrapped(painter, reason, step.reason, font, theme.muted)
            draw_bar(painter, rest, font, *bar, f"{step.left:,}")


def _places(state: CellState, index: Index) -> tuple[QRect, QRect, QRect]:
    """Return where the story, the result and the link go."""
    link, bold = link_rect(state.rect, state.font), sized(state.font, Size.LESSER, bold=True)
    width = max(text_width(words, bold) for words in (index.data(UserRole.DETAIL), "wound of 00"))
    left = index.data(UserRole.STANDING), "down, −00"
    beside = max(text_width(words, sized(state.font, Size.SMALL)) for words in left) + _GAP
    result = QRect(link.left() - beside - width, link.top(), width, link.height())
    return QRect(_INDENT, link.top(), result.left() - _INDENT - _GAP, link.height()), result, link


def _split(rect: QRect, *shares: float) -> list[QRect]:
    """Cut off a cell for each share of the width, and a last for the rest."""
    cells, rest = [], QRect(rect)
    for width in (round(rect.width() * share) for share in shares):
        cells.append(QRect(rest.left(), rect.top(), width - _GAP, rect.height()))
        rest.setLeft(rest.left() + width)
    return [*cells, rest]


def _struck(font: QFont) -> QFont:
    struck = QFont(font)
    struck.setStrikeOut(True)
    return struck
