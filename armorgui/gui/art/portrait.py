"""Round head-and-shoulders portraits."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location
from armorgui.gui.art.fitting import MIDDLE
from armorgui.gui.art.person import Person, face_of
from armorgui.gui.art.sprites import Canvas, snap_origin
from armorgui.gui.look.painting import blank_pixmap

# Cool and middling, so that every skin, black hair and white hair stand out, in either theme.
_DISC = QColor("#b9c8c9")
_BUST = (Location.TORSO, Location.ARMS, Location.HEAD)
# The rows of the view box in a portrait. There are few, so that portraits share sprites.
_TOP, _TOP_OVER_A_HAT = -3, -11
_BOTTOM, _BOTTOM_WHEN_SMALL = 80, 67
_SMALL = 48


def portrait_pixmap(loadout: Loadout, size: int, ratio: float) -> QPixmap:
    """Return a character's head and shoulders, on a disc `size` logical pixels across."""
    character = loadout.character
    worn = tuple([(piece.drawn_as, piece.color, piece.covers) for piece, _ in loadout.outfit])
    key = f"portrait:{hash((character.body, face_of(character), worn))}:{size}:{ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pieces = [piece for piece, _ in loadout.outfit]
        person = Person(character, pieces, Facing.FRONT, locations=_BUST)
        bottom = _BOTTOM_WHEN_SMALL if size <= _SMALL else _BOTTOM
        pixmap = _rounded(_square(person, bottom, max(round(size * ratio), 1)))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _square(person: Person, bottom: int, pixels: int) -> QImage:
    tops = [max(part.bounds().top(), within.top()) for part, within in person.head.over]
    tops += [drawn.part.bounds().top() for layer in person.layers for drawn in layer.parts]
    top = _TOP if min(tops, default=bottom) > _TOP + 4 else _TOP_OVER_A_HAT
    side = bottom - top
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(_DISC)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / side, pixels / side)
        painter.translate(side / 2 - MIDDLE, -top)
        snap_origin(painter)
        with Canvas(painter) as canvas:
            person.draw(canvas)
    return image


def _rounded(square: QImage) -> QPixmap:
    """Return the disc within a square. A clip would leave a jagged edge."""
    pixmap = blank_pixmap(QSize(square.size()))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(square)
        painter.drawEllipse(QRectF(square.rect()))
    return pixmap
