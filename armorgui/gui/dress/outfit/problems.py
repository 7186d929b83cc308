"""The outfit's problems, each with its one-click fix."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from armorgui.analysis.fixes import Fix, OfferedFix
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.gui.actions import dressing
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.painting import text_width
from armorgui.gui.look.text import literal, tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.gui.widgets.tab_order import order_tab_stops

_TONES = {Severity.ERROR: Tone.BAD, Severity.PENALTY: Tone.WARN, Severity.WARNING: Tone.PLAIN}
_BESIDE_THE_WORDS = {"link": 20, "small": 36}
"""The margins and padding around a button's words, by its look."""
_SHOWN_AT_ONCE = 1.4
"""With part of a second showing, it is plain that there are more."""


class ProblemBox(TintedBox):
    """One problem and its fix: loud for an error or a penalty, and small print for a warning."""

    pointed = Signal(tuple)

    def __init__(self, apply: Callable[[Fix], None], *, quiet: bool) -> None:
        super().__init__()
        self.quiet = quiet
        self.layers: tuple[int, ...] = ()
        self._fix: Fix | None = None
        self._apply = apply
        self.message = label(role="note" if quiet else "loud", wrap=True)
        self.detail = label(role="caption", wrap=True)
        self.button = button("", self._clicked)
        self.button.setProperty("look", "link" if quiet else "small")
        self.button.setMinimumWidth(1)
        line = row(self.button, None)
        self.setLayout(column(self.message, self.detail, line, spacing=2, margins=(8, 6)))

    def show_problem(self, problem: Problem, offer: OfferedFix | None) -> None:
        self.layers = problem.layers
        self._fix, consequence = offer or (None, "")
        self.set_tone(_TONES[problem.severity])
        self.message.setText(problem.message)
        self.detail.setText(consequence)
        self.detail.setVisible(bool(consequence) and not self.quiet)
        self.button.setVisible(self._fix is not None)
        if fix := self._fix:
            self._fit_the_button()
            set_tooltip(self.button, tip(consequence, title=fix.name))
        self.setAccessibleName(
            f"{problem.cost or problem.severity.capitalize()}: {problem.message}"
        )
        self.show()
        announce_change(self, self.accessibleName())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_button()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.layers)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def _fit_the_button(self) -> None:
        """Elide the button's words, since one that is too narrow would lose both ends."""
        if self._fix:
            room = self.width() - _BESIDE_THE_WORDS[self.button.property("look")]
            words = self._fix.label
            if text_width(words, self.button.font()) > room:
                metrics = self.button.fontMetrics()
                words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room)
            self.button.setText(literal(words))
            self.button.setAccessibleName(self._fix.name)

    def _clicked(self) -> None:
        if self._fix:
            self._apply(self._fix)


class ProblemList(Scrolling):
    pointed = Signal(tuple)
    """The layers of the problem under the pointer."""
    fixing = Signal()
    """A button that may have the focus is about to go."""

    def __init__(self, workspace: Workspace) -> None:
        self._column = column(spacing=4)
        super().__init__(holder(self._column))
        self._workspace = workspace
        self._boxes: list[ProblemBox] = []
        self.setAccessibleName("Problems")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    @property
    def boxes(self) -> list[ProblemBox]:
        return [box for box in self._boxes if not box.isHidden()]

    def show_problems(self, loadout: Loadout, fixes: Sequence[OfferedFix | None]) -> None:
        """Show a box for each problem. `fixes` has one for each, or is empty until they come."""
        # Left to Qt, the bar would come an event later, and all be wrapped and painted twice.
        bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if len(loadout.concerns) > _SHOWN_AT_ONCE:
            bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        if bar != self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(bar)
        spare, offers = list(self._boxes), fixes or [None] * len(loadout.concerns)
        for problem, offer in zip(loadout.concerns, offers, strict=True):
            quiet = problem.severity is Severity.WARNING
            if box := next((each for each in spare if each.quiet == quiet), None):
                spare.remove(box)
            (box or self._new_box(quiet)).show_problem(problem, offer)
        for box in spare:
            box.hide()
            announce_change(box, "")
        self.setVisible(bool(loadout.concerns))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        first = self.boxes[: ceil(_SHOWN_AT_ONCE)]
        heights = [box.heightForWidth(self.viewport().width()) + 4 for box in first]
        shares = (min(1, _SHOWN_AT_ONCE - index) for index in range(len(heights)))
        return QSize(0, round(sum(h * share for h, share in zip(heights, shares, strict=True))) - 4)

    def minimumSizeHint(self) -> QSize:
        first = self.boxes[:1]
        return QSize(0, sum(box.heightForWidth(self.viewport().width()) for box in first))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        point = self.widget().mapFromParent(event.position().toPoint())
        under = (box.layers for box in self.boxes if box.geometry().contains(point))
        self.pointed.emit(next(under, ()))

    def _new_box(self, quiet: bool) -> ProblemBox:
        """Add a box that stays loud or quiet, since restyling is slow. Loud ones come first."""
        box = ProblemBox(self._apply, quiet=quiet)
        place = sum(quiet or not each.quiet for each in self._boxes)
        box.pointed.connect(self.pointed)
        self._boxes.insert(place, box)
        self._column.insertWidget(place, box)
        for each in self._boxes[place:]:
            each.raise_()  # Tab stops are put in the order of the children.
        order_tab_stops(self)
        return box

    def _apply(self, fix: Fix) -> None:
        self.fixing.emit()
        dressing.apply_fix(self._workspace, fix)
