"""Works out the room inside a part, so that what is worn beneath it cannot poke through.

Wherever a part goes right round the body, the room ends at its outline. Past its hem the room
widens again, so that a skirt flares out from under a jacket. A low neckline or a rolled sleeve
leaves no room at all, so that the skin shows there.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainterPath, QPolygon, QPolygonF, QRegion

from armorgui.core.gear.body import Facing, Location
from armorgui.gui.art.cutaway import UNCUT, kept
from armorgui.gui.art.fitting import MIDDLE
from armorgui.gui.art.parts import VIEW_BOX, Part, body_part
from armorgui.gui.art.sprites import rectangles, row_ends, silhouette

_TRUNK = (Location.TORSO, Location.LEGS)
_EASE = 5  # Beside an armhole or a strap, this much cloth may stand off the body.
_SHOULDERS, _LOWEST_NECKLINE, _ANKLES, _SOLES = 62, 110, 310, 338
_ROWS = range(VIEW_BOX.top(), VIEW_BOX.bottom() + 1)
_LEFT, _RIGHT = -1, 1


class Cover(NamedTuple):
    """A part worn over others."""

    part: Part
    whole: bool
    """False if its right side is cut away, which frees what is under that side."""
    over_skirt: bool = False
    """Long trousers hide all of a skirt, though they let shoes show."""
    bare_to: int = 0
    """Left of this x, its openings show skin."""

    @classmethod
    def of(cls, part: Part, cut: int) -> "Cover":
        # Few covers depend on just where they are cut, so most share their cached shapes.
        return cls(part, cut == UNCUT, bare_to=cut if part.shows_skin else 0)


class _Edge(NamedTuple):
    """The left or right side of the room, between the uprights `start` and `end`."""

    part: Part
    start: int
    end: int
    side: int
    over_skirt: bool


def covers(outer: Part, inner: Part) -> bool:
    """Return whether two parts go round the same thing, as coat tails and a skirt do the hips."""
    both_trunk = outer.location in _TRUNK and inner.location in _TRUNK
    return (both_trunk or outer.location is inner.location) and "straps" not in outer.element


@lru_cache(maxsize=4096)
def poking(inner: Part, cover: Cover) -> QRegion:
    """Return the region of the inner part that is outside the room that the cover leaves."""
    return silhouette(inner) & _outside(cover)


@lru_cache(maxsize=256)
def beyond(cover: Cover) -> QPainterPath:
    """Return the area outside a cover's room, where inner layers may not be."""
    path = QPainterPath()
    if cover.bare_to:  # Its areas overlap, and would cancel out if added one by one.
        path.addRegion(_outside(cover))
        return path.simplified()
    for edge in _edges(cover):
        path.addPolygon(QPolygonF(_beyond_edge(edge)))
    return path


def room(cover: Cover) -> QPainterPath:
    """Return a clip path for where inner layers may be: the view box less `beyond`."""
    path = QPainterPath(beyond(cover))
    path.addRect(VIEW_BOX)
    return path


@lru_cache(maxsize=1024)
def new_outline(inner: Part, cover: Cover) -> QPainterPath:
    """Return the line along which the inner part is trimmed, where the cover does not hide it."""
    path, cloth, lost = QPainterPath(), silhouette(inner), poking(inner, cover).boundingRect()
    for edge in _edges(cover):
        xs, hugged = _trace(edge)
        for y in range(max(lost.top(), _ROWS[1]), lost.bottom() + 1):
            if y not in hugged and edge.start < xs[y] < edge.end:
                above, here = QPoint(xs[y - 1], y - 1), QPoint(xs[y], y)
                if cloth.contains(above) and cloth.contains(here):
                    if path.currentPosition().toPoint() != above:
                        path.moveTo(above)
                    path.lineTo(here)
    bare = _bare(cover)
    for run in rectangles(cloth.intersected(QRect(bare.right() + 1, bare.top(), 1, bare.height()))):
        path.moveTo(run.topLeft())
        path.lineTo(run.bottomLeft())
    return path


def _bare(cover: Cover) -> QRect:
    """Return the area in which a cover shows skin. For most covers it is empty."""
    area = kept(cover.bare_to)
    if cover.part.location is Location.TORSO:
        area.setBottom(_LOWEST_NECKLINE)
    return area


def _edges(cover: Cover) -> list[_Edge]:
    """Return a cover's edges: two for the trunk or head, and two for each of a pair of limbs."""
    part, width = cover.part, VIEW_BOX.width()
    if part.location is Location.ARMS or (part.location is Location.LEGS and not part.is_skirt):
        halves = ((0, MIDDLE), (MIDDLE, width))
        edges = [
            _Edge(part, *half, side, cover.over_skirt)
            for half in halves
            for side in (_LEFT, _RIGHT)
        ]
    else:
        edges = [_Edge(part, 0, width, side, False) for side in (_LEFT, _RIGHT)]
    return edges if cover.whole else edges[: len(edges) // 2]


@lru_cache(maxsize=256)
def _outside(cover: Cover) -> QRegion:
    region = QRegion(_bare(cover))
    for edge in _edges(cover):
        region |= QRegion(_beyond_edge(edge))
    return region


@lru_cache(maxsize=512)
def _beyond_edge(edge: _Edge) -> QPolygon:
    """Return the area on the edge's outer side, between its `start` and `end`."""
    xs, _ = _trace(edge)
    wall, top, bottom = edge.start if edge.side == _LEFT else edge.end, _ROWS[0], _ROWS[-1]
    turns = [y for y in _ROWS[1:-1] if xs[y - 1] + xs[y + 1] != 2 * xs[y]]
    points = [QPoint(xs[y], y) for y in (top, *turns, bottom)]
    return QPolygon([QPoint(wall, top), *points, QPoint(wall, bottom), QPoint(wall, top)])


@lru_cache(maxsize=512)
def _trace(edge: _Edge) -> tuple[dict[int, int], set[int]]:
    """Return the edge's x in each row, and the rows in which that is the part's own outline."""
    part, start, end, side, over_skirt = edge
    places = _TRUNK if part.location in _TRUNK else (part.location,)
    cloth, skin = _reaches(part, edge), dict[int, int]()
    for where in places:
        bare = _reaches(body_part(part.body, Facing.FRONT, where), edge)
        skin |= bare | {y: max(bare[y], skin[y]) for y in bare.keys() & skin.keys()}
    wall = -start if side == _LEFT else end
    # Below this corner the outline is the hem, which curves inward without gripping anything.
    corner = max(cloth, key=lambda y: cloth[y] + y)
    # Just inside the outline, which hides the join; but legs that meet leave no gap.
    hugged = {
        y: reach - (reach < wall)
        for y, reach in cloth.items()
        if y <= corner and reach >= skin.get(y, reach) - 1
    }
    top, bottom = min(cloth), max(cloth)
    shut = side * (start + end) // 2  # Where the two edges meet.
    if part.location not in _TRUNK:  # A sleeve or a helmet is closed at the top.
        hugged |= dict.fromkeys(range(_ROWS.start, top), shut)
    elif part.location is Location.TORSO and top < _SHOULDERS:  # A collar may rise from a collar.
        hugged |= dict.fromkeys(range(_ROWS.start, top), cloth[top])
    elif bottom >= (_ANKLES if over_skirt else _SOLES) and not part.is_skirt:  # Closed below.
        hugged |= dict.fromkeys(range(corner, _ROWS.stop), shut)

    xs, reach = {}, wall
    for y in _ROWS:
        if y in hugged:
            reach = hugged[y]
        elif reach < wall:
            reach = min(max(reach + 1, skin[y] + _EASE if y in skin else reach), wall)
        xs[y] = reach * side
    return xs, set(hugged)


def _reaches(part: Part, edge: _Edge) -> dict[int, int]:
    """Return how far out the part is in each row, as x times the side, so that more is further."""
    firsts, lasts = row_ends(part, edge.start, edge.end)
    return lasts if edge.side == _RIGHT else {y: -x for y, x in firsts.items()}
