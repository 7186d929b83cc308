"""A small tick box with a word beside it, inside a row that a delegate paints."""

from PySide6.QtCore import QAbstractItemModel, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import draw_box, draw_strokes, draw_text, text_width
from armorgui.gui.models.roles import Index, Role

_BOX_WIDTH = 16


def is_checked(index: Index) -> bool:
    return bool(index.data(Role.CheckStateRole) == Qt.CheckState.Checked.value)


def toggle_check(model: QAbstractItemModel, index: Index) -> bool:
    """Flip a row's check state. Return False if it has none."""
    state = Qt.CheckState.Unchecked if is_checked(index) else Qt.CheckState.Checked
    return model.setData(index, state.value, Role.CheckStateRole)


def tick_rect(row: QRect, word: str, font: QFont) -> QRect:
    """Return the place of a tick box and its word, in a row's lower right corner."""
    width, half = text_width(word, sized(font, Size.SMALL)) + _BOX_WIDTH + 1, row.height() // 2
    return QRect(row.right() - width + 1, row.top() + half, width, half - 1)


def paint_tick(painter: QPainter, rect: QRect, word: str, font: QFont, index: Index) -> None:
    theme, box = colors(), QRectF(rect.left(), rect.center().y() - 5, 12, 12)
    if is_checked(index):
        draw_box(painter, box, theme.accent, radius=3)
        check = [box.topLeft() + QPointF(x, y) for x, y in ((2.8, 6.4), (5, 8.6), (9.2, 3.8))]
        draw_strokes(painter, theme.on_accent, 1.8, check)
    else:
        draw_box(painter, box, theme.card, theme.muted, radius=3)
    words = rect.adjusted(_BOX_WIDTH, 0, 0, 0)
    draw_text(painter, words, word, sized(font, Size.SMALL), theme.text)
