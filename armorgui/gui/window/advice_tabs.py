"""The tabs on the right. Each is imported and built when first shown."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QTabWidget, QWidget

from armorgui.core.ruleset.extras import HeavyAmmunition
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.window.lazy_panel import LazyPanel

if TYPE_CHECKING:
    from armorgui.gui.dress.tabs.what_if.panel import WhatIfPanel

WHAT_IF, AMMUNITION = "What if", "Ammo"


class AdviceTabs(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.pages = {
            WHAT_IF: LazyPanel(self._what_if),
            "Threats": LazyPanel(self._threats),
            "Compare": LazyPanel(self._compare),
            "Tailor": LazyPanel(self._tailor),
            "House rules": LazyPanel(self._house_rules),
            AMMUNITION: LazyPanel(self._ammunition),
        }
        self.names = list(self.pages)
        self.setAccessibleName("Advice")
        self.tabBar().setAccessibleName("Advice")
        for name, page in self.pages.items():
            self.addTab(page, name)
        workspace.changed.connect(self._follow_the_rules)
        self._follow_the_rules()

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

    def offers(self, name: str) -> bool:
        return (
            name != AMMUNITION or self._workspace.loadout.rules.extra(HeavyAmmunition) is not None
        )

    def _follow_the_rules(self) -> None:
        index, offered = self.names.index(AMMUNITION), self.offers(AMMUNITION)
        if offered != self.isTabVisible(index):
            if self.currentIndex() == index:
                self.setCurrentIndex(0)
            self.setTabVisible(index, offered)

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

    def _house_rules(self) -> QWidget:
        from armorgui.gui.dress.tabs.house_rules import HouseRulesPanel

        return HouseRulesPanel(self._workspace)

    def _ammunition(self) -> QWidget:
        from armorgui.gui.dress.tabs.ammunition import AmmunitionPanel

        return AmmunitionPanel(self._workspace)
