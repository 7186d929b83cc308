"""Small pictures of single pieces, and the application's icon."""

from PySide6.QtCore import QByteArray, QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from armorgui.core.gear.body import Location
from armorgui.core.gear.entries import Piece
from armorgui.core.resources import RESOURCES
from armorgui.gui.art.parts import icon_parts
from armorgui.gui.art.svg import read_svg
from armorgui.gui.look.painting import blank_pixmap

_APP_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)
# A helmet that filled its square would dwarf the coats listed beside it.
_SMALLEST_EXTENT = 60.0
# At its full length a dress would be a sliver in its square.
_SHORTENED = 0.5


def piece_pixmap(piece: Piece, size: int, ratio: float) -> QPixmap:
    """Return the piece's front view, filling a transparent square of `size` logical pixels."""
    key = f"piece:{piece.drawn_as}:{piece.color}:{','.join(piece.covers)}:{size}:{ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _draw_piece(piece, max(round(size * ratio), 1))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def app_icon() -> QIcon:
    """Return the window icon. It is rendered here because resources need not be files on disk."""
    renderer = QSvgRenderer(QByteArray(read_svg(RESOURCES / "icons" / "armorgui.svg").encode()))
    icon = QIcon()
    for size in _APP_ICON_SIZES:
        pixmap = blank_pixmap(QSize(size, size))
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon


def _draw_piece(piece: Piece, pixels: int) -> QPixmap:
    parts = {part: part.bounds() for part in icon_parts(piece)}
    bounds = QRectF()
    for part, place in parts.items():
        if part.location is Location.LEGS and len(parts) > 1:
            place.setHeight(place.height() * _SHORTENED)
        bounds = bounds.united(place)
    scale = pixels / (max(bounds.width(), bounds.height(), _SMALLEST_EXTENT) + 2)
    pixmap = blank_pixmap(QSize(pixels, pixels))
    with QPainter(pixmap) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        for part, place in parts.items():
            part.draw(painter, place)
    return pixmap
