"""Chooses what is drawn of a character's hair, whiskers and hat, given what else they wear."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QRegion

from armorgui.core.campaign.appearance import NONE, Face
from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Facing
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.gui.art.cutaway import UNCUT, kept
from armorgui.gui.art.parts import VIEW_BOX, Part, head_part
from armorgui.gui.art.sprites import Canvas, silhouette

_INSIDE_A_HOOD = QRect(86, 12, 28, 32)


class Cropped(NamedTuple):
    """A part that is drawn only within a rectangle."""

    part: Part
    within: QRect = VIEW_BOX


class Head(NamedTuple):
    """What is drawn on a bare head, each in painting order."""

    behind: tuple[Cropped, ...] = ()
    """Behind the whole body, as long hair is from the front."""
    over: tuple[Cropped, ...] = ()
    """Over the clothes, but under a helmet."""

    def region(self) -> QRegion:
        """Return the area that hides clothes."""
        region = QRegion()
        for part, within in self.over:
            region |= silhouette(part).intersected(within)
        return region


@lru_cache(maxsize=64)
def head_of(
    body: Body, face: Face, facing: Facing, helmets: tuple[Part, ...], cut: int = UNCUT
) -> Head:
    """Return a head's parts. The helmets are peeled back to the left of `cut`."""
    color = Palette.HAIR.swatches[face.hair_color].value

    def find(folder: Folder, id_: str, *elements: str) -> list[Part]:
        """Return the first of the groups that the drawing has, if any."""
        if id_ == NONE:
            return []
        dye = None if folder is Folder.HATS else color
        parts = [head_part(f"{folder}/{id_}", each, body, dye) for each in elements]
        return [part for part in parts if part][:1]

    hat = find(Folder.HATS, face.hat, facing)
    headgear = [part for part in (*helmets, *hat) if "straps" not in part.element]
    room, peeled = _room_for_hair(headgear) & kept(cut), VIEW_BOX.adjusted(cut, 0, 0, 0)

    def hair(element: str) -> list[Cropped]:
        elements = [f"{element}-hatted", element] if headgear else [element]
        parts = [Cropped(part, room) for part in find(Folder.HAIR, face.hair, *elements)]
        if cut != UNCUT:
            parts += [Cropped(part, peeled) for part in find(Folder.HAIR, face.hair, element)]
        return parts

    behind = f"{facing}-behind"
    brows = head_part(body, f"{facing}-brows", body, color)
    on_face = [*filter(None, [brows]), *find(Folder.WHISKERS, face.whiskers, facing)]
    return Head(
        (*map(Cropped, find(Folder.HATS, face.hat, behind)), *hair(behind)),
        (*map(Cropped, on_face), *hair(facing), *map(Cropped, hat)),
    )


def draw_cropped(canvas: Canvas, parts: Sequence[Cropped]) -> None:
    for part, within in parts:
        canvas.draw(part, within)


def _room_for_hair(headgear: Sequence[Part]) -> QRect:
    """Return where hair shows: below a brim, or round the face in whatever has none."""
    room = QRect(VIEW_BOX)
    for part in headgear:
        if part.brim is None:
            return _INSIDE_A_HOOD
        room.setTop(max(room.top(), part.brim))
    return room
