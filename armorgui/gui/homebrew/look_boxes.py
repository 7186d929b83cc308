"""The drop-downs for a homebrew piece's picture and color."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from armorgui.core.gear.body import Location, Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.swatches import color_dot

_PICTURE, _DOT = 20, 14


def picture_box(ratio: float) -> PickBox:
    words: dict[object, str] = {name: name.replace("-", " ") for name in Folder.PIECES.ids}
    box = PickBox({None: "the usual one for its kind"} | words)
    box.setAccessibleName("Picture")
    box.setIconSize(QSize(_PICTURE, _PICTURE))
    for index, name in enumerate(Folder.PIECES.ids, start=1):
        on_head = name.endswith(("helm", "helmet", "cap", "coif"))
        covers = (Location.HEAD,) if on_head else (Location.TORSO,)
        sample = Piece(id=name, name=name, slot=Slot.COAT, covers=covers, picture=name)
        box.setItemIcon(index, QIcon(piece_pixmap(sample, _PICTURE, ratio)))
    return box


def color_box(ratio: float) -> PickBox:
    swatches = Palette.CLOTH.swatches
    words: dict[object, str] = {id_: swatch.name.lower() for id_, swatch in swatches.items()}
    box = PickBox({None: "the picture's own"} | words)
    box.setAccessibleName("Color")
    for index, swatch in enumerate(swatches.values(), start=1):
        box.setItemIcon(index, QIcon(color_dot(swatch.value, _DOT, ratio)))
    return box
