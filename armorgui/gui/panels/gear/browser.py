"""A searchable list of gear for a dialog."""

from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import Entry
from armorgui.gui.delegates.entry import EntryDelegate
from armorgui.gui.models.gear import GearFilter, GearModel
from armorgui.gui.models.roles import UserRole
from armorgui.gui.panels.gear.search import LiveSearchBox
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.views import ListView


class GearBrowser(QWidget):
    def __init__(self, name: str, model: GearModel) -> None:
        super().__init__()
        self.shown = GearFilter(model)
        self.view = ListView(name, self.shown, "Nothing has that name.")
        self.view.setItemDelegate(EntryDelegate(self.view))
        self.search = LiveSearchBox("Search", self.view, self.shown)
        self.setLayout(column(self.search, self.view))

    @property
    def current(self) -> Entry | None:
        entry: Entry | None = self.view.currentIndex().data(UserRole.ENTRY)
        return entry

    def ensure_current(self) -> None:
        """Make the best match current, unless an entry is current already."""
        if self.current is None:
            self.view.setCurrentIndex(self.shown.best())
