"""The row of tiles with the live numbers."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from armorgui.core.ruleset.stat import Stat
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import text_width
from armorgui.gui.look.text import tip
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.labels import FittedLabel
from armorgui.gui.widgets.tab_order import order_tab_stops

_USUAL_TILES = 3
_LEAST_SHARE = 0.45
"""A number is no use with its end cut off, so it may shrink a long way."""


class StatTile(TintedBox):
    """One stat, which explains itself on hover or when the Tab key reaches it."""

    pointed = Signal(tuple)

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.stat: Stat | None = None
        self._lines = [
            FittedLabel(role, least=_LEAST_SHARE) for role in ("caption", "count", "caption")
        ]
        self.title, self.value, self.note = self._lines
        for line in self._lines:  # So that the tile's own tooltip shows.
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(*self._lines, spacing=0, margins=(9, 5, 4, 5)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_stat(self, stat: Stat) -> None:
        if stat != self.stat:
            self.stat = stat
            self.setAccessibleName(
                ", ".join(filter(None, (f"{stat.label}: {stat.text}", stat.note)))
            )
            self.setAccessibleDescription(" ".join(stat.reasons))
            self.setToolTip(tip(*stat.reasons, title=f"{stat.label} {stat.text}"))
            self.title.setText(stat.label)
            self.value.setText(stat.text)
            self.note.set_color("bad" if stat.alarming else None)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.stat.layers if self.stat else ())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() - 12)), self.toolTip(), self)

    def _fit(self) -> None:
        """Show the note, or its brief form if it has no room."""
        # In some fonts an empty label is a pixel taller, which would move all above it.
        self.note.setFixedHeight(QFontMetrics(sized(self.font(), Size.SMALL)).height())
        if stat := self.stat:
            is_tight = text_width(stat.note, sized(self.font(), Size.SMALL)) > self.width() - 13
            self.note.setText(stat.brief_note if is_tight and stat.brief_note else stat.note)


class StatsRow(QWidget):
    pointed = Signal(tuple)
    """The layers that cause the loss shown on the tile under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[StatTile] = []
        self._row = row(spacing=5)
        self.setLayout(self._row)
        self._add_tiles(_USUAL_TILES)  # Now, since that is quicker before the style sheet goes on.

    def show_stats(self, stats: Sequence[Stat]) -> None:
        self._add_tiles(len(stats))
        for index, tile in enumerate(self.tiles):
            if index < len(stats):
                tile.show_stat(stats[index])
            tile.setVisible(index < len(stats))

    def _add_tiles(self, wanted: int) -> None:
        if added := [StatTile(self) for _ in range(wanted - len(self.tiles))]:
            for tile in added:
                tile.pointed.connect(self.pointed)
                self._row.addWidget(tile, 1)
            self.tiles += added
            order_tab_stops(self)
