"""A character's figure in an outfit, for any paint device."""

import math
from collections.abc import Collection
from functools import cached_property

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from armorgui.core.campaign.appearance import NONE, Face
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.gui.art import cloth, marks, sprites
from armorgui.gui.art.anchors import anchors
from armorgui.gui.art.fitting import MIDDLE, width_at
from armorgui.gui.art.parts import STAND
from armorgui.gui.art.person import Person

# The part of the view box that holds every piece on every body.
FRAME = QRectF(14, -6, 172, 360)
# On the plain mannequin.
_TARGETS = {
    Location.TORSO: (100, 110),
    Location.ARMS: (44, 146),
    Location.LEGS: (82, 226),
    Location.HEAD: (100, 28),
}
_HIPS = 178  # Below this, a coat's tails count as the legs.


class Figure:
    """A loadout's body and outfit, laid out in a rectangle. Make a new one when any changes.

    The figure is whole, and its size and place depend on the rectangle alone. Layers are known by
    their index in the outfit, which runs from the skin outward.
    """

    def __init__(
        self, loadout: Loadout, facing: Facing, rect: QRectF, *, cut_away: bool = False
    ) -> None:
        self._body, self._facing = loadout.character.body, facing
        self._outfit = [
            worn._replace(wet=worn.wet and loadout.rules.can_be_wet(worn.piece))
            for worn in loadout.outfit
        ]
        pieces = [worn.piece for worn in self._outfit]
        self._person = Person(loadout.character, pieces, facing, cut_away=cut_away)
        self._layers = self._person.layers
        self._outlines: dict[tuple[int, float], QImage] = {}

        fit = min(rect.width() / FRAME.width(), rect.height() / FRAME.height())
        # Sizes come in steps, so that resizing the window mostly reuses cached images.
        self._scale = max(math.floor(fit * 64), 1) / 64
        origin = rect.center() - FRAME.center() * self._scale
        self._to_rect = QTransform(self._scale, 0, 0, self._scale, origin.x(), origin.y())

    @property
    def bounds(self) -> QRectF:
        """The part of the rectangle that the figure stands in."""
        return self._to_rect.mapRect(FRAME)

    @cached_property
    def anchors(self) -> dict[int, QPointF]:
        """A point on each layer that is in sight."""
        hair = self._person.head.region()
        points = anchors([_less(layer.visible, hair) for layer in self._layers])
        return {index: self._to_rect.map(point) for index, point in points.items()}

    def paint(
        self,
        painter: QPainter,
        *,
        highlight: Collection[int] = (),
        flagged: Collection[int] = (),
        target: Location | None = None,
    ) -> None:
        """Paint the figure, leaving the painter as it was. A layer out of sight gets no mark."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_body(painter, highlight)
        for index in flagged:
            if index in self.anchors:
                marks.draw_flag(painter, self.anchors[index], 5)
        if target is not None:
            middle = self.target(target)
            with sprites.Canvas(painter) as canvas:
                canvas.draw(marks.Crosshair(max(4.0, 6 * self._scale)), at=(middle.x(), middle.y()))
        painter.restore()

    def target(self, location: Location) -> QPointF:
        """Return the point where the crosshair stands for a location."""
        x, y = _TARGETS[location]
        return self._to_rect.map(
            QPointF(MIDDLE + (x - MIDDLE) * width_at(y, self._body, location), y)
        )

    def layer_at(self, point: QPointF) -> int | None:
        """Return the index of the layer that shows at the point, or None."""
        spot = self._spot(point)
        return next((i for i, each in enumerate(self._layers) if each.visible.contains(spot)), None)

    def location_at(self, point: QPointF) -> Location | None:
        """Return the body part at the point, or else the one that the cloth there hangs from."""
        spot = self._spot(point)
        shapes = [(part.location, sprites.silhouette(part)) for part in self._person.bare[::-1]]
        for layer in self._layers:
            shapes += [(drawn.part.location, drawn.visible) for drawn in reversed(layer.parts)]
        shapes.append((Location.HEAD, self._person.head.region()))
        where = next((where for where, shape in shapes if shape.contains(spot)), None)
        if where in (Location.TORSO, Location.LEGS):
            return Location.TORSO if spot.y() < _HIPS else Location.LEGS
        return where

    def description(self) -> str:
        """Describe the picture for screen readers."""
        seen = f"A {self._body or 'mannequin'} seen from the {self._facing}"
        look = f" {_look(face)}." if (face := self._person.face) else ""
        if not self._outfit:
            return f"{seen}, wearing {'only underclothes' if face else 'nothing'}.{look}"
        names = "; ".join(worn.name for worn in reversed(self._outfit))
        return f"{seen}, wearing from the outside in: {names}.{look}"

    def _spot(self, point: QPointF) -> QPoint:
        spot = self._to_rect.inverted()[0].map(point)
        return QPoint(math.floor(spot.x()), math.floor(spot.y()))

    def _paint_body(self, painter: QPainter, highlight: Collection[int]) -> None:
        painter.save()
        painter.setTransform(self._to_rect, True)
        sprites.snap_origin(painter)
        with sprites.Canvas(painter) as canvas:
            canvas.draw(STAND)
            self._person.draw(canvas)
        scale = min(canvas.scale, sprites.LARGEST_SCALE)
        for index, layer in enumerate(self._layers):
            if index in highlight and scale > 0 and not layer.visible.isEmpty():
                if (index, scale) not in self._outlines:
                    hair = self._person.head.over if index < self._person.under_hair else ()
                    self._outlines[index, scale] = cloth.outline(self._layers, index, scale, hair)
                sprites.draw_image(painter, self._outlines[index, scale], scale)
            if self._outfit[index].wet:
                cloth.draw_droplets(painter, layer)
        painter.restore()


def _look(face: Face) -> str:
    """Return a face in words, such as "Fair skin; hair: red, bun; bonnet"."""
    color = Palette.HAIR.swatches[face.hair_color].name
    words = [
        "bald" if face.hair == NONE else f"hair: {color}, {Folder.HAIR.drawing(face.hair).name}"
    ]
    for folder, id_ in ((Folder.WHISKERS, face.whiskers), (Folder.HATS, face.hat)):
        if id_ != NONE:
            words.append(folder.drawing(id_).name)
    return f"{Palette.SKIN.swatches[face.skin].name} skin; {'; '.join(words).lower()}"


def _less(region: QRegion, hidden: QRegion) -> QRegion:
    """Return a region less what is hidden, unless that would leave nothing."""
    rest = region - hidden
    return region if rest.isEmpty() else rest
