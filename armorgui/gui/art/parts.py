"""Finds the parts of a piece in the SVG files, and draws them as vectors.

Every file shares one view box and has a group for each side of each hit location, with an id
such as ``front-torso``. The root element's ``fill`` and ``stroke`` are the main colours.
"""

import re
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRect, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.resources import RESOURCES
from armorgui.gui.art.svg import read_svg

VIEW_BOX = QRect(0, 0, 200, 320)
MIDDLE = 100
# Hems hang over trousers, sleeves over armholes and hoods over collars.
PAINTING_ORDER = (Location.LEGS, Location.TORSO, Location.ARMS, Location.HEAD)

_MANNEQUIN = "mannequin"


class Part(NamedTuple):
    """One group of one file. It holds no Qt object, so it serves as a cache key."""

    picture: str
    location: Location
    element: str
    generic: bool = False

    def bounds(self) -> QRectF:
        """The part's extent in the view box."""
        return _renderer(self.picture, self.generic).boundsOnElement(self.element)

    def draw(self, painter: QPainter) -> None:
        """Draw the part with a painter whose coordinates are those of the view box."""
        _renderer(self.picture, self.generic).render(painter, self.element, self.bounds())


def mannequin_parts(facing: Facing) -> tuple[Part, ...]:
    """The bare mannequin, in painting order."""
    return tuple(Part(_MANNEQUIN, where, f"{facing}-{where}") for where in PAINTING_ORDER)


def piece_parts(piece: Piece, facing: Facing) -> tuple[Part, ...]:
    """A part for each location that the piece covers, in painting order."""
    picture = piece.drawn_as
    side = "straps" if piece.front_only and facing is Facing.BACK else facing.value
    parts = []
    for where in PAINTING_ORDER:
        if where in piece.covers:
            element = f"{side}-{where}"
            generic = f'id="{element}"' not in _source(picture)
            parts.append(Part(picture, where, element, generic))
    return tuple(parts)


def icon_parts(piece: Piece) -> tuple[Part, ...]:
    """The front, less any part that the file's ``data-icon`` list leaves out of icons."""
    parts = piece_parts(piece, Facing.FRONT)
    wanted = _attribute(piece.drawn_as, "data-icon").split()
    return tuple(part for part in parts if part.location in wanted) or parts


def outline_colour(picture: str) -> QColor:
    """The colour that the picture is outlined in."""
    return QColor(_attribute(picture, "stroke"))


@cache
def _source(picture: str) -> str:
    folder = RESOURCES / "art" if picture == _MANNEQUIN else RESOURCES / "art" / "pieces"
    return read_svg(folder / f"{picture}.svg")


@cache
def _attribute(picture: str, name: str) -> str:
    found = re.search(rf'<svg[^>]*\s{name}="([^"]*)"', _source(picture))
    return found[1] if found else ""


@cache  # Bounded by the number of files.
def _renderer(picture: str, generic: bool) -> QSvgRenderer:
    if generic:
        source = read_svg(RESOURCES / "art" / "generic.svg")
        for name in ("fill", "stroke"):
            dyed = f'{name}="{_attribute(picture, name)}"'
            source = re.sub(rf'{name}="[^"]*"', dyed, source, count=1)
    else:
        source = _source(picture)
    return QSvgRenderer(QByteArray(source.encode()))
