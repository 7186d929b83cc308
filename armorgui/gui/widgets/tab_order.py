"""The order in which the Tab key reaches controls that were built late."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

_REACHED_BY_TAB = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.StrongFocus, Qt.FocusPolicy.WheelFocus


class TabOrdered:
    """Marks a widget that is in the window from the start, and gains its controls later."""


def order_tab_stops(changed: QWidget) -> None:
    """Put the controls around `changed` in the order of the children. Call it after adding one.

    Qt puts each new control after all the others in the window.
    """
    page: QWidget | None = changed
    while page is not None and not isinstance(page, TabOrdered):
        page = page.parentWidget()
    if page is None:  # It is still being built, and will be put in order when it is added.
        return
    before = (w for w in _going_back(page) if _is_stop(w) and not page.isAncestorOf(w))
    children: Iterable[QWidget] = page.findChildren(QWidget)
    inside = [w for w in children if _is_stop(w) and page.isAncestorOf(w)]
    for first, second in pairwise([*islice(before, 1), *inside]):
        page.setTabOrder(first, second)


def _is_stop(widget: QWidget) -> bool:
    return widget.focusPolicy() in _REACHED_BY_TAB and widget.focusProxy() is None


def _going_back(start: QWidget) -> Iterator[QWidget]:
    """Go once round the focus chain, from just before `start`."""
    widget = start.previousInFocusChain()
    while widget is not None and widget is not start:
        yield widget
        widget = widget.previousInFocusChain()
