"""Finding a piece or a weapon by typing."""

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QModelIndex,
    QObject,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListView

from armorgui.core.gear.entries import Entry
from armorgui.core.gear.search import Match, match
from armorgui.gui.panels.gear.model import GearModel
from armorgui.gui.widgets.rows import ROOT, Index

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def begins_a_search(event: QKeyEvent) -> bool:
    """Windows reports AltGr, which types many accented letters, as both Ctrl and Alt."""
    held = event.modifiers() & _COMMAND_KEYS
    is_letter = event.text().isprintable() and bool(event.text().strip())
    return is_letter and (not held or held == _COMMAND_KEYS)


class GearFilter(QSortFilterProxyModel):
    """Keeps the entries that match, and the headings over them."""

    def __init__(self, source: GearModel) -> None:
        super().__init__(source)
        self._source = source
        self._query = ""
        self._searched: object = None
        self._found: dict[int, Match | None] = {}
        self.setSourceModel(source)

    def search(self, text: str) -> None:
        self._query, self._searched = text.strip(), None
        self.invalidate()

    def entry(self, index: Index) -> Entry | None:
        row = self._source.rows[self.mapToSource(index).row()] if index.isValid() else None
        return None if isinstance(row, str) else row

    def index_of(self, id_: str) -> QModelIndex:
        return self.mapFromSource(self._source.index(self._source.row_of(id_)))

    def best(self) -> QModelIndex:
        """The first of the entries that match best."""
        if not self._query:
            return self.index(1, 0)  # Row 0 is a heading.
        ranked = [(how, row) for row, how in self._matches().items() if how is not None]
        return self.mapFromSource(self._source.index(min(ranked)[1])) if ranked else QModelIndex()

    def filterAcceptsRow(self, source_row: int, source_parent: Index = ROOT) -> bool:
        return not self._query or source_row in self._matches()

    def _matches(self) -> dict[int, Match | None]:
        """By row; None for a heading."""
        if self._searched is not self._source.rows:
            self._searched, self._found = self._source.rows, {}
            heading_row, heading = 0, ""
            for number, row in enumerate(self._source.rows):
                if isinstance(row, str):
                    heading_row, heading = number, row
                elif (how := match(self._query, row, heading)) is not None:
                    self._found |= {heading_row: None, number: how}
        return self._found


class SearchBox(QLineEdit):
    """Enter or the down arrow goes on to the best match, and Esc clears it.

    Typing in its list starts a search, too.
    """

    entered = Signal()

    def __init__(self, name: str, view: QListView, shown: GearFilter) -> None:
        super().__init__()
        self._view, self._shown = view, shown
        self.setObjectName("search")
        self.setAccessibleName(name)
        self.setPlaceholderText("Search")
        self.setAcceptDrops(False)
        self.textChanged.connect(shown.search)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and begins_a_search(event):
            self.setFocus()
            self.setText(event.text())
            return True
        return False

    def go_to_the_list(self, key: QKeyEvent) -> None:
        self._view.setCurrentIndex(self._shown.best())
        self._view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.go_to_the_list(event)
            if event.key() != Qt.Key.Key_Down:
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)


class LiveSearchBox(SearchBox):
    """The best match is lit as one types. So Enter takes the lit row, and the arrows move on."""

    def __init__(self, name: str, view: QListView, shown: GearFilter) -> None:
        super().__init__(name, view, shown)
        self.textChanged.connect(lambda: view.setCurrentIndex(shown.best()))

    def go_to_the_list(self, key: QKeyEvent) -> None:
        self._view.setFocus()
        if key.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QCoreApplication.sendEvent(self._view, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Up:
            self.go_to_the_list(event)
        else:
            super().keyPressEvent(event)
