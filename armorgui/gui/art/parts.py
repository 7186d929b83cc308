"""Finds the parts of a body or a piece in the SVG files, and draws them as vectors.

docs/art.md says how the files are laid out.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.palettes import Palette
from armorgui.core.resources import RESOURCES
from armorgui.gui.art.dye import dyed
from armorgui.gui.art.fitting import fitted
from armorgui.gui.art.svg import read_svg

VIEW_BOX = QRect(0, -6, 200, 360)
# Hems hang over trousers, sleeves over armholes and hoods over collars.
PAINTING_ORDER = (Location.LEGS, Location.TORSO, Location.ARMS, Location.HEAD)

_MANNEQUIN, _GENERIC = "mannequin", "generic"
_NOT_PIECES = (_MANNEQUIN, _GENERIC, *Body)


class Part(NamedTuple):
    """One group of one file, fitted to a body. It holds no Qt object, so it is a cache key."""

    picture: str
    location: Location
    element: str
    body: Body | None
    generic: bool = False
    """Whether the picture lacks this part, so that a plain one in its colours stands in."""
    dye: str | None = None
    """The color that replaces the picture's main one, as "#rrggbb"."""

    @property
    def is_skirt(self) -> bool:
        """Whether it goes round both legs at once."""
        own_legs = self.location is Location.LEGS and not self.generic
        return own_legs and bool(_attribute(self.picture, "data-skirt"))

    @property
    def brim(self) -> int | None:
        """The row below which hair shows, or None if it goes right round the head."""
        row = _attribute(self.picture, "data-brim")
        return int(row) if row and not self.generic else None

    @property
    def shows_skin(self) -> bool:
        """Whether its openings show the body, and not what is worn beneath."""
        return not self.generic and self.location in _attribute(self.picture, "data-bare").split()

    def bounds(self) -> QRectF:
        """Return the part's extent in the view box."""
        return QRectF(_drawing(self)[1])

    def draw(self, painter: QPainter, place: QRectF | None = None) -> None:
        """Draw the part in view box coordinates: within its own bounds, or squeezed into others."""
        renderer, bounds = _drawing(self)
        renderer.render(painter, "part", place or bounds)


STAND = Part(_MANNEQUIN, Location.LEGS, "stand", None)


def body_part(body: Body | None, facing: Facing, where: Location, skin: str | None = None) -> Part:
    """Return a part of the bare body, or of the wooden mannequin."""
    return Part(body or _MANNEQUIN, where, f"{facing}-{where}", body, dye=skin)


def head_part(picture: str, element: str, body: Body, dye: str | None) -> Part | None:
    """Return a group of a picture such as "hair/bun", or None if it has no such group."""
    found = element in _groups(picture)
    return Part(picture, Location.HEAD, element, body, dye=dye) if found else None


def piece_parts(piece: Piece, body: Body | None, facing: Facing) -> tuple[Part, ...]:
    """Return a part for each location that the piece covers, in painting order."""
    picture, dye = piece.drawn_as, piece.color and Palette.CLOTH.swatches[piece.color].value
    side = "straps" if piece.front_only and facing is Facing.BACK else facing.value
    elements = {where: f"{side}-{where}" for where in PAINTING_ORDER if where in piece.covers}
    return tuple(
        Part(picture, where, element, body, element not in _groups(picture), dye)
        for where, element in elements.items()
    )


def icon_parts(piece: Piece) -> tuple[Part, ...]:
    """Return an icon's parts: the front as drawn, less any that ``data-icon`` leaves out."""
    parts = piece_parts(piece, _drawn_on(piece.drawn_as), Facing.FRONT)
    wanted = _attribute(piece.drawn_as, "data-icon").split()
    return tuple(part for part in parts if part.location in wanted) or parts


def outline_color(part: Part) -> str:
    return _dyed(_attribute(part.picture, "stroke"), part)


def main_color(piece: Piece) -> str:
    """Return the color that a piece is mostly drawn in."""
    return Palette.CLOTH.swatches[piece.color].value if piece.color else _shades(piece.drawn_as)[0]


def _shades(picture: str) -> list[str]:
    """Return the colors that a dye changes, the main one first."""
    shades = _attribute(picture, "data-dye").split() or [_attribute(picture, "fill")]
    return [*shades, _attribute(picture, "stroke")]


def _dyed(svg: str, part: Part) -> str:
    return dyed(svg, _shades(part.picture), part.dye) if part.dye else svg


def _drawn_on(picture: str) -> Body | None:
    name = _attribute(picture, "data-body")
    return Body(name) if name else None


@cache
def _source(picture: str) -> str:
    path = picture if picture in _NOT_PIECES or "/" in picture else f"pieces/{picture}"
    return read_svg(RESOURCES.joinpath("art", *f"{path}.svg".split("/")))


@cache
def _root(picture: str) -> str:
    return _source(picture).partition(">")[0] + ">"


@cache
def _attribute(picture: str, name: str) -> str:
    found = re.search(rf'\s{name}="([^"]*)"', _root(picture))
    return found[1] if found else ""


@cache
def _groups(picture: str) -> dict[str, str]:
    """Return each SVG group's text after its id, by id. One that uses another gets that one's."""
    _, *groups = _source(picture).rpartition("</svg>")[0].split('<g id="')
    texts = dict(group.split('"', 1) for group in groups)
    used = {id_: re.search(r'href="#(.*?)"', text) for id_, text in texts.items()}
    return {id_: texts[other[1] if other else id_] for id_, other in used.items()}


@lru_cache(maxsize=256)
def _drawing(part: Part) -> tuple[QSvgRenderer, QRectF]:
    file = _GENERIC if part.generic else part.picture
    group = _groups(file)[part.element]
    if part.body != _drawn_on(file):
        group = fitted(group, part.location, _drawn_on(file), part.body)
    # The picture's own root gives a generic part its colours.
    svg = _dyed(f'{_root(part.picture)}<g id="part"{group}</svg>', part)
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    return renderer, renderer.boundsOnElement("part")
