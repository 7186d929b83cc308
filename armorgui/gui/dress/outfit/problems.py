"""The outfit's problems, each with its one-click fix."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QWidget

from armorgui.analysis.fixes import Fix, OfferedFix
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.gui.actions import dressing
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column
from armorgui.gui.widgets.buttons import WrappingLink
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.tab_order import order_tab_stops

_TONES = {Severity.ERROR: Tone.BAD, Severity.PENALTY: Tone.WARN, Severity.WARNING: Tone.PLAIN}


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
        self.button = WrappingLink("note" if quiet else "loud")
        self.button.clicked.connect(self._clicked)
        self.setLayout(column(self.message, self.button, self.detail, spacing=1, margins=(8, 5)))

    def show_problem(self, problem: Problem, offer: OfferedFix | None) -> None:
        self.layers = problem.layers
        self._fix, consequence = offer or (None, "")
        self.set_tone(_TONES[problem.severity])
        self.message.setText(problem.message)
        self.detail.setText(consequence)
        self.detail.setVisible(bool(consequence) and not self.quiet)
        self.button.setVisible(self._fix is not None)
        if fix := self._fix:
            self.button.show_text(fix.name)
            set_tooltip(self.button, tip(consequence, title=fix.name))
        self.setAccessibleName(
            f"{problem.cost or problem.severity.capitalize()}: {problem.message}"
        )
        self.show()
        announce_change(self, self.accessibleName())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.layers)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def _clicked(self) -> None:
        if self._fix:
            self._apply(self._fix)


class ProblemList(QWidget):
    pointed = Signal(tuple)
    """The layers of the problem under the pointer."""
    fixing = Signal()
    """A button that may have the focus is about to go."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._column = column(spacing=4)
        self.setLayout(self._column)
        self._workspace = workspace
        self._boxes: list[ProblemBox] = []
        self.setAccessibleName("Problems")

    @property
    def boxes(self) -> list[ProblemBox]:
        return [box for box in self._boxes if not box.isHidden()]

    def show_problems(self, loadout: Loadout, fixes: Sequence[OfferedFix | None]) -> None:
        """Show a box for each problem. `fixes` has one for each, or is empty until they come."""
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
