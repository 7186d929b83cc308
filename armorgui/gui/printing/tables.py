"""Sets a table: the widths of its columns, and a strip to each row."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from armorgui.core.work import checkpoint
from armorgui.gui.printing.flow import Strip
from armorgui.gui.printing.fonts import TEXT_COLOR, Fonts, TextStyle
from armorgui.sheets.handout import TableBlock

HAIRLINE = QColor(170, 170, 170)
_SHADE = QColor(236, 236, 236)
_PAD_X = 3.0
_PAD_Y = 1.1
_LONGEST_WORD = 90
_MOST_ROWS_KEPT_WHOLE = 24


def natural_width(table: TableBlock, fonts: Fonts) -> float:
    """Return the table's width with nothing wrapped."""
    return sum(_widths(table, fonts)[-1])


def table_strips(table: TableBlock, fonts: Fonts, width: float) -> list[Strip]:
    widths = _fitted(_widths(table, fonts), width)
    head = _row(table.columns, table.labels, widths, fonts, is_head=True)
    *rows, last = (
        _row(row, table.labels, widths, fonts)._replace(heading=head) for row in table.rows
    )
    whole = len(table.rows) <= _MOST_ROWS_KEPT_WHOLE
    kept = (row._replace(keep_with_next=whole) for row in rows)
    return [head._replace(keep_with_next=True), *kept, last]


def _widths(table: TableBlock, fonts: Fonts) -> list[list[float]]:
    """Return ever roomier column widths: for single words, whole numbers, cells and headings."""
    by_column = []
    for index, (heading, *cells) in enumerate(zip(table.columns, *table.rows, strict=True)):
        checkpoint()
        texts = [
            (heading, TextStyle.SMALL_STRONG),
            *((cell, TextStyle.BODY) for cell in set(cells)),
        ]
        words = [fonts.width(word, style) for text, style in texts for word in text.split()]
        whole_heading, *whole_cells = (fonts.width(*text) for text in texts)
        word = min(max(words, default=0), _LONGEST_WORD)
        # An empty column is there to be written in.
        cell = max(whole_cells) if any(cells) else _LONGEST_WORD
        short = min(cell, _LONGEST_WORD * (1.4 if index < table.labels else 1))
        steps = accumulate((0, word, short, cell, whole_heading), max)
        by_column.append([step + 2 * _PAD_X for step in steps])
    return [list(widths) for widths in zip(*by_column, strict=True)]


def _fitted(steps: Sequence[Sequence[float]], width: float) -> list[float]:
    """Return the widths of the roomiest step that fits, plus as much of the next as fits."""
    spare = max(0, width - sum(steps[-1])) / len(steps[-1])
    fits = steps[0]
    for roomier in steps[1:]:
        if sum(roomier) > width:
            share = (width - sum(fits)) / (sum(roomier) - sum(fits))
            return [low + (high - low) * share for low, high in zip(fits, roomier, strict=True)]
        fits = roomier
    return [each + spare for each in fits]


def _row(
    cells: Sequence[str],
    labels: int,
    widths: Sequence[float],
    fonts: Fonts,
    is_head: bool = False,
) -> Strip:
    checkpoint()
    style = TextStyle.SMALL_STRONG if is_head else TextStyle.BODY
    left, center = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter
    texts = [
        fonts.text(cell, style, width - 2 * _PAD_X, left if index < labels else center)
        for index, (cell, width) in enumerate(zip(cells, widths, strict=True))
    ]
    *edges, right = accumulate(widths, initial=0.0)
    height = max(text.height for text in texts) + 2 * _PAD_Y + is_head

    def paint(painter: QPainter) -> None:
        if is_head:
            painter.fillRect(QRectF(0, 0, right, height), _SHADE)
        painter.fillRect(QRectF(0, height - 0.5, right, 0.5), TEXT_COLOR if is_head else HAIRLINE)
        for edge in edges[labels:]:
            painter.fillRect(QRectF(edge, 0, 0.4, height), HAIRLINE)
        for edge, text in zip(edges, texts, strict=True):
            text.paint(painter, edge + _PAD_X, (height - text.height) / 2)

    return Strip(height, paint)
