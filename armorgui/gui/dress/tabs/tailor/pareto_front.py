"""The chart of what money buys, whose dots are outfits to wear."""

from collections import defaultdict

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from armorgui.analysis.endurance import NEVER
from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.core.values.units import Measure, Units
from armorgui.gui.dress.tabs.range_plot import lasting_axis
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import draw_box
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.plot import Axis, Dot, Note, Plot, Point, Series, staircase
from armorgui.text.advice import stats_line
from armorgui.text.gear import armor_line

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_PICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_RING = 8


def pareto_plot(advice: Advice, current: Suggestion | None, units: Units) -> Plot:
    """Plot a dot for each outfit on the Pareto front, and last a ring for the one that is worn."""
    shown = [*advice.pareto_front, *([current] if current else [])]
    up = lasting_axis(each.attacks_to_down for each in shown)
    dots = [
        Dot(
            (units.shown(Measure.MONEY, each.loadout.cost_usd), min(each.attacks_to_down, up.end)),
            "text" if each is current else "accent",
            tip(stats_line(each, units), title=armor_line(each.loadout)),
            hollow=each is current,
        )
        for each in shown
    ]
    end = max(10, *(dot.at[0] for dot in dots)) * 1.05
    # Two marks on one spot share a note, or they would be written over each other.
    marks: dict[Point, list[str]] = defaultdict(list)
    for dot, each in zip(dots, shown, strict=True):
        marks[dot.at] += ["you now"] if each is current else []
        marks[dot.at] += ["best value"] if Card.BEST_VALUE in each.cards else []
        marks[dot.at] += ["never hurt"] if each.attacks_to_down == NEVER else []
    line = [dot.at for dot in dots[: len(advice.pareto_front)]]
    # Under the line is the free side, but a ring on it would crowd the note of a cheaper dot.
    notes = [
        Note(
            at,
            ", ".join(dict.fromkeys(words)),
            "text",
            below=words != ["you now"] or at not in line,
        )
        for at, words in marks.items()
        if words
    ]
    sentences = (
        f"{armor_line(each.loadout)}: {stats_line(each, units)}." for each in advice.pareto_front
    )
    return Plot(
        across=Axis(end, units.pattern(Measure.MONEY)),
        up=up,
        description=f"The longest lasting outfit at each price. {' '.join(sentences)}",
        series=(Series(staircase(line, end)),),
        dots=tuple(dots),
        notes=tuple(notes),
    )


class ParetoChart(Chart):
    """A chart whose dots are picked with a click, or with the arrow keys and Enter."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Attacks lasted against cost")
        self._place = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            for index in self.dot_near(event.position().toPoint()):
                self.picked.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        elif event.key() in _PICKS and (index := self._current()) is not None:
            self.picked.emit(index)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._step(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self.plot and (index := self._current()) is not None:
            at = self.place(self.plot.dots[index].at)
            ring = QRectF(at.x() - _RING, at.y() - _RING, 2 * _RING, 2 * _RING)
            with QPainter(self) as painter:
                draw_box(painter, ring, None, colors().text, radius=_RING, width=2)

    def _current(self) -> int | None:
        dots = self.plot.dots if self.plot else ()
        from_the_left = sorted(range(len(dots)), key=lambda index: dots[index].at)
        return from_the_left[self._place % len(dots)] if dots else None

    def _step(self, places: int) -> None:
        self._place += places
        self.update()
        if self.plot and (index := self._current()) is not None:
            dot = self.plot.dots[index]
            QToolTip.showText(self.mapToGlobal(self.place(dot.at).toPoint()), dot.tooltip, self)
