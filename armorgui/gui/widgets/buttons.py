"""Buttons and actions, each made in one line."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from armorgui.gui.look.text import tip
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import row
from armorgui.gui.widgets.labels import FittedLabel, label

Keys = str | QKeySequence.StandardKey


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    widget = QPushButton(text)
    widget.setAutoDefault(False)
    widget.setProperty("look", "primary" if primary else "")
    widget.clicked.connect(lambda: on_click())
    return widget


def end_hover(widget: QWidget) -> None:
    """Take the highlight off a button, which a pop-up keeps from hearing that the pointer left."""
    widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    widget.update()


def menu_button(text: str, menu: QMenu, *, primary: bool = False) -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("look", "primary" if primary else "")
    widget.setProperty("menued", True)
    widget.setMenu(menu)
    menu.aboutToHide.connect(lambda: end_hover(widget))
    return widget


def action_button(command: QAction) -> QPushButton:
    """Make a push button that follows an action, as only tool buttons do by themselves."""
    widget = button("", command.trigger)

    def follow() -> None:
        widget.setText(command.text())
        widget.setEnabled(command.isEnabled())

    command.changed.connect(follow)
    follow()
    return widget


def quiet_button(text: str, name: str, on_click: Callable[[], object]) -> QToolButton:
    """Make a button with no outline. `name` is for its tooltip and for screen readers."""
    widget = QToolButton()
    widget.setText(text)
    widget.setAccessibleName(name)
    set_tooltip(widget, tip(name))
    widget.clicked.connect(lambda: on_click())
    return widget


def action(parent: QObject, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
    command = QAction(text, parent)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # The same shortcut twice is ambiguous to Qt, and then does nothing.
        shortcuts += [each for each in bound if each not in shortcuts]
    command.setShortcuts(shortcuts)
    command.triggered.connect(lambda: run())
    return command


def list_action(view: QWidget, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
    """Add an action to a list's context menu. Its keys work while the list has the focus."""
    command = action(view, text, run, *keys)
    command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    command.setShortcutVisibleInContextMenu(True)
    view.addAction(command)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    return command


class WrappingLink(QPushButton):
    """A button that looks like a link, and whose words wrap where Qt's would be cut off."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self.words = label(role=role, wrap=True)
        self.words.set_color("accent")
        self.setProperty("look", "link")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setLayout(row(self.words, margins=(0, 1)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_text(self, text: str) -> None:
        self.words.setText(text)
        self.setAccessibleName(text)


class FoldButton(QPushButton):
    """A button that looks like a box with a summary, and unfolds the controls that change it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.summary = FittedLabel("", least=1)
        self._arrow = QFrame()
        self._arrow.setObjectName("chevron")
        self.setCheckable(True)
        self.setProperty("look", "field")
        self.setLayout(row((self.summary, 1), self._arrow, margins=(8, 0)))
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("n") * 15)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str) -> None:
        self.summary.setText(text)
        self.setAccessibleName(f"{self._name}: {text}")


class Switch(QFrame):
    """A few choices side by side, of which one is on."""

    picked = Signal(int)

    def __init__(self, name: str, choices: Sequence[str]) -> None:
        super().__init__()
        self.setObjectName("switch")
        self.setAccessibleName(name)
        self._group = QButtonGroup(self)
        buttons = [QToolButton() for _ in choices]
        for index, (choice, widget) in enumerate(zip(choices, buttons, strict=True)):
            widget.setText(choice)
            widget.setCheckable(True)
            self._group.addButton(widget, index)
        self.setLayout(row(*buttons, spacing=0, margins=2))
        self._group.idClicked.connect(self.picked)
        self.show_choice(0)

    @property
    def choice(self) -> int:
        return self._group.checkedId()

    def show_choice(self, index: int) -> None:
        self._group.button(index).setChecked(True)

    def offer(self, index: int, text: str) -> None:
        """Rename a choice, or with no text hide it. The one before takes over if it was on."""
        if not text and self.choice == index:
            self.show_choice(index - 1)
        self._group.button(index).setText(text)
        self._group.button(index).setVisible(bool(text))
