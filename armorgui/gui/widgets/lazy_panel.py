"""A place for a panel that is imported and built only when it is first needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from armorgui.gui.widgets.boxes import Scrolling, column

W_co = TypeVar("W_co", bound=QWidget, covariant=True)


class LazyPanel(QWidget, Generic[W_co]):
    """A tab that is never opened costs nothing."""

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
        """Built now, if it has not been yet."""
        content = self._make()
        area = Scrolling(content)
        self._column.addWidget(area)
        area.show()
        order_tab_stops(content)
        return content

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.built:
            QTimer.singleShot(1, self, lambda: self.content)


def order_tab_stops(part: QWidget) -> None:
    """For a panel that has gained controls, which Qt puts last for the Tab key."""
    page: QWidget | None = part
    while page is not None and not isinstance(page, LazyPanel):
        page = page.parentWidget()
    if page is not None:
        before = (w for w in _going_back(page) if _is_stop(w) and not page.isAncestorOf(w))
        children: Iterable[QWidget] = page.findChildren(QWidget)
        inside = [w for w in children if _is_stop(w) and page.isAncestorOf(w)]
        for first, second in pairwise([*islice(before, 1), *inside]):
            page.setTabOrder(first, second)


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.focusProxy() is None


def _going_back(start: QWidget) -> Iterator[QWidget]:
    """Once round the focus chain, from just before `start`."""
    widget = start.previousInFocusChain()
    while widget is not None and widget is not start:
        yield widget
        widget = widget.previousInFocusChain()
