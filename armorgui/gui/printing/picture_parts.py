"""The bands, panels, tiles and lines that the picture for a phone is stacked from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from armorgui.gui.look.colors import LIGHT
from armorgui.gui.printing.flow import Strip, gap, height_of
from armorgui.gui.printing.fonts import Fonts, TextStyle
from armorgui.sheets.handout import Tile

# Shown 400 pixels wide, the sheet's sizes of letter are a third larger.
WIDTH = 300
_MARGIN, _PAD, _GAP = 9, 9, 6
_OUTER = WIDTH - 2 * _MARGIN
INNER = _OUTER - 2 * _PAD
_MOST_TILES_ABREAST = 3
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


def stacked(strips: Sequence[Strip], x: float = 0, y: float = 0) -> Callable[[QPainter], None]:
    """Return a function that paints the strips, each under the last."""

    def paint(painter: QPainter) -> None:
        top = y
        for strip in strips:
            if strip.paint:
                painter.save()
                painter.translate(x, top)
                strip.paint(painter)
                painter.restore()
            top += strip.height

    return paint


def panel(content: Iterable[Strip], background: str = LIGHT.card) -> Strip:
    """Return a rounded box round strips that are `INNER` wide."""
    strips = list(content)
    box = QRectF(_MARGIN, _GAP, _OUTER, height_of(strips) + 2 * _PAD)

    def paint(painter: QPainter) -> None:
        _draw_box(painter, box, background)
        stacked(strips, box.x() + _PAD, box.y() + _PAD)(painter)

    return Strip(box.bottom(), paint)


class PictureParts:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.all_text = ""
        """All the text that has been set."""

    def text(
        self,
        words: str,
        style: TextStyle,
        color: str = LIGHT.text,
        width: float = INNER,
        align: Qt.AlignmentFlag = _LEFT,
    ) -> Strip:
        self.all_text += words
        block = self._fonts.text(words, style, width, align)
        return Strip(block.height, lambda painter: block.paint(painter, 0, 0, QColor(color)))

    def masthead(self, title: str, subtitle: str) -> Strip:
        fits = self._fonts.width(title, TextStyle.TITLE) <= INNER
        lines = [
            self.text(title, TextStyle.TITLE if fits else TextStyle.NUMBER, LIGHT.on_accent),
            gap(2),
            self.text(subtitle, TextStyle.SMALL, LIGHT.accent_soft),
        ]
        band = QRectF(0, 0, WIDTH, height_of(lines) + 26)

        def paint(painter: QPainter) -> None:
            painter.fillRect(band, QColor(LIGHT.accent))
            stacked(lines, _MARGIN + _PAD, 13)(painter)

        return Strip(band.height() + _MARGIN - _GAP, paint)

    def heading(self, words: str) -> Strip:
        return self.text(words, TextStyle.HEADING, LIGHT.accent)

    def rule(self) -> Strip:
        line = QRectF(0, 3.5, INNER, 0.5)
        return Strip(8, lambda painter: painter.fillRect(line, QColor(LIGHT.line)))

    def pair(self, name: str, value: str, style: TextStyle) -> Strip:
        """Return a strip with a name, and its value at the right of the name's last line."""
        room = min(self._fonts.width(value, TextStyle.STRONG), INNER * 0.55)
        left = self.text(name, style, width=INNER - room - _PAD)
        right = self.text(value, TextStyle.STRONG, width=room, align=_RIGHT)

        def paint(painter: QPainter) -> None:
            stacked([left], 0, 1.5)(painter)
            stacked([right], INNER - room, 1.5 + max(0, left.height - right.height))(painter)

        return Strip(max(left.height, right.height) + 3, paint)

    def aside(self, words: str) -> Strip:
        """Return a strip with a remark, to go under the value of a `pair`."""
        line = self.text(words, TextStyle.SMALL, LIGHT.muted, align=_RIGHT)
        return line._replace(height=line.height + 2)

    def callout(self, heading: str, lines: Sequence[str], color: str, background: str) -> Strip:
        body = (strip for line in lines for strip in (gap(2), self.text(line, TextStyle.SMALL)))
        return panel([self.text(heading, TextStyle.SUBHEADING, color), *body], background)

    def tiles(self, tiles: Sequence[Tile]) -> Iterator[Strip]:
        """Yield the tiles in rows of about equal length."""
        abreast = ceil(len(tiles) / ceil(len(tiles) / _MOST_TILES_ABREAST))
        for start in range(0, len(tiles), abreast):
            yield self._row_of_tiles(tiles[start : start + abreast])

    def footer(self, legend: str) -> Strip:
        left = self.text(legend, TextStyle.TINY, LIGHT.muted)
        right = self.text("armorgui", TextStyle.TINY, LIGHT.muted, align=_RIGHT)

        def paint(painter: QPainter) -> None:
            for line in (left, right):
                stacked([line], _MARGIN + _PAD, _GAP)(painter)

        return Strip(right.height + _GAP + _MARGIN, paint)

    def _row_of_tiles(self, tiles: Sequence[Tile]) -> Strip:
        pitch = (_OUTER + _GAP) / len(tiles)
        room = pitch - _GAP - _PAD - 2
        roomy = all(self._fonts.width(tile.value, TextStyle.NUMBER) <= room for tile in tiles)
        stacks = [
            [
                self.text(label, TextStyle.SMALL, LIGHT.muted, room),
                self.text(value, TextStyle.NUMBER if roomy else TextStyle.STRONG, width=room),
                self.text(note, TextStyle.SMALL, LIGHT.muted, room),
            ]
            for label, value, note in tiles
        ]
        height = max(map(height_of, stacks)) + 2 * _GAP

        def paint(painter: QPainter) -> None:
            for index, stack in enumerate(stacks):
                box = QRectF(_MARGIN + index * pitch, _GAP, pitch - _GAP, height)
                _draw_box(painter, box, LIGHT.card)
                stacked(stack, box.x() + _PAD, box.y() + _GAP)(painter)

        return Strip(height + _GAP, paint)


def _draw_box(painter: QPainter, box: QRectF, background: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(background))
    painter.drawRoundedRect(box, 7, 7)
    painter.setBrush(Qt.BrushStyle.NoBrush)
