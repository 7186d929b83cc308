"""The base of the delegates that paint a whole cell themselves."""

from typing import Any, NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate

from armorgui.gui.models.roles import Index


class CellState(NamedTuple):
    """The parts of a `QStyleOptionViewItem` that we paint by, which Qt's type stubs lack."""

    rect: QRect
    font: QFont
    selected: bool
    hovered: bool
    focused: bool

    @classmethod
    def of(cls, option: Any) -> "CellState":
        state, flag = option.state, QStyle.StateFlag
        flags = flag.State_Selected, flag.State_MouseOver, flag.State_HasFocus
        # Copies, since the option's own die with it, and fonts are used as keys of caches.
        return cls(QRect(option.rect), QFont(option.font), *(each in state for each in flags))


class CellDelegate(QStyledItemDelegate):
    def paint_cell(self, painter: QPainter, state: CellState, index: Index) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        painter.save()
        self.paint_cell(painter, CellState.of(option), index)
        painter.restore()
