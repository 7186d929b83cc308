"""A row of widgets that wraps like words, for narrow windows and large fonts."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.gui.widgets.tab_order import order_tab_stops

GAP_DOWN = 5


class Flow(QWidget):
    """A row of widgets that wraps. `stretchy` takes what its line has to spare, and `optional`
    is left out where that saves a line, or else stays beside the next.

    It places its children itself: a QLayout written in Python would be called dozens of times
    for each change anywhere in the window.
    """

    def __init__(
        self,
        *parts: QWidget,
        stretchy: QWidget | None = None,
        optional: QWidget | None = None,
        gap: int = 8,
    ) -> None:
        super().__init__()
        self._parts, self._gap = parts, gap
        self._sizes: list[tuple[QWidget, QSize]] = []
        self._stretchy, self._optional = stretchy, optional
        for part in parts:
            part.setParent(self)
            part.show()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def put_last(self, parts: Sequence[QWidget]) -> None:
        """Add these at the end, or move them there. A new one stays hidden until it is shown."""
        self._parts = *(part for part in self._parts if part not in parts), *parts
        for part in parts:
            if part.parent() is not self:
                part.setParent(self)
                part.hide()
            part.raise_()
        order_tab_stops(self)
        self._arrange()

    def sizeHint(self) -> QSize:
        widths = [_size(part).width() + self._gap for part in self._shown()]
        return QSize(sum(widths) - self._gap, self.minimumHeight())

    def minimumSizeHint(self) -> QSize:
        return QSize(max((_size(part).width() for part in self._shown()), default=0), 0)

    def event(self, event: QEvent) -> bool:
        # With no layout here, a child that changes its size or visibility posts this.
        if event.type() == QEvent.Type.LayoutRequest:
            sizes = [(part, _size(part)) for part in self._shown()]
            if sizes != self._sizes:  # Or each new undo name would lay out the whole window.
                self._sizes = sizes
                self._arrange()
                self.updateGeometry()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()  # While it is hidden, its parts do not say that they have changed.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _shown(self) -> list[QWidget]:
        return [part for part in self._parts if not part.isHidden()]

    def _lines(self, parts: list[QWidget]) -> list[list[tuple[QWidget, QSize]]]:
        lines: list[list[tuple[QWidget, QSize]]] = []
        room = 0
        sizes = [_size(part) for part in parts]
        for place, (part, size) in enumerate(zip(parts, sizes, strict=True)):
            together = sizes[place : place + (2 if part is self._optional else 1)]
            if sum(each.width() + self._gap for each in together) - self._gap > room or not lines:
                lines.append([])
                room = self.width()
            lines[-1].append((part, size))
            room -= size.width() + self._gap
        return lines

    def _arrange(self) -> None:
        if self._sizes != [(part, _size(part)) for part in self._shown()]:
            self._sizes = []  # Or parts that change back would be left where this puts them.
        lines = self._lines(self._shown())
        if self._optional and len(lines) > 1:
            without = self._lines([part for part in self._shown() if part is not self._optional])
            if len(without) < len(lines):
                self._optional.resize(0, 0)
                lines = without
        top = 0
        for line in lines:
            height = max(size.height() for _, size in line)
            spare = self.width() - sum(size.width() + self._gap for _, size in line) + self._gap
            left = 0
            for part, size in line:
                width = size.width() + (spare if part is self._stretchy else 0)
                part.setGeometry(left, top + (height - size.height()) // 2, width, size.height())
                left += width + self._gap
            top += height + GAP_DOWN
        self.setFixedHeight(max(0, top - GAP_DOWN))


def _size(part: QWidget) -> QSize:
    return part.sizeHint().expandedTo(part.minimumSize()).boundedTo(part.maximumSize())
