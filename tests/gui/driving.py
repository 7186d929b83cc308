"""Works the window as a user does: menus, keys, and answers to its modal dialogs."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QObject, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QListView,
    QMenu,
    QMessageBox,
)

from armorgui.core.campaign.campaign import Campaign
from armorgui.gui.actions import files
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.widgets.forms.callout import Callout

ODD_NAME = "Żegleń £20 <b>& [*]"
"""Everything that Qt might read as markup in a name."""


def open_loadout(window, loadout):
    """Makes it the current one, in place of the untouched example. Returns its document."""
    return open_campaign(window, Campaign.of(loadout))


def open_campaign(window, campaign):
    files.start_from(window.workspace, campaign)
    settle()
    return window.workspace.document


def open_file(window, path):
    files.open_files(window, window.workspace, [path])
    settle()
    return window.workspace.document


def worn(window):
    return [layer.item for layer in window.workspace.loadout.layers]


def titles(window):
    return [document.title for document in window.workspace.files.documents]


def names(window):
    """Of the characters in the file in view."""
    return [member.title for member in window.workspace.campaign.members]


def error(window):
    """What the window's error notice says, if it is showing."""
    banner = window.notices.banner("error")
    return banner.message.text() if banner.isVisible() else ""


def callout(widget):
    """What the message under a box says, if one is showing in this widget's window."""
    shown = (each for each in widget.window().findChildren(Callout) if each.isVisible())
    return "".join(each.text() for each in shown)


def settle():
    """Lets layouts, repaints and deletions happen."""
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def activate(window):
    """With no window manager, nothing hands the keyboard back after a dialog."""
    window.activateWindow()
    if QApplication.activeWindow() is not window:
        # The wait below ends at once if a dialog of this window's has the keys, even a closed one.
        QCoreApplication.processEvents()
    assert QTest.qWaitForWindowActive(window)


def command(window, *path):
    """A menu's action, found by the start of the words on the way: "File", "Export", "Sheet"."""
    menu = window.menuBar()
    for words in path:
        offered = {_words(each): each for each in menu.actions() if each.isVisible()}
        action = offered.get(words) or _only(
            [each for text, each in offered.items() if text.startswith(words)], words, offered
        )
        # Not `action.menu()`, after which PySide 6.8 deletes the menu along with the action.
        for menu in window.findChildren(QMenu):
            if menu.menuAction() is action:
                menu.aboutToShow.emit()
                break
    return action


def choose(window, *path):
    action = command(window, *path)
    assert action.isEnabled(), f"{path} is disabled"
    action.trigger()


def switch_rules(window, name):
    offered = {_words(each): each for each in window.top_bar.menu.actions()}
    offered[f"{name} rules"].trigger()
    settle()


def press(window, keys):
    """A key or a shortcut, such as "Ctrl+Z", sent to whatever has the focus in this window."""
    activate(window)
    target, chord = window.focusWidget() or window, QKeySequence(keys)[0]
    if chord.key() >= Qt.Key.Key_Back:
        # Such as a keyboard's own Save key, for which QTest would warn that it knows no text.
        QTest.sendKeyEvent(
            QTest.KeyAction.Click, target, chord.key(), "", chord.keyboardModifiers()
        )
    else:
        QTest.keySequence(target, QKeySequence(keys))


def type_into(box, text):
    """Replaces what a box holds, a key at a time."""
    box.setFocus()
    box.selectAll()
    if not text:
        QTest.keyClick(box, Qt.Key.Key_Delete)
    for letter in text:
        # QTest can type only ASCII.
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
        QCoreApplication.sendEvent(box, event)


def fill(editors, **values):
    """Types into each named editor, picks from it by its words, or ticks it."""
    for name, value in values.items():
        editor = editors[name]
        assert editor.isVisible(), f"{name} is not shown"
        if isinstance(editor, QComboBox):
            select(editor, value)
        elif isinstance(editor, QAbstractButton):
            if editor.isChecked() != value:
                QTest.keyClick(editor, Qt.Key.Key_Space)
        else:
            type_into(editor, str(value))


def select(box, words):
    """Opens a drop-down list, and presses Enter on one of its lines."""
    box.showPopup()
    if isinstance(box, WeaponBox):
        type_into(box.browser.search, words)
        QTest.keyClick(box.browser.search, Qt.Key.Key_Return)
    else:
        _select_line(box, words)
    box.hidePopup()
    activate(box.window())  # With no window manager, nothing hands the keys back.
    settle()


def _select_line(box, words):
    index = box.model().index(box.findText(words), 0)
    assert index.isValid(), f"{words} is not on offer"
    box.view().setCurrentIndex(index)
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def drop_files(window, *paths):
    """Returns the action that the file manager, which offered to move them, is told of."""
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        event = kind(QPoint(5, 5), actions, data, *held)
        QCoreApplication.sendEvent(window, event)
    settle()
    return event.dropAction()


def button(parent, words):
    shown = [each for each in parent.findChildren(QAbstractButton) if each.isVisible()]
    found = [each for each in shown if words in (_words(each), each.accessibleName())]
    return _only(found, words, map(_words, shown))


def click(parent, words):
    """Clicks the one visible button with this text or accessible name."""
    found = button(parent, words)
    assert found.isEnabled(), f"{words} is disabled"
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def reply(words, *, saying=""):
    """An answer for `Dialogs.answering`: a button of a message box that says `saying`."""

    def answer(box):
        assert isinstance(box, QMessageBox), f"{box} is not a message box"
        assert saying in box.text(), box.text()
        click(box, words)

    return answer


def pick(*paths, kind=None):
    """An answer for `Dialogs.answering`: files typed into a file dialog. With none, Cancel.

    `kind` is a suffix to pick first, from the list of kinds of file.
    """

    def answer(dialog):
        assert isinstance(dialog, QFileDialog), f"{dialog} is not a file dialog"
        if kind:
            kinds = dialog.findChild(QComboBox, "fileTypeCombo")
            kinds.setCurrentIndex(kinds.findText(f"*{kind}", Qt.MatchFlag.MatchContains))
            kinds.activated.emit(kinds.currentIndex())
            kinds.textActivated.emit(kinds.currentText())
        if paths:
            text = " ".join(f'"{path}"' for path in paths) if paths[1:] else str(paths[0])
            # A selected file would win, since the box does not have the focus as a typist's would.
            dialog.findChild(QListView, "listView").clearSelection()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(text)
            dialog.accept()

    return answer


class Dialogs(QObject):
    """Answers modal dialogs as they open. One that is not expected is closed, and fails the test.

    with dialogs.answering(reply("Save"), pick(path)):
        choose(window, "File", "Close")

    Any function of the dialog is an answer. A dialog that its answer leaves open is cancelled.
    """

    def __init__(self):
        super().__init__()
        self.otherwise = None
        """The answer to any dialog that is not expected, for tests that expect anything."""
        self._answers, self._serving, self._faults = [], [], []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(2)

    @contextmanager
    def answering(self, *answers):
        self._answers += answers
        yield
        settle()
        unused, self._answers = self._answers, []
        self.check()
        assert not unused, f"{len(unused)} of the expected dialogs never opened"

    def check(self):
        faults, self._faults = self._faults, []
        if faults:
            raise faults[0]

    def stop(self):
        self._timer.stop()
        self.check()

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is not None and dialog not in self._serving:
            self._serving.append(dialog)
            # From another timer: this one cannot fire again, for a nested dialog, until it returns.
            QTimer.singleShot(0, lambda: self._serve(dialog))

    def _serve(self, dialog):
        try:
            answer = self._answers.pop(0) if self._answers else self.otherwise
            said = dialog.text() if isinstance(dialog, QMessageBox) else dialog.windowTitle()
            assert answer, f"an unexpected dialog opened: {said}"
            answer(dialog)
        except BaseException as fault:  # pytest's own failures are not Exceptions.
            self._faults.append(fault)
        if dialog.isVisible():
            dialog.reject()
        self._serving.remove(dialog)


def _words(thing):
    return thing.text().replace("&&", "\0").replace("&", "").replace("\0", "&")


def _only(found, words, offered):
    assert len(found) == 1, f"{len(found)} match {words!r} among {list(offered)}"
    return found[0]
