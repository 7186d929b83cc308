"""Shares a width between a table's columns, wrapping its text and never shrinking it."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QFont, QFontMetrics

from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import text_width, wrapped_height

_GUTTER_LINES = 0.62
_USUAL_TITLES_SHARE, _LEAST_TITLES_SHARE = 0.48, 0.3


class TableFit(NamedTuple):
    widths: list[int]
    heights: list[int]
    """The header's, and then each row's."""
    wraps: bool


def fit_table(model: QAbstractItemModel, font: QFont, width: int) -> TableFit:
    columns, gutter = range(model.columnCount()), round(QFontMetrics(font).height() * _GUTTER_LINES)
    # Any value may turn bold, and its column must not move when it does.
    fonts = [sized(font, Size.LESSER, bold=column > 0) for column in columns]
    small = sized(font, Size.SMALL)
    lines = [[(model.headerData(at, Qt.Orientation.Horizontal), small) for at in columns]]
    for row in range(model.rowCount()):
        lines.append([(model.index(row, at).data(), fonts[at]) for at in columns])
    wanted = [max(text_width(*line[at]) for line in lines) + gutter for at in columns]
    widths = _shared(wanted, width)

    def height(text: str, font: QFont, room: int) -> int:
        fits = text_width(text, font) <= room
        return QFontMetrics(font).height() if fits else wrapped_height(text, font, room)

    heights = [
        max(height(*cell, room - gutter) for cell, room in zip(line, widths, strict=True)) + 2
        for line in lines
    ]
    return TableFit(widths, heights, sum(wanted) > width)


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
