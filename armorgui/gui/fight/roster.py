"""The roster. A click on a name chooses the attacker, and one further right the target."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QHoverEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from armorgui.core.campaign.campaign import Member
from armorgui.gui.delegates.roster import (
    ActedDelegate,
    HealthDelegate,
    NameDelegate,
    RosterDelegate,
)
from armorgui.gui.fight.letters import latin_letter
from armorgui.gui.models.roles import UserRole
from armorgui.gui.models.roster import RosterColumn
from armorgui.gui.widgets.views import RuledTable

_NAME_SHARE = 0.5
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_LEFT, _RIGHT = Qt.Key.Key_Left, Qt.Key.Key_Right


class RosterView(RuledTable):
    attacker_chosen = Signal(Member)
    target_chosen = Signal(Member)
    enter_pressed = Signal()
    digit_typed = Signal(QKeyEvent)
    """It is meant for the rolls."""

    def __init__(self, model: QAbstractItemModel) -> None:
        super().__init__("Roster", model)
        self.setAccessibleDescription(
            "Left makes this character the attacker, and Right the target. "
            "With Control, they only move between the columns."
        )
        self.setItemDelegate(RosterDelegate(self))
        self._names = NameDelegate(self)
        self.setItemDelegateForColumn(RosterColumn.NAME, self._names)
        self.setItemDelegateForColumn(RosterColumn.ACTED, ActedDelegate(self))
        self.setItemDelegateForColumn(RosterColumn.HEALTH, HealthDelegate(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(
            RosterColumn.HEALTH, QHeaderView.ResizeMode.Stretch
        )
        for signal in (model.rowsInserted, model.rowsRemoved, model.layoutChanged):
            signal.connect(self._size_the_rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.currentIndex()
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if modifiers == _CONTROL and key in (_LEFT, _RIGHT):
            super().keyPressEvent(event)
        elif modifiers & ~_SHIFT:
            event.ignore()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.enter_pressed.emit()
        elif event.text().isdecimal():
            self.digit_typed.emit(event)
        elif key == _LEFT:
            self._choose(current.siblingAtColumn(RosterColumn.NAME))
        elif key == _RIGHT:
            super().keyPressEvent(event)
            self._choose(self.currentIndex())
        elif letter := latin_letter(event):
            column = RosterColumn.HEALTH if modifiers else RosterColumn.NAME
            model = self.model()
            for index in model.match(model.index(0, column), UserRole.LETTER, letter):
                self._choose(index)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.setAutoScroll(False)  # A row that is half in view must stay under the pointer.
            self._choose(self.indexAt(event.position().toPoint()))
            self.setAutoScroll(True)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent):  # One that leaves is at no cell.
            index = self.indexAt(event.position().toPoint())
            if (cell := (index.row(), index.column())) != self._names.pointed_at:
                self._names.pointed_at = cell
                self.viewport().update()
        return super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange and self.model():
            self._size_the_rows()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.viewport().width()
        self.setColumnWidth(RosterColumn.NAME, round(width * _NAME_SHARE))
        self.setColumnWidth(RosterColumn.ACTED, round(self.fontMetrics().height() * 2.6))
        self.setColumnWidth(RosterColumn.ARMOR_CLASS, self.fontMetrics().height() * 2)
        super().resizeEvent(event)
        self._size_the_rows()

    def _choose(self, index: QModelIndex) -> None:
        if member := index.data(UserRole.MEMBER):
            is_name = index.column() == RosterColumn.NAME
            self.setCurrentIndex(index)
            (self.attacker_chosen if is_name else self.target_chosen).emit(member)

    def _size_the_rows(self) -> None:
        """Make the rows a little lower if that brings more of them into view."""
        model, line = self.model(), self.fontMetrics().height()
        rows = range(model.rowCount())
        is_member = [model.index(row, 0).data(UserRole.MEMBER) is not None for row in rows]
        heading, members = line + 7, sum(is_member)
        room = self.viewport().height() - heading * (len(rows) - members)
        height = max(2 * line + 3, min(room // max(1, members), 2 * line + 13))
        self.resize_sections(self.verticalHeader(), [height if m else heading for m in is_member])
