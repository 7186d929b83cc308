"""Fits the table of what an outfit stops into a width."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont

from armorgui.analysis.protection import Protection, Stopped
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import text_width

_PAD, _GUTTER, _GAP = 6, 12, 9
_TITLES_SHARE, _IF_BOLD = 0.42, 1.04
_SMALLEST, _SIZE_STEP = 0.75, 0.05
_LAST_DICE = re.compile(r" \S*\dd\d\S*$")


class Columns(NamedTuple):
    headings: Sequence[str] = ()
    edges: Sequence[int] = ()
    """Where each column begins, the rows' titles first, and where the last ends."""
    share: float = 1
    """Of the usual size of text, so that all of it fits."""

    def cells(self, row: QRect) -> list[QRect]:
        return [
            QRect(left, row.top(), right - left - _GAP, row.height())
            for left, right in pairwise(self.edges)
        ]


def cell_words(cell: Stopped) -> str:
    """Only the part that changes is repeated: "5 → 6 + vest 1d4+2"."""
    if cell.now == cell.then:
        return cell.now
    (was, _, rest), then_rest = cell.now.partition(" "), cell.then.partition(" ")[2]
    return f"{was if rest == then_rest else cell.now} → {cell.then}"


def fit(table: Protection, corner: str, font: QFont, width: int) -> tuple[Columns, list[list[str]]]:
    """The columns, and each row's cells as they are shown."""
    headings, room = [corner, *table.columns], width - _PAD
    lesser, small, gutters = (
        sized(font, Size.LESSER),
        sized(font, Size.SMALL),
        _GUTTER * len(headings),
    )

    def widths_of(words: list[list[str]]) -> list[float]:
        rows = [[row.title, *cells] for row, cells in zip(table.rows, words, strict=True)]
        return [
            _IF_BOLD * max(text_width(heading, small), *(text_width(t, lesser) for t in texts), 1)
            for heading, *texts in zip(headings, *rows, strict=True)
        ]

    words = [[cell_words(cell) for cell in row.cells] for row in table.rows]
    if sum(widths := widths_of(words)) + gutters > room:
        words = [_in_brief(cells) for cells in words]
        widths = widths_of(words)
    scale = min(1, max(1, room - gutters) / sum(widths))
    share = 1 if scale == 1 else max(_SMALLEST, scale // _SIZE_STEP * _SIZE_STEP)
    widths = [each * scale + _GUTTER for each in widths]
    if table.columns:
        # Spare room goes where the words change most, so that the columns stay put.
        spare = max(0, room - sum(widths))
        more = min(spare, max(0, room * _TITLES_SHARE - widths[0]))
        widths[0] += more
        widths[1] += spare - more
    return Columns(headings, [round(x) for x in accumulate(widths, initial=_PAD)], share), words


def _in_brief(cells: Sequence[str]) -> list[str]:
    """Dice that the cell before has just given are left out: "9 + vest 1d4", "7 + vest"."""
    dice = [found[0] if (found := _LAST_DICE.search(cell)) else "" for cell in cells]
    repeats = zip(cells, dice, ["", *dice], strict=False)
    return [cell.removesuffix(own) if own == before else cell for cell, own, before in repeats]
