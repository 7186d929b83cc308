"""Who gets a key that both a text box and the window's menus have a use for."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit, QWidget

from armorgui.files.json_text import CAMPAIGN, LOADOUT
from armorgui.files.tables.formats import is_pasted_table

TextBox = QLineEdit | QPlainTextEdit


def box_to_paste_into() -> TextBox | None:
    """Return the focused text box, or None if the clipboard holds something to open or import."""
    text = QGuiApplication.clipboard().text()
    if isinstance(focused_box(), QLineEdit) and is_pasted_table(text):
        return None  # Rows of cells are for importing, and no use on one line.
    return None if LOADOUT in text or CAMPAIGN in text else focused_box()


def focused_box() -> TextBox | None:
    box = QApplication.focusWidget()
    return box if isinstance(box, TextBox) else None


def command_at_stake(window: QWidget, event: QEvent) -> QAction | None:
    """Return the menu command for a key, if this event offers that key to the focus first."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return None
    keys = QKeySequence(event.keyCombination())
    menus: Iterable[QMenu] = window.findChildren(QMenu)
    commands = (command for menu in menus for command in menu.actions())
    return next((command for command in commands if keys in command.shortcuts()), None)


class WindowKeys(QObject):
    """An event filter that makes the menus' shortcuts win over a text box's own.

    Otherwise a box keeps Undo, and on X11 and macOS several more.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return command_at_stake(self._window, event) is not None

    def _follow(self, _: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, TextBox) and now.window() is self._window:
            now.installEventFilter(self)  # A second time changes nothing.
