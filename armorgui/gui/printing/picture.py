"""A character as a portrait card to post in a chat. It looks the same in either theme.

Lengths are in the pixels of a card that is shown 400 wide.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing
from armorgui.core.gear.entries import Piece
from armorgui.core.values.units import Units
from armorgui.core.work import checkpoint
from armorgui.gui.art.figure import Figure
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.printing.backdrop import GOLD, IVORY, PARCHMENT, paint_backdrop, paint_niche
from armorgui.gui.printing.fonts import Fonts, TextBlock, TextStyle
from armorgui.sheets.handout import Tile, legend_for
from armorgui.sheets.overview import NOTHING_WORN, Overview, WornLayer, overview

_SIZE = QSize(400, 500)
_SCALE = 3
_BODY = QRectF(20, 17, 360, 469)
_NICHE_WIDTH, _GUTTER = 170, 12
# The fewer the layers, the larger their pictures.
_ICONS = (56, 48, 42, 36, 30)
_ICON_GAP, _ROW_GAP, _MOST_SPARE = 8, 5, 12
_MOST_TILES, _MOST_TILES_ABREAST = 6, 3
_MUTED = QColor("#d3cdc0")
_PANEL = QColor(255, 255, 255, 22)
_ALARM = QColor("#ffb4ab")
_LEFT, _CENTER = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter


def picture_image(
    loadout: Loadout, units: Units, *, facing: Facing = Facing.FRONT, cut_away: bool = False
) -> QImage:
    about = overview(loadout, units)
    # On an image with no alpha, Qt may tint the edges of letters to suit this one screen.
    image = QImage(_SIZE * _SCALE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SCALE, _SCALE)
        paint_backdrop(painter, QRectF(QPointF(), _SIZE), [each.piece for each in about.layers])
        card = _CardPainter(painter, about)
        top, bottom = card.heading() + 9, card.verdict(IVORY if loadout.legal else _ALARM) - 10
        niche = QRectF(_BODY.left(), top, _NICHE_WIDTH, bottom - top)
        paint_niche(painter, niche)
        Figure(loadout, facing, niche.adjusted(3, 8, -3, -3), cut_away=cut_away).paint(painter)
        column = QRectF(QPointF(niche.right() + _GUTTER, top), QPointF(_BODY.right(), bottom))
        column.setTop(card.tiles(column) + 10)
        card.layers(column)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def png_bytes(
    loadout: Loadout, units: Units, *, facing: Facing = Facing.FRONT, cut_away: bool = False
) -> bytes:
    image, buffer = picture_image(loadout, units, facing=facing, cut_away=cut_away), QBuffer()
    checkpoint()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


class _LayerRow(NamedTuple):
    piece: Piece
    icon: int
    """The side of its picture."""
    name: TextBlock
    summary: TextBlock

    @property
    def height(self) -> float:
        return max(self.icon, self.name.height + self.summary.height)

    @property
    def lines(self) -> int:
        return self.name.lines + self.summary.lines


class _CardPainter:
    """Paints the card's text and its list of layers."""

    def __init__(self, painter: QPainter, about: Overview) -> None:
        self._painter, self._about, self._fonts = painter, about, Fonts()

    def heading(self) -> float:
        """Paint the name and the line under it, and return their bottom."""
        title, width, y = self._about.title, _BODY.width(), _BODY.top()
        fits = self._fonts.width(title, TextStyle.TITLE) <= width
        name = self._text(title, TextStyle.TITLE if fits else TextStyle.NUMBER, width, 2, _CENTER)
        name.paint(self._painter, _BODY.left(), y, IVORY)
        y += name.height
        if self._about.subtitle:
            line = self._text(self._about.subtitle, TextStyle.LEAD, width, 2, _CENTER)
            line.paint(self._painter, _BODY.left(), y + 1, GOLD)
            y += line.height + 1
        return y

    def verdict(self, color: QColor) -> float:
        """Paint the verdict and the small print at the foot, and return their top."""
        about, width = self._about, _BODY.width()
        values = [*(tile.value for tile in about.tiles), *(each.summary for each in about.layers)]
        legend = legend_for("".join([about.verdict, *values]))
        credit = " · ".join(filter(None, ["armorgui", about.rules, legend]))
        foot = self._text(credit, TextStyle.BODY, width, 1, _CENTER)
        y = _BODY.bottom() - foot.height
        foot.paint(self._painter, _BODY.left(), y, _MUTED)
        text = self._text(about.verdict, TextStyle.LEAD, width - 20, 5, _CENTER)
        box = QRectF(_BODY.left(), y - text.height - 21, width, text.height + 15)
        self._box(box, _PANEL)
        text.paint(self._painter, box.left() + 10, box.top() + 7, color)
        return box.top()

    def tiles(self, column: QRectF) -> float:
        """Paint the stats at the top of the column, and return their bottom."""
        *own, hit_points = self._about.tiles
        tiles, y = [*own[: _MOST_TILES - 1], hit_points], column.top()
        abreast = ceil(len(tiles) / ceil(len(tiles) / _MOST_TILES_ABREAST))
        while abreast > 1 and not all(self._fits(t, column.width() / abreast - 3) for t in tiles):
            abreast -= 1
        for start in range(0, len(tiles), abreast):
            y += self._row_of_tiles(tiles[start : start + abreast], column, y) + 4
        return y - 4

    def layers(self, column: QRectF) -> None:
        """Paint as many of the layers as the column holds, the outermost first."""
        layers, y, bottom = self._about.layers, column.top(), column.bottom()
        if self._about.notice:
            notice = self._text(self._about.notice, TextStyle.SUBHEADING, column.width(), 1)
            notice.paint(self._painter, column.left(), y, GOLD)
            y += notice.height + 7
        rows = self._rows(column.width(), bottom - y)
        spare = (bottom - y - _height_of(rows)) / len(layers) if layers else 0
        for row in rows:
            self._paint_row(row, column.left(), y)
            y += (
                row.height + _ROW_GAP + (min(spare, _MOST_SPARE) if len(rows) == len(layers) else 0)
            )
        if not layers or len(rows) < len(layers):
            rest = f"and {len(layers) - len(rows)} more" if layers else NOTHING_WORN
            line = self._text(rest, TextStyle.BODY, column.width(), 1)
            line.paint(self._painter, column.left(), y, _MUTED)

    def _rows(self, width: float, height: float) -> list[_LayerRow]:
        """Return the rows that fit with least wrapping: for all the layers, or the outermost."""
        smallest = _ICONS[-1]
        layers = self._about.layers[: int((height + _ROW_GAP) // (smallest + _ROW_GAP))]
        if len(layers) < len(self._about.layers):
            layers = layers[:-1]  # To leave room for a count of the rest.
        else:
            sizes = ([self._row(each, icon, width, 2) for each in layers] for icon in _ICONS)
            if fitting := [rows for rows in sizes if _height_of(rows) <= height]:
                return min(fitting, key=lambda rows: sum(row.lines for row in rows))
        return [self._row(layer, smallest, width, 1) for layer in layers]

    def _row(self, layer: WornLayer, icon: int, width: float, lines: int) -> _LayerRow:
        room = width - icon - _ICON_GAP
        name = self._text(layer.name, TextStyle.SUBHEADING, room, lines)
        return _LayerRow(
            layer.piece, icon, name, self._text(layer.summary, TextStyle.BODY, room, lines)
        )

    def _paint_row(self, row: _LayerRow, x: float, y: float) -> None:
        box = QRectF(x, y + (row.height - row.icon) / 2, row.icon, row.icon)
        self._box(box, PARCHMENT)
        picture = piece_pixmap(row.piece, row.icon - 6, _SCALE)
        self._painter.drawPixmap(box.topLeft() + QPointF(3, 3), picture)
        top = y + (row.height - row.name.height - row.summary.height) / 2
        row.name.paint(self._painter, box.right() + _ICON_GAP, top, IVORY)
        row.summary.paint(self._painter, box.right() + _ICON_GAP, top + row.name.height, _MUTED)

    def _fits(self, tile: Tile, width: float) -> bool:
        words = [(word, TextStyle.BODY) for word in f"{tile.label} {tile.note}".split()]
        texts = [(tile.value, TextStyle.TITLE), *words]
        return all(self._fonts.width(*text) <= width for text in texts)

    def _row_of_tiles(self, tiles: Sequence[Tile], column: QRectF, y: float) -> float:
        pitch = (column.width() + 4) / len(tiles)
        width = pitch - 4
        values = [self._text(tile.value, TextStyle.TITLE, width, 1, _CENTER) for tile in tiles]
        labels = [
            self._text(f"{tile.note} {tile.label.lower()}", TextStyle.BODY, width, 3, _CENTER)
            if tile.note
            else self._text(tile.label, TextStyle.BODY, width, 2, _CENTER)
            for tile in tiles
        ]
        height = values[0].height + max(label.height for label in labels) + 9
        for index, (value, label) in enumerate(zip(values, labels, strict=True)):
            x = column.left() + index * pitch
            self._box(QRectF(x, y, width, height), _PANEL)
            value.paint(self._painter, x, y + 3, IVORY)
            label.paint(self._painter, x, y + 3 + value.height, _MUTED)
        return height

    def _text(
        self,
        words: str,
        style: TextStyle,
        width: float,
        most_lines: int,
        align: Qt.AlignmentFlag = _LEFT,
    ) -> TextBlock:
        """Wrap text, and cut it with an ellipsis if it would take more than `most_lines`."""
        room = width * most_lines
        while (block := self._fonts.text(words, style, width, align)).lines > most_lines:
            words = self._fonts.elided(words, style, room)
            room -= 8
        return block

    def _box(self, box: QRectF, color: QColor) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(color)
        self._painter.drawRoundedRect(box, 6, 6)
        self._painter.setBrush(Qt.BrushStyle.NoBrush)


def _height_of(rows: Sequence[_LayerRow]) -> float:
    return sum(row.height + _ROW_GAP for row in rows) - _ROW_GAP
