"""Every picture has both sides and makes an icon."""

import re
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QRegion

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.pictures import Folder
from armorgui.core.resources import RESOURCES
from armorgui.gui.art.figure import FRAME
from armorgui.gui.art.icons import app_icon, piece_pixmap
from armorgui.gui.art.parts import body_part, outline_color, piece_parts
from armorgui.gui.art.sprites import shrunk, silhouette
from tests.gui.art.outfits import BODIES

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


@pytest.mark.parametrize("picture", Folder.PIECES.ids)
@pytest.mark.parametrize("body", BODIES)
def test_picture_can_cover_any_location_from_both_sides(picture: str, body: Body | None) -> None:
    front, back = (piece_parts(covering(picture, *Location), body, facing) for facing in Facing)
    assert not all(part.generic for part in front)
    assert [part.generic for part in front] == [part.generic for part in back]
    assert outline_color(front[0]).startswith("#")
    for part in (*front, *back):
        assert not silhouette(part).isEmpty()
        assert FRAME.toRect().contains(silhouette(part).boundingRect())


@pytest.mark.parametrize("body", BODIES)
def test_the_body_does_not_poke_through_a_whole_suit(body: Body | None) -> None:
    limbs = (Location.TORSO, Location.ARMS, Location.LEGS)
    # From below the shoulders to the wrists, and from there to the knees less the hands.
    covered = QRegion(0, 72, 200, 92) | QRegion(62, 164, 76, 66)
    short_sleeved = {"ball-gown", "work-clothes", "work-dress"}
    for picture, facing in product(set(Folder.PIECES.ids) - short_sleeved, Facing):
        parts = piece_parts(covering(picture, *limbs), body, facing)
        if not any(part.generic for part in parts):
            bare, cloth = QRegion(), QRegion()
            for part in parts:
                bare |= silhouette(body_part(body, facing, part.location))
                cloth |= silhouette(part)
            opening = QRegion(80, 0, 40, 360)  # A neckline or a slit shows the body by design.
            assert shrunk((bare & covered) - cloth - opening, 1).isEmpty(), picture


def test_paths_use_only_the_commands_that_can_be_fitted() -> None:
    for file in Path(str(RESOURCES / "art")).rglob("*.svg"):
        text = file.read_text(encoding="utf-8")
        assert set(re.findall(r"<(\w+)", text)) <= {"svg", "title", "g", "path", "circle", "use"}
        for path in re.findall(r'\sd="([^"]*)"', text):
            assert re.fullmatch(r"[MLHVQCZ\d\s.-]+", path), file.name


def test_front_only_piece_shows_just_straps_from_behind() -> None:
    apron = covering("hauberk", *Location, front_only=True)
    parts = piece_parts(apron, None, Facing.BACK)
    assert {part.element for part in parts} == {f"straps-{where}" for where in Location}
    assert not any(silhouette(part).isEmpty() for part in parts)


def test_icons_are_sharp_transparent_and_distinct() -> None:
    images: list[QImage] = []
    for picture in Folder.PIECES.ids:
        parts = piece_parts(covering(picture, *Location), None, Facing.FRONT)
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
