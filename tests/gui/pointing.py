"""The mouse, as Qt events: pointing at rows, clicking them, and dragging pieces."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QHelpEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QToolTip

from tests.gui.driving import settle, worn

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def in_wardrobe(window, id_):
    """A view and an index, as the functions here take a row."""
    view = window.wardrobe.view
    return view, view.shown.index_of(id_)


def in_outfit(window, id_):
    view = window.outfit.view
    return view, view.model().index(worn(window)[::-1].index(id_), 0)


def rect_of(view, index):
    view.scrollTo(index)
    return view.visualRect(index)


def surface(widget):
    return widget.viewport() if isinstance(widget, QAbstractItemView) else widget


def click_at(widget, point, button=LEFT):
    QTest.mouseClick(surface(widget), button, NO_KEYS, point)
    settle()


def click_row(view, index):
    click_at(view, rect_of(view, index).center())


def double_click_at(widget, point):
    QTest.mouseClick(surface(widget), LEFT, NO_KEYS, point)
    send_mouse(widget, QEvent.Type.MouseButtonDblClick, point, LEFT, LEFT)
    send_mouse(widget, QEvent.Type.MouseButtonRelease, point, LEFT)
    settle()


def send_mouse(widget, kind, point, button=Qt.MouseButton.NoButton, held=Qt.MouseButton.NoButton):
    target, point = surface(widget), QPointF(point)
    event = QMouseEvent(kind, point, target.mapToGlobal(point), button, held, NO_KEYS)
    QCoreApplication.sendEvent(target, event)


def point_at(view, index):
    send_mouse(view, QEvent.Type.MouseMove, rect_of(view, index).center())


def tooltip_at(widget, point):
    target = surface(widget)
    event = QHelpEvent(QEvent.Type.ToolTip, point, target.mapToGlobal(point))
    QCoreApplication.sendEvent(target, event)
    text = QToolTip.text()
    QToolTip.hideText()
    return text


def picked_up(view, index):
    return view.model().mimeData([index])


def drag_over(widget, data, point=None, keys=NO_KEYS):
    """Returns whether a drop there would be welcome."""
    target = surface(widget)
    for kind in (QDragEnterEvent, QDragMoveEvent):
        event = kind(point or target.rect().center(), Qt.DropAction.CopyAction, data, LEFT, keys)
        QCoreApplication.sendEvent(target, event)
    return event.isAccepted()


def drop(widget, data, point=None, keys=NO_KEYS):
    """Offscreen, Qt never completes a drag, so this sends what the target of one would get."""
    target = surface(widget)
    point = point or target.rect().center()
    if welcome := drag_over(widget, data, point, keys):
        event = QDropEvent(QPointF(point), Qt.DropAction.CopyAction, data, LEFT, keys)
        QCoreApplication.sendEvent(target, event)
    settle()
    return welcome


def gap_over(view, index):
    rect = rect_of(view, index)
    return QPoint(rect.center().x(), rect.top() + 1)
