"""How a line of the log looks, closed or opened."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from armorgui.core.dice.outcome import Step
from armorgui.core.log.line import Event, Line
from armorgui.gui.look.colors import ColorName, colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import (
    RIGHT,
    draw_box,
    draw_strokes,
    draw_text,
)
from armorgui.gui.look.paragraph import draw_wrapped, wrapped_height
from armorgui.gui.panels.hit.steps_view import StepColumns
from armorgui.gui.panels.hit.verdict import EFFECT_COLORS
from armorgui.gui.widgets.rows import RowState
from armorgui.text.fight import particulars, result, story

_INDENT, _GAP, _PADDING = 20, 8, 4
_COLORS: dict[Event, ColorName] = {Event.HEALING: "good", Event.REST: "good"}
_CLOSED, _OPENED = ((-1.5, -3.5), (2, 0), (-1.5, 3.5)), ((-3.5, -2), (0, 1.5), (3.5, -2))


def steps_of(line: Line) -> list[Step]:
    return [Step(*step) for step in line.steps]


class LinePainter:
    def __init__(self, font: QFont) -> None:
        self._font, self._small = font, sized(font, Size.SMALL)
        self._lesser, self._bold = sized(font, Size.LESSER), sized(font, Size.LESSER, bold=True)
        self._bold_metrics = QFontMetrics(self._bold)
        self._link_width = QFontMetrics(self._small).horizontalAdvance("Strike out") + 2 * _GAP
        self.height = QFontMetrics(font).height() + 11

    def link(self, row: QRect) -> QRect:
        """Where a click strikes the line out."""
        return QRect(row.right() - self._link_width, row.top(), self._link_width, self.height)

    def opened_height(self, line: Line, names: Mapping[int, str], width: int) -> int:
        _, words, steps = self._inside(line, names, width)
        return self.height + words.height() + sum(h + _PADDING for h in steps.heights) + _PADDING

    def paint(
        self,
        painter: QPainter,
        state: RowState,
        line: Line,
        names: Mapping[int, str],
        *,
        opened: bool,
    ) -> None:
        theme, rect, link = colors(), state.rect, self.link(state.rect)
        if opened or state.hovered or state.focused:
            outline = theme.accent if state.focused else theme.line if opened else None
            draw_box(painter, rect, None if opened else theme.tile, outline)
        else:
            painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.tile))
        font, bold, plain = self._lesser, self._bold, theme.text
        color = getattr(
            theme, EFFECT_COLORS[line.effect] if line.effect else _COLORS.get(line.event, "muted")
        )
        if line.struck_out:
            font, bold, plain, color = _struck(font), _struck(bold), theme.muted, theme.muted
        width = self._width_of(line)
        cell = QRect(link.left() - width, rect.top(), width, self.height)
        draw_text(painter, cell, result(line), bold, color)
        cell = QRect(_INDENT, rect.top(), cell.left() - _INDENT - _GAP, self.height)
        draw_text(painter, cell, story(line, names), font, plain, smallest=1)
        command = "Restore" if line.struck_out else "Strike out"
        draw_text(painter, link.adjusted(0, 0, -6, 0), command, self._small, theme.accent, RIGHT)
        arrow = [
            QPointF(10 + x, link.center().y() + 1 + y) for x, y in (_OPENED if opened else _CLOSED)
        ]
        draw_strokes(painter, theme.muted, 1.3, arrow)
        if opened:
            text, cell, steps = self._inside(line, names, rect.width())
            cell.moveTop(link.bottom())
            draw_wrapped(painter, cell, text, self._lesser, theme.muted)
            for place, height in enumerate(steps.heights):
                cell = QRect(_INDENT, cell.bottom() + 1, cell.width(), height + _PADDING)
                steps.paint(painter, cell, place)

    def _width_of(self, line: Line) -> int:
        """Of its result."""
        return self._bold_metrics.horizontalAdvance(result(line)) + 2

    def _inside(
        self, line: Line, names: Mapping[int, str], width: int
    ) -> tuple[str, QRect, StepColumns]:
        """An opened line's words, their room, and its steps. A story that was cut is told whole."""
        metrics, told = QFontMetrics(self._lesser), story(line, names)
        room = QRect(_INDENT, 0, width - _INDENT - _GAP, 0)
        cut = (
            metrics.horizontalAdvance(told) > room.width() - self._width_of(line) - self._link_width
        )
        words = [f"{told}."] if cut else []
        words += particulars(line, names)
        text = " ".join(words) if words or line.steps else "No dice were rolled here."
        room.setHeight(wrapped_height(text, self._lesser, room.width()) + _PADDING if text else 1)
        return text, room, StepColumns(steps_of(line), line.effect, self._lesser, room.width())


def _struck(font: QFont) -> QFont:
    struck = QFont(font)
    struck.setStrikeOut(True)
    return struck
