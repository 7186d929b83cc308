"""A searchable list of gear for a dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import Entry
from armorgui.gui.panels.gear.delegate import GearDelegate
from armorgui.gui.panels.gear.model import GearModel, GearRow
from armorgui.gui.panels.gear.search import GearFilter, LiveSearchBox
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.rows import RowsView


class GearBrowser(QWidget):
    def __init__(self, workspace: Workspace, name: str, badge: Callable[[Entry], str]) -> None:
        super().__init__()
        self.view = RowsView(name, "Nothing has that name.")
        self.model = GearModel(self, workspace)
        self.shown = GearFilter(self.model)
        self.view.setModel(self.shown)
        self.view.setItemDelegate(GearDelegate(self.view, self.shown, workspace, badge))
        self.search = LiveSearchBox("Search", self.view, self.shown)
        self.setLayout(column(self.search, self.view))

    @property
    def current(self) -> Entry | None:
        return self.shown.entry(self.view.currentIndex())

    def show_rows(self, rows: list[GearRow]) -> None:
        self.model.set_rows(rows)
        self.view.doItemsLayout()
        if self.current is None:
            self.view.setCurrentIndex(self.shown.best())
