"""Draws every picture on every body, and every example, for looking over. It needs no screen.

python tools/contact_sheet.py FOLDER [--height PIXELS] [--dark]
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from armorgui.core import edits
from armorgui.core.campaign.character import Body
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Gear, Piece
from armorgui.core.gear.outfit import Layer
from armorgui.core.gear.pictures import Folder
from armorgui.files.examples import example_names, read_example
from armorgui.gui.art.figure import Figure
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.art.parts import piece_parts
from armorgui.gui.printing.headless import start_without_display

COLUMNS, ROWS = 12, 3
CAPTION, ICON = 20, 30


class Shot(NamedTuple):
    loadout: Loadout
    facing: Facing
    cut_away: bool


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


def sheet(shots: Sequence[Shot], height: int, dark: bool) -> QImage:
    width, step = height // 2, height + CAPTION
    image = QImage(COLUMNS * width, ROWS * step, QImage.Format.Format_RGB32)
    image.fill(QColor("#26241f" if dark else "white"))
    with QPainter(image) as painter:
        painter.setPen(QColor("white" if dark else "black"))
        for index, (loadout, facing, cut_away) in enumerate(shots):
            left, top = index % COLUMNS * width, index // COLUMNS * step
            rect = QRectF(left, top, width, height)
            Figure(loadout, facing, rect, cut_away=cut_away).paint(painter)
            painter.drawPixmap(left, top, piece_pixmap(loadout.outfit[-1].piece, ICON, 1))
            caption = QRectF(left, top + height, width, CAPTION)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, loadout.title)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--height", type=int, default=360, help="of one figure")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    start_without_display()
    options.folder.mkdir(parents=True, exist_ok=True)
    each = COLUMNS * ROWS
    for name, shots in (("pieces", list(piece_shots())), ("examples", list(example_shots()))):
        for page, first in enumerate(range(0, len(shots), each), 1):
            path = options.folder / f"{name}-{page}.png"
            if not sheet(shots[first : first + each], options.height, options.dark).save(str(path)):
                raise SystemExit(f"{path} could not be written")
            print(path)


if __name__ == "__main__":
    main()
