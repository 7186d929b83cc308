"""The popup in which a layer's color and style are chosen, with the figure in view."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import styles_for
from armorgui.gui.actions import dressing
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.art.parts import main_color
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.forms.swatches import SwatchBox, SwatchChoice, color_dot
from armorgui.gui.widgets.labels import label

_PICTURE, _DOT, _WIDTH = 52, 22, 294


class StylePopup(Panel):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace)
        self._position = 0
        self.setParent(parent, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAccessibleName("Color and style")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.boxes = {"style": SwatchBox("Style", _PICTURE), "color": SwatchBox("Color", _DOT)}
        self._captions = {name: label(role="note") for name in self.boxes}
        parts = column(spacing=3, margins=10)
        for name, box in self.boxes.items():
            box.edited.connect(partial(self._restyle, name))
            parts.addWidget(self._captions[name])
            parts.addWidget(box)
        self.setLayout(parts)
        self.setFixedWidth(_WIDTH)

    def pop_up(self, position: int, corner: QPoint) -> None:
        self._position = position
        self.refresh()
        self.show()
        self.adjustSize()
        room = self.screen().availableGeometry()
        self.move(
            min(corner.x(), room.right() - self.width()),
            min(corner.y(), room.bottom() - self.height()),
        )
        next(box for box in self.boxes.values() if box.isVisible()).setFocus()

    def refresh(self) -> None:
        loadout, ratio = self.workspace.loadout, self.devicePixelRatioF()
        if self._position >= len(loadout.layers):
            self.close()
            return
        layer = loadout.layers[self._position]

        def style(id_: str | None) -> SwatchChoice:
            piece = loadout.as_worn(layer.but(style=id_))
            name = next((each.name for each in drawings if each.id == id_), piece.name)
            return SwatchChoice(id_, name, piece_pixmap(piece, _PICTURE, ratio))

        usual, body = loadout.piece(layer.item), loadout.character.body
        drawings = styles_for(usual.slot, loadout.rules.id)
        drawings.sort(key=lambda each: not each.suits(body, loadout.rules.id))
        ids = [None, *(each.id for each in drawings if each.id != usual.drawn_as)]
        self._offer("style", list(map(style, ids)), layer.style)
        own = main_color(loadout.as_worn(layer.but(color=None)))
        colors = [SwatchChoice(None, "Its own", color_dot(own, _DOT, ratio))]
        for id_, (name, value) in Palette.CLOTH.swatches.items():
            colors.append(SwatchChoice(id_, name, color_dot(value, _DOT, ratio)))
        self._offer("color", colors, layer.color)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.close()
        else:
            super().keyPressEvent(event)

    def _offer(self, name: str, choices: list[SwatchChoice], chosen: str | None) -> None:
        box, caption = self.boxes[name], self._captions[name]
        box.show_choices(choices, chosen)
        caption.setText(f"{box.accessibleName()}: {choices[box.currentRow()].name}")
        for part in (box, caption):
            part.setVisible(len(choices) > 1)

    def _restyle(self, name: str, value: str | None) -> None:
        dressing.restyle(self.workspace, self._position, name, value)
