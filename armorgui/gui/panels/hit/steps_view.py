"""One hit's way through the layers, a row to a step."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent

from armorgui.core.dice.outcome import Effect, Step
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import (
    RIGHT,
    draw_box,
    draw_text,
    text_width,
)
from armorgui.gui.look.paragraph import draw_wrapped, wrapped_height
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.rows import RowsModel, RowState
from armorgui.gui.widgets.short_list import ShortList

_GUTTER = 12
_TIGHT, _ROOMY = 3, 16
_FEWEST_ROWS = 3
_LONGEST_BAR_LINES = 14


def step_words(step: Step) -> str:
    result = f"{step.change} leaves" if step.change else "Total"
    return f"{step.name}: {step.reason}. {result} {step.left}."


class StepColumns:
    """Steps laid out in a width. Each change stands beside its reason, however wide that is."""

    def __init__(self, steps: Sequence[Step], effect: Effect | None, font: QFont, width: int):
        self._steps, self._effect = steps, effect
        self._font, self._small, self._bold = font, sized(font, Size.LESSER), sized(font, bold=True)
        line = QFontMetrics(font).height()

        def widest(texts: list[str], font: QFont = font) -> int:
            return max((text_width(text, font) for text in texts), default=0) + _GUTTER

        self._name = min(widest([step.name for step in steps]), width * 2 // 5)
        self._change = widest(["×1.5", *(step.change for step in steps)]) + 4
        self._total = widest(["00", *(f"{step.left:,}" for step in steps)])
        spare = width - self._name - self._change - self._total
        wanted = widest([step.reason for step in steps], self._small) + _GUTTER
        self._reason = max(40, min(wanted, spare - width // 10))
        self._bar = min(spare - self._reason, line * _LONGEST_BAR_LINES)
        room = self._reason - _GUTTER
        self._wraps = [text_width(step.reason, self._small) >= room for step in steps]
        self.heights = [
            max(line, wrapped_height(step.reason, self._small, room)) if wraps else line
            for step, wraps in zip(steps, self._wraps, strict=True)
        ]
        self._most = max((step.left for step in steps), default=0)

    def paint(self, painter: QPainter, rect: QRect, row: int) -> None:
        theme, step, left = colors(), self._steps[row], rect.left()

        def cell(width: int) -> QRect:
            nonlocal left
            left += width
            return QRect(left - width, rect.top(), width - _GUTTER, rect.height())

        draw_text(painter, cell(self._name).adjusted(0, 0, 4, 0), step.name, self._font, theme.text)
        draw_text(painter, cell(self._change), step.change, self._bold, theme.text, RIGHT)
        draw = draw_wrapped if self._wraps[row] else draw_text
        draw(painter, cell(self._reason), step.reason, self._small, theme.muted)
        if step.left:
            length = max(2, self._bar * step.left // self._most)
            color = theme.bar
            if row == len(self._steps) - 1:
                color = theme.bad if self._effect is Effect.WOUND else theme.amber
            draw_box(painter, QRect(left, rect.center().y() - 5, length, 12), color, radius=3)
            left += length + 6
        draw_text(painter, cell(self._total + _GUTTER), f"{step.left:,}", self._font, theme.text)


class StepsView(ShortList):
    """Rows spread out where there is room, and close up before they scroll."""

    def __init__(self, usual_rows: int = 0) -> None:
        """It asks for room for `usual_rows`, whatever it holds."""
        super().__init__("One hit, layer by layer")
        self.steps = RowsModel(self, step_words, lambda step: tip(step.reason, title=step.name))
        self.columns = StepColumns((), None, self.font(), 0)
        self.heights: list[int] = []
        self.tight_height = 0
        """What it needs to show every step without scrolling."""
        self._effect: Effect | None = None
        self._usual_rows = usual_rows
        self.setModel(self.steps)
        self.setSelectionMode(ShortList.SelectionMode.NoSelection)

    def show_steps(self, steps: Sequence[Step], effect: Effect) -> None:
        if (steps, effect) != (self.steps.rows, self._effect):
            self.heights += [0] * (len(steps) - len(self.heights))
            self._effect = effect
            self.steps.set_rows(steps)
            self._measure()

    def show_no_steps(self, why: str = "") -> None:
        """`tight_height` stays, so that nothing moves while a total is half typed."""
        self.steps.set_rows(())
        self.executeDelayedItemsLayout()
        if why != self.when_empty:
            self.when_empty = why
            self.viewport().update()

    def row_height(self, row: int) -> int:
        return self.heights[row]

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        theme, rect = colors(), state.rect
        if state.focused:
            draw_box(painter, rect, theme.accent_soft, radius=4)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.tile))
        self.columns.paint(painter, rect, row)

    def sizeHint(self) -> QSize:
        usual = QSize(0, (self.fontMetrics().height() + _ROOMY // 2) * self._usual_rows)
        return self.minimumSizeHint().expandedTo(usual)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, (self.fontMetrics().height() + _TIGHT) * _FEWEST_ROWS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def _measure(self) -> None:
        if not (rows := self.steps.rows):
            return
        self.columns = StepColumns(rows, self._effect, self.font(), self.width() - 12)
        texts = self.columns.heights
        padding = max(_TIGHT, min(_ROOMY, (self.height() - sum(texts)) // len(rows)))
        if (heights := [height + padding for height in texts]) != self.heights:
            self.heights = heights
            self.setUniformItemSizes(len(set(heights)) == 1)
            self.scheduleDelayedItemsLayout()
        self.executeDelayedItemsLayout()
        if (tight := sum(texts) + _TIGHT * len(rows)) != self.tight_height:
            self.tight_height = tight
            self.updateGeometry()
