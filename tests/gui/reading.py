"""What the panels say, and short ways to put a question to them."""

from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLabel, QWidget

from armorgui.core.work import checkpoint
from armorgui.gui.models.roles import UserRole
from armorgui.gui.state.job import Job
from tests.gui.driving import click, settle


def texts(model):
    """A table as its view is given it."""
    columns = range(model.columnCount())
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def headings(model):
    return [model.headerData(at, Qt.Orientation.Horizontal) for at in range(model.columnCount())]


def rows(view):
    """The first column, as a screen reader is given it."""
    cells = (view.model().index(row, 0) for row in range(view.model().rowCount()))
    return [cell.data(Qt.ItemDataRole.AccessibleTextRole) or cell.data() for cell in cells]


def values(model, role):
    """One role of the first column."""
    return [model.index(row, 0).data(role) for row in range(model.rowCount())]


def lit_layers(window):
    """By their positions, which count from the skin."""
    lit = values(window.outfit.layers, UserRole.IS_LIT)[::-1]
    return tuple(position for position, is_lit in enumerate(lit) if is_lit)


def history(window):
    """The names of the edits that Undo would take back, oldest first."""
    stack = window.workspace.document.history
    return [stack.text(step) for step in range(stack.index())]


def accessible_tree(node):
    """All that a screen reader finds in view. A list's rows are left out."""
    yield node
    if not isinstance(node.object(), QAbstractItemView):
        for child in map(node.child, range(node.childCount())):
            if child and not child.state().invisible:
                yield from accessible_tree(child)


def spoken_name(widget):
    """A drop-down's is on its label, since on Unix its own is its value."""
    node = QAccessible.queryAccessibleInterface(widget)
    if not isinstance(widget, QComboBox):
        return node.text(QAccessible.Text.Name)
    labels = widget.parentWidget().findChildren(QLabel)
    nodes = [QAccessible.queryAccessibleInterface(e) for e in labels if e.buddy() is widget]
    return "".join(each.text(QAccessible.Text.Name) for each in nodes)


def unreadable(top):
    """What in view a screen reader would have no name for, or would read HTML from."""
    settle()
    controls = [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if each.focusProxy() is None
    ]
    assert controls
    descriptions = [
        node.text(QAccessible.Text.Description)
        for node in accessible_tree(QAccessible.queryAccessibleInterface(top))
    ]
    return [text for text in descriptions if "<qt>" in text or "<br>" in text] + [
        (type(each).__name__, type(each.parent()).__name__)
        for each in controls
        if not spoken_name(each)
    ]


def tick(box):
    QTest.keyClick(box, Qt.Key.Key_Space)
    settle()


def fix(window, words):
    """Clicks a problem's button, once the outfit has been built and laid out."""
    window.outfit.show()
    settle()
    click(window.outfit, words)


def open_tab(window, name):
    panel = window.advice.open(name)
    settle()
    return panel


def open_house_rules(window):
    panel = window.show_house_rules()
    settle()
    return panel


def hold_up(monkeypatch, module, done=None):
    """Makes a tab's calculation slow: it ends only once the event returned here is set."""
    gate, work_out = Event(), module._work_out

    def slowly(*arguments):
        while not gate.wait(0.002):
            checkpoint(done)
        return work_out(*arguments)

    monkeypatch.setattr(module, "_work_out", slowly)
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    return gate
