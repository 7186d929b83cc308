"""The figure of the character in view, as a widget that an attack is aimed at."""

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.core.gear.body import Place
from armorgui.gui.art.figure import Figure
from armorgui.gui.state.workspace import Workspace

_CROSSHAIR_MS = 2500


class AimedFigure(QWidget):
    """It lays the figure out and knows when the crosshair is due. A subclass paints and aims."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._laid_out: tuple[object, Figure] | None = None
        self.place: Place = workspace.attack.place
        """Where the hit lands. The figure is seen from that side."""
        self._just_aimed = QTimer(self)
        self._just_aimed.setSingleShot(True)
        self._just_aimed.timeout.connect(self.update)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def figure(self) -> Figure:
        """The drawn figure, laid out again only when something that it depends on has changed."""
        loadout, (_, facing) = self._workspace.loadout, self.place
        rect, cut_away = QRectF(self.rect()), self._workspace.preferences.cut_away
        person = loadout.character.body, loadout.character.appearance
        inputs = loadout.outfit, person, loadout.rules, facing, rect, cut_away
        if self._laid_out is None or self._laid_out[0] != inputs:
            self._laid_out = inputs, Figure(loadout, facing, rect, cut_away=cut_away)
            self.setAccessibleDescription(self._laid_out[1].description())
        return self._laid_out[1]

    @property
    def shows_crosshair(self) -> bool:
        """Whether a hit is being aimed, or has just been."""
        return self.underMouse() or self._just_aimed.isActive()

    def show_aim(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self._just_aimed.start(_CROSSHAIR_MS)
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
