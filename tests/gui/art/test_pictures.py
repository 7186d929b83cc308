"""Every picture has both sides and makes an icon."""

import pytest
from PySide6.QtGui import QImage

from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.pictures import picture_names
from armorgui.gui.art.icons import app_icon, piece_pixmap
from armorgui.gui.art.parts import VIEW_BOX, outline_colour, piece_parts
from armorgui.gui.art.sprites import silhouette

pytestmark = pytest.mark.usefixtures("qapp")


def covering(picture: str, *covers: Location, front_only: bool = False) -> Piece:
    return Piece(
        id="test",
        name="Test",
        slot=Slot.COAT,
        picture=picture,
        covers=covers,
        front_only=front_only,
    )


@pytest.mark.parametrize("picture", picture_names())
def test_picture_can_cover_any_location_from_both_sides(picture: str) -> None:
    front, back = (piece_parts(covering(picture, *Location), facing) for facing in Facing)
    assert not all(part.generic for part in front)
    assert [part.generic for part in front] == [part.generic for part in back]
    assert outline_colour(picture).isValid()
    for part in (*front, *back):
        assert not silhouette(part).isEmpty()
        assert VIEW_BOX.contains(silhouette(part).boundingRect())


def test_front_only_piece_shows_just_straps_from_behind() -> None:
    apron = covering("hauberk", *Location, front_only=True)
    parts = piece_parts(apron, Facing.BACK)
    assert {part.element for part in parts} == {f"straps-{where}" for where in Location}
    assert not any(silhouette(part).isEmpty() for part in parts)


def test_icons_are_sharp_transparent_and_distinct() -> None:
    images: list[QImage] = []
    for picture in picture_names():
        parts = piece_parts(covering(picture, *Location), Facing.FRONT)
        piece = covering(picture, *(part.location for part in parts if not part.generic))
        pixmap = piece_pixmap(piece, 34, 1.5)
        assert (pixmap.width(), pixmap.height(), pixmap.devicePixelRatio()) == (51, 51, 1.5)
        image = pixmap.toImage()
        assert image.pixelColor(0, 0).alpha() == 0
        assert image not in images
        images.append(image)


def test_icon_is_drawn_once() -> None:
    piece = covering("shirt", Location.TORSO)
    assert piece_pixmap(piece, 34, 2).cacheKey() == piece_pixmap(piece, 34, 2).cacheKey()


def test_app_icon_is_drawn_at_small_sizes() -> None:
    assert app_icon().pixmap(16).toImage().pixelColor(8, 8).alpha() == 255
