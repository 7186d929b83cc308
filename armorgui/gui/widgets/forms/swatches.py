"""A choice among small pictures or colors."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QSizePolicy

from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import blank_pixmap, draw_box
from armorgui.gui.look.text import tip

_PADDING = 8


class SwatchChoice(NamedTuple):
    value: str | None
    name: str
    picture: QPixmap


def color_dot(color: str, size: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(QSize(size, size), ratio)
    with QPainter(pixmap) as painter:
        draw_box(painter, QRectF(0, 0, size, size), color, colors().field_line, radius=size / 2)
    return pixmap


class SwatchBox(QListWidget):
    """Pictures in rows that wrap, of which one is chosen. It is as tall as they need."""

    edited = Signal(object)

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self._values: list[str | None] = []
        self.setObjectName("swatches")
        self.setAccessibleName(name)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setIconSize(QSize(size, size))
        self.setGridSize(QSize(size + _PADDING, size + _PADDING))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.currentRowChanged.connect(lambda row: self.edited.emit(self._values[row]))

    def show_choices(self, choices: Sequence[SwatchChoice], chosen: str | None) -> None:
        self._values = [each.value for each in choices]
        with QSignalBlocker(self):
            while self.count() > len(choices):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(choices) - self.count()))
            for row, (_, name, picture) in enumerate(choices):
                icon, item = QIcon(picture), self.item(row)
                icon.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
                item.setIcon(icon)
                item.setSizeHint(self.gridSize())
                item.setToolTip(tip(name))
                item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
            self.setCurrentRow(self._values.index(chosen) if chosen in self._values else 0)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        cell = self.gridSize()
        across = max(1, (self.viewport().width() - 1) // cell.width())
        self.setFixedHeight(-(-self.count() // across) * cell.height() + 2)
