"""The log's view. A line opens to its walk-through, and can be struck out."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from armorgui.gui.delegates.log_line import LogLineDelegate, line_height, link_rect
from armorgui.gui.models.roles import UserRole
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.views import RuledTable


class LogView(RuledTable):
    """A table of one column, since after any change a list view measures all its rows again."""

    strike_requested = Signal(int)
    """The position in the log of a line to strike out, or to restore."""
    link_clicked = Signal()

    def __init__(self, model: QAbstractItemModel) -> None:
        when_empty = "Nothing yet. Each attack, healing and rest will be listed here."
        super().__init__("The log", model, when_empty)
        self._last_opened = QPersistentModelIndex()
        self.setItemDelegate(LogLineDelegate(self))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        list_action(self, "Open or close the line", self._toggle, "Return", "Enter", "Space")
        list_action(self, "Strike out or restore the line", self._strike, "Del", "Backspace")
        model.dataChanged.connect(self._fit_the_open_line)
        for signal in (model.rowsInserted, model.rowsRemoved):
            signal.connect(self.scrollToTop)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, line_height(self.font()) * 3)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.FontChange):
            self.verticalHeader().setDefaultSectionSize(line_height(self.font()))
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_open_line()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid():
            return
        self.setAutoScroll(False)
        self.setCurrentIndex(index)
        self.setAutoScroll(True)
        if event.button() is Qt.MouseButton.LeftButton:
            if link_rect(self.visualRect(index), self.font()).contains(point):
                self._strike()
                self.link_clicked.emit()
            else:
                self._toggle()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do nothing: its first click has done what was wanted, which a second would take back."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # It is for the next attack, and not to search the lines by.
        else:
            super().keyPressEvent(event)

    def _toggle(self) -> None:
        if (index := self.currentIndex()).isValid():
            self.model().setData(index, not index.data(UserRole.IS_OPEN), UserRole.IS_OPEN)
            self._last_opened = QPersistentModelIndex(index)
            self._fit_the_open_line()
            self.updateGeometries()
            self.scrollTo(index)

    def _fit_the_open_line(self) -> None:
        if self._last_opened.isValid():
            self.resizeRowToContents(self._last_opened.row())

    def _strike(self) -> None:
        if (position := self.currentIndex().data(UserRole.POSITION)) is not None:
            self.strike_requested.emit(position)
