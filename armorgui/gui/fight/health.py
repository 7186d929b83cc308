"""A lone character's bar of hit points, which stands in for the roster."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.core.campaign.character import Character
from armorgui.gui.delegates.bar import draw_health
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.labels import FittedLabel, label
from armorgui.text.character import condition
from armorgui.text.fighter import Fighter


class HealthBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._character = Character()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        set_tooltip(self, tip("They are down when wounds and bruises reach their hit points."))

    def show_character(self, character: Character) -> None:
        self._character = character
        self.setAccessibleName(condition(character))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_health(painter, self.rect(), self._character)


class HealthPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._hurts, self.armor = FittedLabel("strong"), label(role="note", wrap=True)
        self.bar = HealthBar()
        self.setLayout(
            column(
                self.bar,
                self._hurts,
                self.armor,
                spacing=6,
                margins=(0, 4, 0, 8),
            )
        )

    def refresh(self) -> None:
        fighter = Fighter.of(self.workspace.document.loadout)
        character = self.workspace.member.character
        self.bar.show_character(character)
        self._hurts.setText(condition(character))
        self._hurts.set_color("bad" if character.is_down else None)
        self.armor.setText(fighter.protection)
