"""The log, latest first. A line opens to its walk-through, and can be struck out."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QResizeEvent

from armorgui.core.dice.outcome import Step
from armorgui.core.log.line import Event, Line
from armorgui.core.log.lines import Lines
from armorgui.gui.actions import fight
from armorgui.gui.panels.hit.steps_view import StepColumns, step_words
from armorgui.gui.panels.hit.verdict import EFFECT_INKS
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.long_list import LongList
from armorgui.gui.widgets.look.colors import Ink, colors
from armorgui.gui.widgets.look.fonts import Size, sized
from armorgui.gui.widgets.painting import (
    RIGHT,
    WRAPPED,
    draw_box,
    draw_strokes,
    draw_text,
    draw_wrapped,
)
from armorgui.gui.widgets.rows import ROOT, Index, Role, RowState
from armorgui.gui.widgets.text import tip
from armorgui.text.fight import log_names, particulars, result, story

_INDENT, _PADDING = 20, 4
_INKS: dict[Event, Ink] = {Event.HEALING: "good", Event.REST: "good"}


class _Model(QAbstractListModel):
    """It reads the log in place, so a new line costs the same however many there are."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines = Lines()
        self.names: Mapping[int, str] = {}
        self.opened: int | None = None
        """A row."""

    def set_lines(self, lines: Lines, names: Mapping[int, str]) -> None:
        more = len(lines) - len(self.lines)
        if more > 0:
            self.beginInsertRows(ROOT, 0, more - 1)
        elif more < 0:
            self.beginRemoveRows(ROOT, 0, -more - 1)
        self.lines, self.names = lines, names
        if more > 0:
            self.endInsertRows()
        elif more < 0:
            self.endRemoveRows()

    def line(self, row: int) -> Line:
        return self.lines[-1 - row]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        line = self.line(index.row())
        words = f"{story(line, self.names)}: {result(line)}"
        if role == Role.ToolTipRole:
            return tip(words)
        said = [f"Struck out: {words}." if line.struck_out else f"{words}."]
        if index.row() == self.opened:
            said += *particulars(line, self.names), *map(step_words, _steps(line))
        return " ".join(said)


class LogView(LongList):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            "The log", "Nothing yet. Each attack, healing and rest will be listed here."
        )
        self._workspace = workspace
        self.lines = _Model(self)
        self.setModel(self.lines)
        list_action(self, "Open or close the line", self._open_current, "Return", "Enter", "Space")
        list_action(
            self, "Strike out or restore the line", self._strike_current, "Del", "Backspace"
        )

    def refresh(self) -> None:
        campaign = self._workspace.campaign
        lines, names = campaign.log.lines, log_names(campaign)
        self.set_usual_height(self.fontMetrics().height() + 11)
        if lines is self.lines.lines and names == self.lines.names:
            return
        old = self.lines.lines
        if len(lines) != len(old) or (
            lines and lines.pages[0].lines[0] is not old.pages[0].lines[0]
        ):
            self._open(None)
            self.scrollToTop()
        self.lines.set_lines(lines, names)
        self._open(self.lines.opened)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, (self.fontMetrics().height() + 11) * 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._open(self.lines.opened)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid():
            return
        self.setAutoScroll(False)
        self.setCurrentIndex(index)
        self.setAutoScroll(True)
        if event.button() is Qt.MouseButton.LeftButton:
            if self._link(self.visualRect(index)).contains(point):
                self._strike_current()
            else:
                self._open_current()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done what was wanted, which a second would take back."""

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        theme, line, rect = colors(), self.lines.line(row), state.rect
        opened = row == self.lines.opened
        if opened or state.hovered or state.focused:
            outline = theme.accent if state.focused else None
            draw_box(
                painter,
                rect,
                theme.card if opened else theme.tile,
                outline or theme.line if opened else outline,
            )
        else:
            painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.tile))
        link = self._link(rect)
        font, bold = sized(self.font()), sized(self.font(), Size.LESSER, bold=True)
        for each in (font, bold):
            each.setStrikeOut(line.struck_out)
        ink = EFFECT_INKS[line.effect] if line.effect else _INKS.get(line.event, "muted")
        outcome = result(line)
        width = max(map(QFontMetrics(bold).horizontalAdvance, (outcome, "wound of 00, down")))
        cell = QRect(link.left() - width - 4, link.top(), width + 4, link.height())
        draw_text(
            painter, cell, outcome, bold, theme.muted if line.struck_out else getattr(theme, ink)
        )
        cell = QRect(_INDENT, link.top(), cell.left() - _INDENT - 8, link.height())
        words = story(line, self.lines.names)
        draw_text(
            painter, cell, words, font, theme.muted if line.struck_out else theme.ink, smallest=0.92
        )
        command = "Restore" if line.struck_out else "Strike out"
        draw_text(
            painter,
            link.adjusted(0, 0, -6, 0),
            command,
            sized(self.font(), Size.SMALL),
            theme.accent,
            RIGHT,
        )
        middle = QPointF(10, link.center().y() + 1)
        arrow = ((-3.5, -2), (0, 1.5), (3.5, -2)) if opened else ((-1.5, -3.5), (2, 0), (-1.5, 3.5))
        draw_strokes(painter, theme.muted, 1.3, [middle + QPointF(x, y) for x, y in arrow])
        if opened:
            self._paint_inside(painter, line, link.bottom())

    def _paint_inside(self, painter: QPainter, line: Line, top: int) -> None:
        text, height, steps = self._inside(line)
        rect = QRect(_INDENT, top, self._inside_width(), height)
        draw_wrapped(painter, rect, text, sized(self.font(), Size.LESSER), colors().muted)
        for place, step_height in enumerate(steps.heights):
            rect = QRect(_INDENT, rect.bottom() + 1, rect.width(), step_height + _PADDING)
            steps.paint(painter, rect, place)

    def _inside(self, line: Line) -> tuple[str, int, StepColumns]:
        """An opened line's words, their height, and its steps."""
        names, width = self.lines.names, self._inside_width()
        text = " ".join([f"{story(line, names)}.", *particulars(line, names)])
        small = QFontMetrics(sized(self.font(), Size.LESSER))
        height = small.boundingRect(QRect(0, 0, width, 0), WRAPPED, text).height() + _PADDING
        return text, height, StepColumns(_steps(line), line.effect, self.font(), width)

    def _inside_width(self) -> int:
        return self.viewport().width() - _INDENT - 8

    def _link(self, row: QRect) -> QRect:
        width = self.fontMetrics().horizontalAdvance("Strike out") + 6
        return QRect(
            row.right() - width, row.top(), width, self.verticalHeader().defaultSectionSize()
        )

    def _open(self, row: int | None) -> None:
        usual = self.verticalHeader().defaultSectionSize()
        if self.lines.opened not in (None, row):
            self.setRowHeight(self.lines.opened or 0, usual)
        self.lines.opened = row
        if row is not None:
            _, words, steps = self._inside(self.lines.line(row))
            inside = words + sum(height + _PADDING for height in steps.heights)
            self.setRowHeight(row, usual + inside + _PADDING)

    def _open_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            self._open(None if index.row() == self.lines.opened else index.row())
            self.lines.dataChanged.emit(index, index)
            self.updateGeometries()
            self.scrollTo(index)

    def _strike_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            fight.strike_out(self._workspace, -1 - index.row())
            self.lines.dataChanged.emit(index, index)


def _steps(line: Line) -> list[Step]:
    return [Step(*step) for step in line.steps]
