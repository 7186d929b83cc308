"""Draws every picture and look on every body, and every example, for looking over.

python tools/contact_sheet.py FOLDER [--height PIXELS] [--dark] [--only SHEET ...]
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from armorgui.core import edits
from armorgui.core.campaign.appearance import NONE, Appearance
from armorgui.core.campaign.character import Body
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Gear, Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.files.examples import example_names, read_example
from armorgui.gui.art.figure import Figure
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.art.parts import piece_parts
from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.printing.headless import start_without_display

COLUMNS, HEIGHT = 12, 3.5  # A page is so many figures across and down.
CAPTION, ICON, PORTRAITS = 44, 30, (40, 24)
ZOOM = 2.5


class Shot(NamedTuple):
    loadout: Loadout
    facing: Facing
    cut_away: bool = False
    close_up: bool = False


def examples() -> list[Loadout]:
    campaigns = map(read_example, example_names())
    return [campaign.loadout(member) for campaign in campaigns for member in campaign.members]


def example_shots() -> Iterator[Shot]:
    for loadout, facing, cut_away in product(examples(), Facing, (False, True)):
        yield Shot(loadout, facing, cut_away)


def piece_shots() -> Iterator[Shot]:
    """Each picture alone, over the locations that it has drawings for."""
    start = examples()[0]
    for name in Folder.PIECES.ids:
        piece = Piece(id=name, name=name, slot=Slot.COAT, covers=tuple(Location), picture=name)
        own = [part.location for part in piece_parts(piece, None, Facing.FRONT) if not part.generic]
        gear = Gear.of([piece.but(covers=own)])
        loadout = replace(start, name=name, custom=gear, layers=(Layer(item=name),))
        for facing, body in product(Facing, (*Body, None)):
            yield Shot(edits.set_character(loadout, body=body), facing, cut_away=False)


def look_shots() -> Iterator[Shot]:
    """Each hair style, whiskers and hat on each body and skin, in the hair colors by turns."""
    wearers, colors = _wearers(), cycle(Palette.HAIR.swatches)
    for field, folder in (
        ("hair", Folder.HAIR),
        ("whiskers", Folder.WHISKERS),
        ("hat", Folder.HATS),
    ):
        facings = [Facing.FRONT] if folder is Folder.WHISKERS else list(Facing)
        for id_, facing, wearer, skin in product(
            folder.ids, facings, wearers, Palette.SKIN.swatches
        ):
            look = {"whiskers": NONE, field: id_, "skin": skin, "hair_color": next(colors)}
            yield Shot(_looking(wearer, id_, look), facing, close_up=True)


def headgear_shots() -> Iterator[Shot]:
    """Each hair style under each hat, and under each helmet."""
    wearers = cycle(_wearers())
    for facing, hair in product(Facing, Folder.HAIR.ids):
        wearer = next(wearers)
        for hat in Folder.HATS.ids:
            yield Shot(_looking(wearer, hair, {"hair": hair, "hat": hat}), facing, close_up=True)
        for name in Folder.PIECES.ids:
            helmet = Piece(
                id=name, name=name, slot=Slot.HELMET, covers=(Location.HEAD,), picture=name
            )
            if not piece_parts(helmet, None, facing)[0].generic:
                layers = (*wearer.layers, Layer(item=name))
                helmeted = replace(wearer, custom=wearer.custom | Gear.of([helmet]), layers=layers)
                yield Shot(_looking(helmeted, hair, {"hair": hair}), facing, close_up=True)


def _wearers() -> list[Loadout]:
    """Return the first example of each body."""
    return [next(each for each in examples() if each.character.body is body) for body in Body]


def _looking(loadout: Loadout, name: str, look: dict[str, str]) -> Loadout:
    return edits.set_character(replace(loadout, name=name), appearance=Appearance(**look))


def sheet(shots: Sequence[Shot], height: int, dark: bool) -> QImage:
    """Return a page of shots, each over its portraits and its name."""
    width, step = height // 2, _step(shots[0], height)
    rows = math.ceil(len(shots) / COLUMNS)
    image = QImage(COLUMNS * width, rows * step, QImage.Format.Format_RGB32)
    image.fill(QColor("#26241f" if dark else "white"))
    with QPainter(image) as painter:
        painter.setPen(QColor("white" if dark else "black"))
        for index, (loadout, facing, cut_away, close_up) in enumerate(shots):
            left, top = index % COLUMNS * width, index // COLUMNS * step
            cell = QRectF(left, top, width, step - CAPTION)
            rect = QRectF(left - width, top, 3 * width, ZOOM * height) if close_up else cell
            painter.setClipRect(cell)
            Figure(loadout, facing, rect, cut_away=cut_away).paint(painter)
            painter.setClipping(False)
            if not close_up:
                painter.drawPixmap(left, top, piece_pixmap(loadout.outfit[-1].piece, ICON, 1))
            for size in PORTRAITS:
                painter.drawPixmap(left, round(cell.bottom()), portrait_pixmap(loadout, size, 1))
                left += size + 2
            caption = QRectF(left, cell.bottom(), cell.right() - left, CAPTION)
            painter.drawText(caption, Qt.TextFlag.TextWordWrap, loadout.title)
    return image


def _step(shot: Shot, height: int) -> int:
    return (height * 2 // 3 if shot.close_up else height) + CAPTION


SHEETS = {
    "pieces": piece_shots,
    "looks": look_shots,
    "headgear": headgear_shots,
    "examples": example_shots,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--height", type=int, default=360, help="of one figure")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--only", nargs="+", choices=SHEETS, default=SHEETS)
    options = parser.parse_args()
    start_without_display()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        shots = list(SHEETS[name]())
        each = COLUMNS * max(int(HEIGHT * options.height / _step(shots[0], options.height)), 1)
        for page, first in enumerate(range(0, len(shots), each), 1):
            path = options.folder / f"{name}-{page}.png"
            if not sheet(shots[first : first + each], options.height, options.dark).save(str(path)):
                raise SystemExit(f"{path} could not be written")
            print(path)


if __name__ == "__main__":
    main()
