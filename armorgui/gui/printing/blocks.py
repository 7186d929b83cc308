"""Sets the headings, paragraphs, tiles and blanks of a section as strips."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from armorgui.gui.printing.flow import Strip, gap
from armorgui.gui.printing.fonts import Fonts, TextStyle
from armorgui.gui.printing.tables import HAIRLINE, table_strips
from armorgui.sheets.handout import Blanks, Emphasis, Paragraph, Section, TableBlock, Tiles

_STYLES = {
    Emphasis.PLAIN: TextStyle.BODY,
    Emphasis.STRONG: TextStyle.STRONG,
    Emphasis.ASIDE: TextStyle.SMALL,
}
_TILE_GAP = 5.0
_TILE_PAD = 4.0
_BLANK_HEIGHT = 30.0


def section_strips(
    section: Section, fonts: Fonts, width: float, heading: TextStyle = TextStyle.HEADING
) -> Iterator[Strip]:
    """Yield the strips for a section's heading and blocks, but not for its parts."""
    yield gap(10)
    yield _text_strip(section.title, heading, fonts, width)._replace(keep_with_next=True)
    above = None
    for block in section.blocks:
        yield gap(7 if isinstance(above, TableBlock) and isinstance(block, TableBlock) else 2)
        match block:
            case Paragraph(text, tone):
                strip = _text_strip(text, _STYLES[tone], fonts, width)
                yield strip._replace(keep_with_next=above is None)
            case TableBlock():
                yield from table_strips(block, fonts, width)
            case Tiles():
                yield _tiles(block, fonts, width)
            case Blanks():
                yield _blanks(block, fonts, width)
        above = block


def _text_strip(words: str, style: TextStyle, fonts: Fonts, width: float) -> Strip:
    text = fonts.text(words, style, width)
    return Strip(text.height, lambda painter: text.paint(painter, 0, 0))


def _blanks(block: Blanks, fonts: Fonts, width: float) -> Strip:
    left = max(fonts.width(tile.label, TextStyle.BODY) for tile in block.tiles) + _TILE_GAP
    pitch = _BLANK_HEIGHT + 3

    def paint(painter: QPainter) -> None:
        for index, tile in enumerate(block.tiles):
            box = QRectF(left, index * pitch, width - left, _BLANK_HEIGHT)
            painter.setPen(QPen(HAIRLINE, 0.8))
            painter.drawRoundedRect(box, 4, 4)
            for words, style, x in (
                (tile.label, TextStyle.BODY, 0),
                (tile.value, TextStyle.STRONG, left + _TILE_GAP),
            ):
                text = fonts.text(words, style, width - x)
                text.paint(painter, x, box.center().y() - text.height / 2)

    return Strip(pitch * len(block.tiles), paint)


def _tiles(block: Tiles, fonts: Fonts, width: float) -> Strip:
    pitch = (width + _TILE_GAP) / len(block.tiles)
    inner = pitch - _TILE_GAP - 2
    center = Qt.AlignmentFlag.AlignHCenter
    roomy = all(fonts.width(tile.value, TextStyle.NUMBER) <= inner for tile in block.tiles)
    styles = (TextStyle.SMALL, TextStyle.NUMBER if roomy else TextStyle.STRONG, TextStyle.SMALL)
    stacks = [
        [fonts.text(*line, inner, center) for line in zip(tile, styles, strict=True) if line[0]]
        for tile in block.tiles
    ]
    height = max(sum(text.height for text in stack) for stack in stacks) + 2 * _TILE_PAD

    def paint(painter: QPainter) -> None:
        for index, stack in enumerate(stacks):
            painter.setPen(QPen(HAIRLINE, 0.8))
            painter.drawRoundedRect(QRectF(index * pitch, 0, pitch - _TILE_GAP, height), 4, 4)
            y = _TILE_PAD
            for text in stack:
                text.paint(painter, index * pitch + 1, y)
                y += text.height

    return Strip(height, paint)
