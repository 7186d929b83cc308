"""The outfit's problems, each with its one-click fix."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from armorgui.analysis.fixes import Fix, OfferedFix
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.actions import dressing
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import column, holder
from armorgui.gui.widgets.lazy_panel import order_tab_stops
from armorgui.gui.widgets.look.colors import Tone

_SHOWN_AT_ONCE = 2.4
"""With part of a third showing, it is plain that there are more."""


class ProblemBanner(Banner):
    pointed = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.layers: tuple[int, ...] = ()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.layers)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())


class ProblemList(QScrollArea):
    pointed = Signal(tuple)
    """The layers of the problem under the pointer."""
    fixing = Signal()
    """A button that may have the focus is about to go."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._banners: list[ProblemBanner] = []
        self._column = column(spacing=4)
        page = holder(self._column)
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setAccessibleName("Problems")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.viewport().setAutoFillBackground(False)
        page.setAutoFillBackground(False)

    @property
    def banners(self) -> list[ProblemBanner]:
        return [banner for banner in self._banners if not banner.isHidden()]

    def show_problems(self, loadout: Loadout, fixes: Sequence[OfferedFix | None]) -> None:
        """`fixes` has one for each problem, or is empty while they are worked out."""
        while len(self._banners) < len(loadout.problems):
            self._banners.append(ProblemBanner())
            self._banners[-1].pointed.connect(self.pointed)
            self._column.addWidget(self._banners[-1])
            order_tab_stops(self)
        offers = fixes or [None] * len(loadout.problems)
        for banner, problem, offer in zip(self._banners, loadout.problems, offers, strict=False):
            fix, detail = offer or (None, "")
            banner.layers = problem.layers
            tone = Tone.BAD if problem.severity is Severity.ERROR else Tone.WARN
            banner.say(tone, problem.message, detail)
            if fix:
                banner.offer(fix.label, partial(self._apply, fix), fix.name)
            else:
                banner.offer("", None)
        for banner in self._banners[len(loadout.problems) :]:
            banner.hide()
        self.setVisible(bool(loadout.problems))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        heights = [banner.heightForWidth(self.viewport().width()) + 4 for banner in self.banners]
        shares = (min(1, max(0, _SHOWN_AT_ONCE - index)) for index in range(len(heights)))
        return QSize(0, round(sum(h * share for h, share in zip(heights, shares, strict=True))) - 4)

    def minimumSizeHint(self) -> QSize:
        first = self.banners[:1]
        return QSize(0, sum(banner.heightForWidth(self.viewport().width()) for banner in first))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def _apply(self, fix: Fix) -> None:
        self.fixing.emit()
        dressing.apply_fix(self._workspace, fix)
