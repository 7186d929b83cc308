"""How a worn layer is painted, and where its two buttons are."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, qAddPostRoutine
from PySide6.QtGui import QFont, QPainter, QPixmap

from armorgui.core.gear.entries import Piece
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.dress.outfit.model import LayerRow
from armorgui.gui.look.colors import Colors, colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import (
    blank_pixmap,
    draw_box,
    draw_strokes,
    draw_text,
    text_width,
)
from armorgui.gui.panels.gear.delegate import entry_height, paint_entry
from armorgui.gui.widgets.rows import RowState

GAP = 4
_SPOT = 24
_WET = "Wet"


class _Look(NamedTuple):
    piece: Piece
    wet: bool | None
    """None if it has no box to tick."""
    trouble: str
    error: bool
    lit: bool
    selected: bool
    hovered: bool
    focused: bool


def layer_height(font: QFont) -> int:
    return entry_height(font) + GAP - 2


def take_off_rect(row: QRect) -> QRect:
    return QRect(row.right() - _SPOT - 2, row.top(), _SPOT, row.height() - GAP)


def wet_rect(row: QRect, font: QFont) -> QRect:
    width, half = text_width(_WET, font) + 18, row.height() // 2
    return QRect(row.right() - _SPOT - 2 - width, row.top() + half - 3, width, half - 1)


def paint_layer(painter: QPainter, state: RowState, row: LayerRow, font: QFont, lit: bool) -> None:
    worst = next((each for each in row.problems if each.severity is not Severity.WARNING), None)
    look = _Look(
        row.worn.piece,
        row.worn.wet if row.can_be_wet else None,
        trouble=worst.cost or "Clashes" if worst else "",
        error=worst is not None and worst.severity is Severity.ERROR,
        lit=lit,
        selected=state.selected,
        hovered=state.hovered,
        focused=state.focused,
    )
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(
        state.rect.topLeft(), _picture(look, state.rect.size(), font, colors(), ratio)
    )


@lru_cache(maxsize=48)  # An edit moves most rows, and changes few.
def _picture(look: _Look, size: QSize, font: QFont, theme: Colors, ratio: float) -> QPixmap:
    row = QRect(0, 0, size.width(), size.height())
    picture = blank_pixmap(size, ratio, theme.card)
    with QPainter(picture) as painter:
        rect = row.adjusted(0, 0, 0, -GAP)
        background = theme.accent_soft if look.lit or look.selected else theme.card
        if look.focused:
            draw_box(painter, rect, background, theme.accent, radius=7, width=2)
        else:
            outline = theme.accent if look.lit else theme.bad if look.error else theme.line
            draw_box(painter, rect, background, outline, radius=7)

        cross = QRectF(take_off_rect(row)).center()
        arms = ([cross + QPointF(-3.5, y), cross + QPointF(3.5, -y)] for y in (-3.5, 3.5))
        draw_strokes(painter, theme.text if look.hovered else theme.muted, 1.3, *arms)
        line = paint_entry(painter, rect.adjusted(5, 0, -_SPOT - 2, 0), font, look.piece, "")
        small = sized(font, Size.SMALL)
        if look.wet is not None:
            box = wet_rect(row, font)
            _paint_wet(painter, box, small, theme, look.wet)
            line.setRight(box.left() - 3)
        color = theme.bad if look.trouble else theme.muted
        draw_text(painter, line, look.trouble or look.piece.coverage, small, color)
    return picture


qAddPostRoutine(_picture.cache_clear)  # Pixmaps must not outlive the application object.


def _paint_wet(painter: QPainter, rect: QRect, font: QFont, theme: Colors, wet: bool) -> None:
    tick = QRectF(rect.left(), rect.center().y() - 5, 12, 12)
    if wet:
        draw_box(painter, tick, theme.accent, radius=3)
        check = [tick.topLeft() + QPointF(x, y) for x, y in ((2.8, 6.4), (5, 8.6), (9.2, 3.8))]
        draw_strokes(painter, theme.on_accent, 1.8, check)
    else:
        draw_box(painter, tick, theme.card, theme.muted, radius=3)
    draw_text(painter, rect.adjusted(16, 0, 0, 0), _WET, font, theme.text)
