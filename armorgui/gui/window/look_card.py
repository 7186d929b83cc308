"""A character's skin, hair, whiskers and hat, chosen from swatches beside their figure."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QWidget

from armorgui.core import edits
from armorgui.core.campaign.appearance import NONE, Appearance
from armorgui.core.campaign.character import Body
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Location
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.core.values.fields import field_specs
from armorgui.gui.actions import character
from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.swatches import SwatchBox, SwatchChoice, color_dot
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.gui.window.hanging_card import HangingCard

_PORTRAIT, _PICTURE, _DOT = 88, 36, 19
_NARROWEST, _WIDTH_LINES = 257, 13
_SOURCES: dict[str, Palette | Folder] = {
    "skin": Palette.SKIN,
    "hair_color": Palette.HAIR,
    "hair": Folder.HAIR,
    "hat": Folder.HATS,
    "whiskers": Folder.WHISKERS,
}


class LookCard(HangingCard):
    def __init__(self, workspace: Workspace, header: QWidget) -> None:
        super().__init__(workspace, header, "Look")
        self._portrait = QLabel()
        self._portrait.setFixedSize(_PORTRAIT, _PORTRAIT)
        self.body = PickBox({None: "mannequin"} | {body: body.label for body in Body})
        self.body.setAccessibleName("Body")
        self.body.edited.connect(partial(character.set_field, workspace, "body"))
        self.random = button("Surprise me", partial(character.draw_appearance, workspace))
        self._hint = label(role="note", wrap=True)

        self.boxes, self._captions, choices = dict[str, SwatchBox](), {}, column(spacing=1)
        for name, source in _SOURCES.items():
            size = _DOT if isinstance(source, Palette) else _PICTURE
            self.boxes[name] = box = SwatchBox(field_specs(Appearance)[name].title, size)
            box.edited.connect(partial(character.set_appearance, workspace, name))
            self._captions[name] = label(role="caption")
            choices.addWidget(self._captions[name])
            choices.addWidget(box)
        self._choices = holder(choices)
        top = row(self._portrait, (column(self.body, self.random, self.done, spacing=4), 1))
        page = holder(column(self._hint, self._choices, None, spacing=4))
        self.setLayout(column(top, (Scrolling(page), 1), spacing=5, margins=9))

    def take_out(self) -> None:
        super().take_out()
        self.body.setFocus()

    def sizeHint(self) -> QSize:
        width = max(_NARROWEST, self.fontMetrics().height() * _WIDTH_LINES)
        return QSize(width, self.window().height())

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        person = loadout.character
        if self.unchanged(
            person.body, person.appearance, loadout.outfit, self.workspace.preferences
        ):
            return
        self._portrait.setPixmap(portrait_pixmap(loadout, _PORTRAIT, self.devicePixelRatioF()))
        self.body.show_value(person.body)
        self._choices.setVisible(person.body is not None)
        helmets = [i for i, worn in enumerate(loadout.outfit) if Location.HEAD in worn.piece.covers]
        hint = "What is worn on the head takes the place of a hat." if helmets else ""
        self._hint.setText(hint if person.body else "Choose a woman or a man, to give them a face.")
        self._hint.setVisible(bool(self._hint.text()))
        if person.body is None:
            return
        face, bareheaded = person.appearance.on(person.body), edits.take_off(loadout, helmets)
        for name, box in self.boxes.items():
            choices, chosen = self._offer(bareheaded, name), getattr(face, name)
            box.show_choices(choices, chosen)
            words = next(each.name for each in choices if each.value == chosen)
            self._captions[name].setText(f"{box.accessibleName()}: {words}")

    def _offer(self, loadout: Loadout, name: str) -> list[SwatchChoice]:
        source, ratio = _SOURCES[name], self.devicePixelRatioF()
        if isinstance(source, Palette):
            return [
                SwatchChoice(id_, swatch.name, color_dot(swatch.value, _DOT, ratio))
                for id_, swatch in source.swatches.items()
            ]
        body, rules_id = loadout.character.body, loadout.rules.id
        drawings = sorted(source.drawings(), key=lambda each: not each.suits(body, rules_id))
        names = {NONE: "None"} | {each.id: each.name for each in drawings}

        def picture(id_: str) -> Loadout:
            return edits.set_appearance(loadout, **{"hat": NONE, name: id_})

        return [
            SwatchChoice(id_, words, portrait_pixmap(picture(id_), _PICTURE, ratio))
            for id_, words in names.items()
        ]
