"""Outfits of any pictures, as homebrew allows, and figures of them."""

import random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Location
from armorgui.core.gear.pictures import Folder
from tests.making import wearing

BODIES = (*Body, None)
RECT = QRectF(10, 20, 200, 360)  # A pixel to each unit of the drawings.
NAMES = ("Shirt", "Silk vest, 10 layers", "<b>Aunt's</b> coat & very long woollen scarf", "W" * 40)
SUIT = ("torso", "arms", "legs")


def piece(picture, *covers, **fields):
    return {"name": "Piece", "picture": picture, "covers": covers or ("torso",), **fields}


def dressed_in(*pieces, body=None, **appearance):
    items = [{"id": f"p{i}", "slot": "coat", **each} for i, each in enumerate(pieces)]
    ids = (item["id"] for item in items)
    character = {"body": body, "appearance": appearance}
    return wearing(*ids, version=2, custom={"items": items}, character=character)


def jumble(seed, count):
    """Any pictures in any order over any locations."""
    rng = random.Random(seed)
    pieces = [
        piece(
            rng.choice(Folder.PIECES.ids),
            *rng.sample(list(Location), rng.randint(1, 4)),
            name=rng.choice(NAMES),
            front_only=rng.random() < 0.1,
        )
        for _ in range(count)
    ]
    return dressed_in(*pieces, body=BODIES[seed % 3])


def painted(figure, **marks):
    image = QImage(220, 400, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        figure.paint(painter, **marks)
    return image


def solid_rows(image):
    """For each row, a byte to a pixel: 1 where it is more than half opaque."""
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    pixels, stride = (
        bytes(alpha.constBits()).translate(bytes(128) + b"\1" * 128),
        alpha.bytesPerLine(),
    )
    return [pixels[at : at + alpha.width()] for at in range(0, len(pixels), stride)]
