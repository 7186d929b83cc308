"""Skin, hair, whiskers and hats, on the figure and in portraits."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QColor, QRegion

from armorgui.core.campaign.appearance import Face
from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.gui.art.figure import FRAME, Figure
from armorgui.gui.art.head import head_of
from armorgui.gui.art.parts import Part, body_part, head_part
from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.art.sprites import shrunk, silhouette
from tests.gui.art.outfits import RECT, SUIT, dressed_in, painted, piece

pytestmark = pytest.mark.usefixtures("qapp")

BALD = Face("warm", "none", "black", "none", "none")
LOOKS = {"hair": Folder.HAIR, "whiskers": Folder.WHISKERS, "hat": Folder.HATS}
HELMETS = ("leather-cap", "kevlar-helmet", "steel-helmet", "mail-coif", "great-helm")
EYES = QRegion(92, 30, 3, 2) | QRegion(105, 30, 3, 2)
ORIGIN = QPoint(10, 26)  # Of the drawings, in RECT.


def figure(*pieces, facing=Facing.FRONT, body="woman", **appearance):
    return Figure(dressed_in(*pieces, body=body, **appearance), facing, RECT)


def color_at(x, y, figure):
    return painted(figure).pixelColor(ORIGIN + QPoint(x, y))


def area(cropped, folder=""):
    region = QRegion()
    for part, within in cropped:
        if part.picture.startswith(folder):
            region |= silhouette(part).intersected(within)
    return region


@pytest.mark.parametrize("field", LOOKS)
def test_each_look_has_its_sides_stays_in_the_frame_and_leaves_the_eyes(field):
    folder = LOOKS[field]
    facings = [Facing.FRONT] if folder is Folder.WHISKERS else Facing
    for id_, body, facing in product(folder.ids, Body, facings):
        part = head_part(f"{folder}/{id_}", facing, body, None)
        assert part, id_
        assert FRAME.adjusted(0, -0.5, 0, 0).contains(part.bounds()), id_
        assert facing is Facing.BACK or not silhouette(part).intersects(EYES), id_


def test_each_look_is_for_real_bodies_and_settings():
    for drawing in (each for folder in LOOKS.values() for each in folder.drawings()):
        assert set(drawing.bodies) <= set(Body)
        assert set(drawing.settings) <= {"victorian", "rigid-soft", "classic-fantasy"}


@pytest.mark.parametrize(("body", "facing"), list(product(Body, Facing)))
def test_no_hair_or_scalp_pokes_through_a_hat_or_helmet(body, facing):
    scalp = silhouette(body_part(body, facing, Location.HEAD))
    hats = [(id_, head_part(f"hats/{id_}", facing, body, None)) for id_ in Folder.HATS.ids]
    helmets = [("none", Part(id_, Location.HEAD, f"{facing}-head", body)) for id_ in HELMETS]
    for (hat, part), hair in product(hats + helmets, Folder.HAIR.ids):
        worn = (part,) if hat == "none" else ()
        head = head_of(body, BALD._replace(hair=hair, hat=hat), facing, worn)
        shown = area(head.behind + head.over, "hair/") | scalp
        # Down to the row where the hair is cut off, or all the way for a hood.
        for y in range(-6, 110 if part.brim is None else part.brim + 1):
            row = QRect(0, y, 200, 1)
            under = (shown if y < 44 else shown - scalp).intersected(row).boundingRect()
            cover = silhouette(part).intersected(row).boundingRect().adjusted(-1, 0, 1, 0)
            assert under.isEmpty() or cover.contains(under), (part.picture, hair, y)


@pytest.mark.parametrize("helmet", HELMETS[:-1])
def test_an_open_helmet_leaves_the_eyes(helmet):
    assert not silhouette(Part(helmet, Location.HEAD, "front-head", Body.MAN)).intersects(EYES)


@pytest.mark.parametrize("body", Body)
def test_gauntlets_cover_the_hands(body):
    hands = silhouette(body_part(body, Facing.FRONT, Location.ARMS)) & QRegion(0, 176, 200, 40)
    gauntlets = silhouette(Part("full-plate", Location.ARMS, "front-arms", body))
    assert not shrunk(hands, 2).isEmpty()
    assert (hands - gauntlets).isEmpty()


def test_a_helmet_replaces_a_hat():
    helmet = piece("leather-cap", "head")
    assert painted(figure(hat="top-hat")) != painted(figure())
    assert painted(figure(helmet, hat="top-hat")) == painted(figure(helmet))
    assert "top hat" in figure(hat="top-hat").description()
    assert "top hat" not in figure(helmet, hat="top-hat").description()


def test_the_face_and_hands_are_the_chosen_skin():
    for id_, swatch in Palette.SKIN.swatches.items():
        man = figure(piece("suit", *SUIT), body="man", skin=id_, hair="none")
        assert color_at(97, 20, man) == color_at(42, 183, man) == QColor(swatch.value)


def test_long_hair_lies_over_a_coat_in_the_chosen_color():
    back = figure(piece("winter-coat", *SUIT), facing=Facing.BACK, hair="long", hair_color="red")
    assert color_at(103, 80, back) == QColor(Palette.HAIR.swatches["red"].value)


def test_hair_shows_where_a_hood_is_cut_away_or_is_only_straps():
    red, look = QColor(Palette.HAIR.swatches["red"].value), {"hair": "long", "hair_color": "red"}
    hooded = dressed_in(piece("corset"), piece("parka", *SUIT, "head"), body="woman", **look)
    assert color_at(103, 80, Figure(hooded, Facing.BACK, RECT)) != red
    assert color_at(103, 80, Figure(hooded, Facing.BACK, RECT, cut_away=True)) == red
    mask = piece("great-helm", "head", front_only=True)
    assert color_at(103, 80, figure(mask, facing=Facing.BACK, **look)) == red


def test_a_hat_is_the_head():
    brim = QPointF(ORIGIN) + QPointF(76, 19)
    assert figure().location_at(brim) is None
    assert figure(hat="plumed-hat").location_at(brim) is Location.HEAD


def test_the_mannequin_has_no_look():
    assert painted(figure(body=None, skin="dark", hat="bowler")) == painted(figure(body=None))


def test_a_portrait_is_a_sharp_disc_that_shows_the_look_and_the_clothes():
    suit = piece("suit", *SUIT)
    changes = {
        "skin": "dark",
        "hair": "afro",
        "hair_color": "red",
        "whiskers": "beard",
        "hat": "hood",
    }
    loadouts = [
        *(dressed_in(suit, body=body) for body in (*Body, None)),
        *(dressed_in(suit, body="man", **{field: id_}) for field, id_ in changes.items()),
        dressed_in(suit | {"color": "scarlet"}, body="man"),
        dressed_in(suit, piece("great-helm", "head"), body="man"),
        dressed_in(suit, piece("cuirass"), piece("dress", "legs"), body="man"),
        dressed_in(piece("dress", "legs"), body="man"),
    ]
    images = [portrait_pixmap(each, 40, 1.5).toImage() for each in loadouts]
    assert all(one != other for one, other in combinations(images, 2))
    for image in images:
        assert (image.width(), image.height(), image.devicePixelRatio()) == (60, 60, 1.5)
        assert [image.pixelColor(at, at).alpha() for at in (2, 12, 57)] == [0, 255, 0]


def test_characters_who_look_alike_share_a_portrait():
    one = dressed_in(piece("suit", *SUIT), body="man")
    twin = replace(one, name="His twin")
    assert portrait_pixmap(one, 24, 1).cacheKey() == portrait_pixmap(twin, 24, 1).cacheKey()
