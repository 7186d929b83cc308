"""A place for a panel that is imported and built only when it is first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.gui.widgets.tab_order import TabOrdered, order_tab_stops

W_co = TypeVar("W_co", bound=QWidget, covariant=True)


class LazyPanel(QWidget, TabOrdered, Generic[W_co]):
    """A holder that builds its panel on first use, so that a tab never opened costs nothing."""

    def __init__(self, make: Callable[[], W_co]) -> None:
        super().__init__()
        self._make = make
        self._column = column()
        self.setLayout(self._column)

    @property
    def built(self) -> bool:
        return self._column.count() > 0

    @cached_property
    def content(self) -> W_co:
        """The panel, built on first access."""
        content = self._make()
        area = Scrolling(content)
        self._column.addWidget(area)
        order_tab_stops(self)
        area.show()
        return content

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.built:
            QTimer.singleShot(1, self, lambda: self.content)
