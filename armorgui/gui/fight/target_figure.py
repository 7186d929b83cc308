"""The target's figure, where a click aims the next attack and a hit is marked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from armorgui.core.gear.body import Place
from armorgui.gui.art.marks import draw_hit
from armorgui.gui.attack.figure import AimedFigure
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace

_NARROWEST, _WIDEST = 110, 260


class TargetFigure(AimedFigure):
    aimed = Signal(object)
    """A place was clicked."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.hit: Place | None = None
        """Where a hit is marked."""
        self._anywhere = False
        self.setAccessibleName("Where to aim")
        self.setMinimumWidth(_NARROWEST)
        self.setMaximumWidth(_WIDEST)

    def show_aim(self, place: Place, *, anywhere: bool = False) -> None:
        if self.hit:  # A hit that is cleared away is no new aim.
            self.place = place
        self.hit, self._anywhere = None, anywhere
        super().show_aim(place)

    def show_hit(self, place: Place) -> None:
        self.place = self.hit = place
        self._just_aimed.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        figure, (location, _) = self.figure, self.place
        aiming = self.shows_crosshair and not (self.hit or self._anywhere)
        with QPainter(self) as painter:
            figure.paint(painter, target=location if aiming else None)
            if self.hit:
                draw_hit(painter, figure.target(location), figure.bounds.width() / 28)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        location = self.figure.location_at(event.position())
        if location and event.button() == Qt.MouseButton.LeftButton:
            self.aimed.emit((location, self.place[1]))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        location = self.figure.location_at(event.position())
        self.setCursor(Qt.CursorShape.CrossCursor if location else Qt.CursorShape.ArrowCursor)
        self.setToolTip(tip(f"Click to aim at the {location}.") if location else "")
