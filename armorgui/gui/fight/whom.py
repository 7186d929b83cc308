"""Choosing one, some or all of the characters."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from armorgui.core.campaign.campaign import Member, Side
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.labels import label

_MOST_ROWS = 12
_GROUPS: dict[str, Callable[[Member], bool]] = {
    "Everyone": lambda _: True,
    "Party": lambda member: member.side is Side.PARTY,
    "Foes": lambda member: member.side is Side.FOES,
    "Nobody": lambda _: False,
}


class Whom(QWidget):
    changed = Signal()

    def __init__(self, lead: str) -> None:
        super().__init__()
        self._members: list[Member] = []
        self.names = QListWidget()
        self.names.setAccessibleName("For whom")
        self.names.setObjectName("ticks")
        self.names.setUniformItemSizes(True)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.names.itemSelectionChanged.connect(self._show_ticks)
        groups = [
            quiet_button(name, name, partial(self._choose, test)) for name, test in _GROUPS.items()
        ]
        for group in groups:
            group.setObjectName("link")
        self.setLayout(
            column(row(label(lead, "note"), *groups, None, spacing=4), self.names, spacing=0)
        )

    @property
    def chosen(self) -> list[Member]:
        return [m for place, m in enumerate(self._members) if self.names.item(place).isSelected()]

    def offer(self, members: Collection[Member], chosen: Collection[Member]) -> None:
        with QSignalBlocker(self.names):
            self.names.clear()
        self._members = [each for side in Side for each in members if each.side is side]
        for member in self._members:
            item = QListWidgetItem(member.title + " (down)" * member.character.is_down, self.names)
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        keys = {member.key for member in chosen}
        self._choose(lambda member: member.key in keys)
        self.names.setFixedHeight(self.names.sizeHintForRow(0) * min(_MOST_ROWS, len(members)) + 2)
        for first in self.names.selectedItems()[:1]:
            self.names.scrollToItem(first)

    def _choose(self, wanted: Callable[[Member], bool]) -> None:
        with QSignalBlocker(self.names):
            for place, member in enumerate(self._members):
                self.names.item(place).setSelected(wanted(member))
        self._show_ticks()

    def _show_ticks(self) -> None:
        """Mirror the selection as ticks, so that a click anywhere on a row toggles it."""
        for item in map(self.names.item, range(self.names.count())):
            item.setCheckState(
                Qt.CheckState.Checked if item.isSelected() else Qt.CheckState.Unchecked
            )
        self.changed.emit()
