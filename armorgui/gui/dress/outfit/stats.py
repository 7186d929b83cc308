"""The row of tiles with the live numbers."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolTip, QWidget

from armorgui.core.ruleset.stat import Stat
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import draw_box, draw_text, text_width
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.boxes import is_cramped

_PAD = 6
_ONE_ROW = 99
_SIZES = Size.SMALL, Size.NUMBER, Size.SMALL


class StatTile(QWidget):
    """Explains itself on hover, or when the Tab key reaches it."""

    pointed = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.stat: Stat | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_stat(self, stat: Stat) -> None:
        if stat != self.stat:
            self.stat = stat
            self.setAccessibleName(f"{stat.label}: {stat.text}, {stat.note}")
            self.setAccessibleDescription(" ".join(stat.reasons))
            self.setToolTip(tip(*stat.reasons, title=f"{stat.label} {stat.text}"))
            self.update()

    def sizeHint(self) -> QSize:
        """The same whatever it shows, so that no tile ever moves."""
        heights = (QFontMetrics(sized(self.font(), size)).height() for size in _SIZES)
        return QSize(0, sum(heights) + 10)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.stat.layers if self.stat else ())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() - 12)), self.toolTip(), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, top, room = colors(), 5, self.width() - 2 * _PAD + 4
        with QPainter(self) as painter:
            draw_box(
                painter,
                self.rect(),
                theme.tile,
                theme.accent if self.hasFocus() else None,
                radius=8,
            )
            for font, text, color in self._lines():
                line = QRect(_PAD, top, room, QFontMetrics(font).height())
                # A number is no use with its end cut off, so it may shrink a long way.
                draw_text(painter, line, text, font, color, smallest=0.45)
                top += line.height()

    def _lines(self) -> list[tuple[QFont, str, str]]:
        if self.stat is None:
            return []
        theme, stat, font = colors(), self.stat, self.font()
        small = sized(font, Size.SMALL)
        tight = text_width(stat.note, small) > self.width()
        note = stat.brief_note if tight and stat.brief_note else stat.note
        return [
            (small, stat.label, theme.muted),
            (sized(font, Size.NUMBER, bold=True), stat.text, theme.text),
            (small, note, theme.bad if stat.alarming else theme.muted),
        ]


class StatsRow(QWidget):
    pointed = Signal(tuple)
    """The layers that cause the loss shown on the tile under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[StatTile] = []
        self._grid, self._columns = QGridLayout(self), _ONE_ROW
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)

    def show_stats(self, stats: Sequence[Stat]) -> None:
        if len(self.tiles) < len(stats):
            for _ in stats[len(self.tiles) :]:
                self.tiles.append(StatTile())
                self.tiles[-1].pointed.connect(self.pointed)
            self._arrange(self._columns)
        for index, tile in enumerate(self.tiles):
            if index < len(stats):
                tile.show_stat(stats[index])
            tile.setVisible(index < len(stats))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (columns := 3 if is_cramped(self) else _ONE_ROW) != self._columns:
            self._arrange(columns)

    def _arrange(self, columns: int) -> None:
        self._columns = columns
        for index, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(index, columns))
