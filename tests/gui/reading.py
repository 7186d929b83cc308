"""What the panels say, and short ways to put a question to them."""

from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from armorgui.core.work import checkpoint
from armorgui.gui.state.job import Job
from tests.gui.driving import click, settle


def texts(model):
    """A table as its view is given it."""
    columns = range(model.columnCount())
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def rows(view):
    return [view.model().index(row, 0).data() for row in range(view.model().rowCount())]


def history(window):
    """The names of the edits that Undo would take back, oldest first."""
    stack = window.workspace.document.history
    return [stack.text(step) for step in range(stack.index())]


def nameless(top):
    """The controls in view that a screen reader would have no name for."""
    settle()
    controls = [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if each.focusProxy() is None
    ]
    assert controls
    return [
        (type(each).__name__, type(each.parent()).__name__)
        for each in controls
        if not each.accessibleName() and not (isinstance(each, QAbstractButton) and each.text())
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
