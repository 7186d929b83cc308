"""Fits a table of titles and values into a fixed size, without scrolling or cutting a value."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics

from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import text_width, wrapped_height

_SIZES = Size.LESSER, Size.SMALL, Size.TINY
_GUTTER, _MOST_PADDING = 8, 9
_USUAL_TITLES_SHARE, _LEAST_TITLES_SHARE = 0.42, 0.25


class TableFit(NamedTuple):
    size: Size
    widths: list[int]
    heights: list[int]
    header_height: int
    is_roomy: bool
    """All is on single lines, in the usual type."""


def fit_table(model: QAbstractItemModel, font: QFont, room: QSize) -> TableFit:
    """Take the largest type in which all fits, with column 0 and the headings wrapped if need be.

    If none does, the titles are cut short, in the smallest.
    """
    columns = [
        [model.index(row, column).data() for row in range(model.rowCount())]
        for column in range(model.columnCount())
    ]
    headings = [model.headerData(at, Qt.Orientation.Horizontal) for at in range(len(columns))]
    for size in _SIZES:
        plain, small = sized(font, size), sized(font, max(size, Size.SMALL, key=_SIZES.index))
        # Any value may turn bold, and its column must not move when it does.
        fonts = plain, *[sized(font, size, bold=True)] * (len(columns) - 1)
        cells = [
            max([0, *(text_width(t, f) for t in c)]) for c, f in zip(columns, fonts, strict=True)
        ]
        wanted = _widths(cells, [text_width(each, small) for each in headings])
        if wraps := sum(wanted) > room.width():
            wanted = _widths(cells, [_on_two_lines(each, small) for each in headings])
        widths, line = _shared(wanted, room.width()), QFontMetrics(plain).height()
        header = QFontMetrics(small).height() * (1 + wraps) + 4
        heights = [
            wrapped_height(title, plain, widths[0] - _GUTTER) + 1 if wraps else line
            for title in columns[0]
        ]
        if sum(widths[1:]) >= sum(wanted[1:]) and header + sum(heights) <= room.height():
            break
    else:
        heights = [line] * len(heights)
    spare = (room.height() - header - sum(heights)) // max(1, len(heights))
    heights = [height + max(0, min(_MOST_PADDING, spare)) for height in heights]
    return TableFit(size, widths, heights, header, size is _SIZES[0] and not wraps)


def _widths(cells: list[int], headings: list[int]) -> list[int]:
    return [max(pair) + _GUTTER for pair in zip(cells, headings, strict=True)]


def _on_two_lines(text: str, font: QFont) -> int:
    """Return the least width in which the text takes no more than two lines."""
    words = text.split() or [""]
    halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
    return min(max(text_width(half, font) for half in pair) for pair in halves)


def _shared(wanted: list[int], room: int) -> list[int]:
    """Share the width between the columns. The titles are the first to be squeezed."""
    titles, *values = wanted
    if not values:
        return [room]
    titles = min(max(titles, round(room * _USUAL_TITLES_SHARE)), room - sum(values))
    if titles < (least := min(wanted[0], round(room * _LEAST_TITLES_SHARE))):
        return [least, *((room - least) * each // sum(values) for each in values)]
    # Spare room goes where the words change most, so that the other columns stay put.
    return [titles, room - titles - sum(values[1:]), *values[1:]]
