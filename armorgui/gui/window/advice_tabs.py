"""The tabs on the right. Each is imported and built when first shown."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QTabWidget, QWidget

from armorgui.gui.state.workspace import Workspace
from armorgui.gui.window.lazy_panel import LazyPanel

if TYPE_CHECKING:
    from armorgui.gui.dress.tabs.what_if.panel import WhatIfPanel

WHAT_IF = "What if"


class AdviceTabs(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.pages = {
            WHAT_IF: LazyPanel(self._what_if),
            "Threats": LazyPanel(self._threats),
            "Compare": LazyPanel(self._compare),
            "Tailor": LazyPanel(self._tailor),
        }
        self.names = list(self.pages)
        self.setAccessibleName("Advice")
        self.tabBar().setAccessibleName("Advice")
        for name, page in self.pages.items():
            self.addTab(page, name)

    @property
    def showing(self) -> str:
        return self.names[self.currentIndex()]

    def open(self, name: str) -> QWidget:
        content = self.pages[name].content  # First, so that the focus has somewhere to go.
        self.setCurrentWidget(self.pages[name])
        return content

    def what_if(self) -> "WhatIfPanel":
        """Bring the What if tab to the front, and return its panel."""
        return cast("WhatIfPanel", self.open(WHAT_IF))

    def _what_if(self) -> QWidget:
        from armorgui.gui.dress.tabs.what_if.panel import WhatIfPanel

        return WhatIfPanel(self._workspace)

    def _threats(self) -> QWidget:
        from armorgui.gui.dress.tabs.threats import ThreatsPanel

        panel = ThreatsPanel(self._workspace)
        panel.opened.connect(lambda: self.open(WHAT_IF))
        return panel

    def _compare(self) -> QWidget:
        from armorgui.gui.dress.tabs.compare import ComparePanel

        return ComparePanel(self._workspace)

    def _tailor(self) -> QWidget:
        from armorgui.gui.dress.tabs.tailor.panel import TailorPanel

        return TailorPanel(self._workspace)
