"""Sets a table: the widths of its columns, and a strip to each row or group of rows."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from armorgui.core.work import checkpoint
from armorgui.gui.printing.flow import Strip
from armorgui.gui.printing.fonts import TEXT_COLOR, Fonts, TextBlock, TextStyle
from armorgui.sheets.handout import TableBlock

HAIRLINE = QColor(170, 170, 170)
_SHADE = QColor(236, 236, 236)
_FAINT = QColor(215, 215, 215)
_LEFT, _CENTER = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter
_PAD_X = 3.0
_PAD_Y = 1.1
_LONGEST_WORD = 90
_MOST_ROWS_KEPT_WHOLE = 24


def natural_width(table: TableBlock, fonts: Fonts) -> float:
    """Return the table's width with nothing wrapped, but for the labels of a look-up table."""
    *_, short, _, whole = _widths(table, fonts)
    return sum(short if table.over_numbers else whole)


def table_strips(table: TableBlock, fonts: Fonts, width: float) -> list[Strip]:
    widths = _fitted(_widths(table, fonts), width)
    head = _head(table, widths, fonts)
    *groups, last = (
        _group(rows, table, widths, fonts)._replace(heading=head) for rows in _groups(table)
    )
    whole = len(table.rows) <= _MOST_ROWS_KEPT_WHOLE
    kept = (group._replace(keep_with_next=whole) for group in groups)
    return [head._replace(keep_with_next=True), *kept, last]


def _groups(table: TableBlock) -> list[list[Sequence[str]]]:
    """Return the rows in groups that share a first cell."""
    groups: list[list[Sequence[str]]] = []
    for row in table.rows:
        if row[0] or not groups:
            groups.append([])
        groups[-1].append(row)
    return groups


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


def _head(table: TableBlock, widths: Sequence[float], fonts: Fonts) -> Strip:
    style, labels = TextStyle.SMALL_STRONG, table.labels
    texts = _texts(table.columns, _flush_left(table), widths, fonts, style)
    *edges, right = accumulate(widths, initial=0.0)
    left = sum(widths[:labels])
    over = fonts.text(table.over_numbers, style, right - left - 2 * _PAD_X, _CENTER)
    above = over.height + 2 * _PAD_Y if table.over_numbers else 0
    tops = [0 if index < labels else above for index in range(len(texts))]
    height = max(top + text.height for top, text in zip(tops, texts, strict=True)) + 2 * _PAD_Y + 1

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, right, height), _SHADE)
        painter.fillRect(QRectF(0, height - 0.5, right, 0.5), TEXT_COLOR)
        if above:
            painter.fillRect(QRectF(left, 0, 0.4, above), HAIRLINE)
            painter.fillRect(QRectF(left, above, right - left, 0.4), HAIRLINE)
        for edge in edges[labels:]:
            painter.fillRect(QRectF(edge, above, 0.4, height - above), HAIRLINE)
        for index, (edge, top, text) in enumerate(zip(edges, tops, texts, strict=True)):
            if above and index == labels:  # In reading order, for a screen reader.
                over.paint(painter, left + _PAD_X, _PAD_Y)
            text.paint(painter, edge + _PAD_X, (top + height - text.height) / 2)

    return Strip(height, paint)


def _group(
    rows: Sequence[Sequence[str]], table: TableBlock, widths: Sequence[float], fonts: Fonts
) -> Strip:
    """Set rows that share their first cell, which spans them all."""
    checkpoint()
    texts = [_texts(row, _flush_left(table), widths, fonts, TextStyle.BODY) for row in rows]
    first = texts[0][0]
    least = (first.height + 2 * _PAD_Y) / len(rows)
    heights = [max([least, *(t.height + 2 * _PAD_Y for t in row[1:])]) for row in texts]
    *edges, right = accumulate(widths, initial=0.0)
    *tops, height = accumulate(heights, initial=0.0)

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, height - 0.5, right, 0.5), HAIRLINE)
        for top in tops[1:]:
            painter.fillRect(QRectF(widths[0], top - 0.3, right - widths[0], 0.3), _FAINT)
        for edge in edges[table.labels :]:
            painter.fillRect(QRectF(edge, 0, 0.4, height), HAIRLINE)
        first.paint(painter, _PAD_X, (height - first.height) / 2)
        for top, own, row in zip(tops, heights, texts, strict=True):
            for edge, text in zip(edges[1:], row[1:], strict=True):
                text.paint(painter, edge + _PAD_X, top + (own - text.height) / 2)

    return Strip(height, paint)


def _flush_left(table: TableBlock) -> int:
    """Return how many columns are not centered. A look-up table's second column holds rolls."""
    return 1 if table.over_numbers else table.labels


def _texts(
    cells: Sequence[str], left: int, widths: Sequence[float], fonts: Fonts, style: TextStyle
) -> list[TextBlock]:
    return [
        fonts.text(cell, style, width - 2 * _PAD_X, _LEFT if index < left else _CENTER)
        for index, (cell, width) in enumerate(zip(cells, widths, strict=True))
    ]
