"""Asks which secrets the players now know."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from armorgui.core.gear.entries import Entry
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class MarkKnownDialog(QDialog):
    """A checklist of secrets. None starts ticked, so that a habitual Enter gives nothing away."""

    def __init__(self, parent: QWidget, entries: Sequence[Entry]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Mark as known")
        self.list = QListWidget()
        self.list.setAccessibleName("Known to the players")
        self._items = {entry: QListWidgetItem(entry.name, self.list) for entry in entries}
        self._tick_all(_UNCHECKED)
        hint = "Its notes can then be read by whoever wears or carries it."
        done = button("Mark as known", self.accept, primary=True)
        done.setDefault(True)
        every = button("Tick all", lambda: self._tick_all(_CHECKED))
        self.setLayout(
            column(
                label("Tick what the players know.", "strong", wrap=True),
                label(hint, "note", wrap=True),
                self.list,
                row(every, None, button("Cancel", self.reject), done),
                margins=16,
            )
        )
        self.setMinimumWidth(self.fontMetrics().height() * 26)

    def ticked(self) -> list[Entry]:
        return [entry for entry, item in self._items.items() if item.checkState() == _CHECKED]

    def _tick_all(self, state: Qt.CheckState) -> None:
        for item in self._items.values():
            item.setCheckState(state)
