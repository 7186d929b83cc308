"""One hit's way through the layers, a row to a step."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent

from armorgui.core.dice.outcome import Step
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.look.fonts import Size, sized
from armorgui.gui.widgets.painting import RIGHT, WRAPPED, draw_box, draw_text, draw_wrapped
from armorgui.gui.widgets.rows import Index, RowDelegate, RowsModel, RowState, RowsView
from armorgui.gui.widgets.text import tip

_GUTTER = 10
_TIGHT, _ROOMY = 3, 16
_FEWEST_ROWS = 3


def _words(step: Step) -> str:
    result = f"{step.change} leaves" if step.change else "Total"
    return f"{step.name}: {step.reason}. {result} {step.left}."


class StepsView(RowsView):
    """Rows spread out where there is room, and close up before they scroll."""

    def __init__(self) -> None:
        super().__init__("One hit, layer by layer")
        self.steps = RowsModel(self, _words, lambda step: tip(step.reason, title=step.name))
        self.columns: list[int] = []
        """The widths of the name, the reason, the change, the bar and what is left."""
        self.heights: list[int] = []
        self.tight_height = 0
        """What it needs to show every step without scrolling."""
        self.setModel(self.steps)
        self.setItemDelegate(_StepDelegate(self))
        self.setSelectionMode(RowsView.SelectionMode.NoSelection)

    def show_steps(self, steps: Sequence[Step]) -> None:
        self.heights = [0] * max(len(steps), len(self.heights))
        self.steps.set_rows(steps)
        self._measure()

    def set_current(self, current: bool) -> None:
        """While a total is half typed, the old steps hold their place but are not painted."""
        self.setEnabled(current)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, (self.fontMetrics().height() + _TIGHT) * _FEWEST_ROWS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def _measure(self) -> None:
        rows, metrics, width = self.steps.rows, self.fontMetrics(), self.width() - 12
        if not rows:
            return

        def widest(texts: list[str]) -> int:
            return max(map(metrics.horizontalAdvance, texts)) + _GUTTER

        name = min(widest([step.name for step in rows]), width * 2 // 5)
        change, left = (
            widest([s.change for s in rows]) + 4,
            widest([f"{s.left:,}" for s in rows]) + 2,
        )
        spare = width - name - change - left
        bar = max(width // 12, min(width // 5, spare - widest([step.reason for step in rows])))
        self.columns = [name, spare - bar, change, bar, left]
        texts = self._text_heights()
        padding = max(_TIGHT, min(_ROOMY, (self.height() - sum(texts)) // len(rows)))
        self.heights = [height + padding for height in texts]
        self.tight_height = sum(texts) + _TIGHT * len(rows)
        self.doItemsLayout()
        self.updateGeometry()

    def _text_heights(self) -> list[int]:
        line, small = self.fontMetrics().height(), QFontMetrics(sized(self.font(), Size.LESSER))
        room = QRect(0, 0, max(40, self.columns[1]), 0)
        return [
            line
            if small.horizontalAdvance(step.reason) < room.width()
            else max(line, small.boundingRect(room, WRAPPED, step.reason).height())
            for step in self.steps.rows
        ]


class _StepDelegate(RowDelegate):
    view: StepsView

    def row_height(self, index: Index) -> int:
        return self.view.heights[index.row()]

    def paint_row(self, painter: QPainter, state: RowState, index: Index) -> None:
        if not self.view.isEnabled():
            return
        theme, font, rect, rows = colors(), self.view.font(), state.rect, self.view.steps.rows
        step, cells, left = rows[index.row()], [], rect.left()
        for width in self.view.columns:
            cells.append(QRect(left, rect.top(), width, rect.height()))
            left += width
        name, reason, change, bar, total = cells
        if state.focused:
            draw_box(painter, rect, theme.accent_soft, radius=4)
        painter.fillRect(rect.left(), rect.bottom(), left, 1, QColor(theme.tile))
        draw_text(painter, name.adjusted(0, 0, -4, 0), step.name, font, theme.ink)
        draw_wrapped(painter, reason, step.reason, sized(font, Size.LESSER), theme.muted)
        draw_text(painter, change, step.change, sized(font, bold=True), theme.ink, RIGHT)
        draw_text(painter, total, f"{step.left:,}", font, theme.ink, RIGHT)
        if step.left:
            length = max(2, (bar.width() - _GUTTER) * step.left // max(each.left for each in rows))
            last = index.row() == len(rows) - 1
            shape = QRect(bar.left() + _GUTTER, rect.center().y() - 5, length, 12)
            draw_box(painter, shape, theme.bad if last else theme.bar, radius=3)
