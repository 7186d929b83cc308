"""A tab for each open file. With only one open, it is not shown."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabBar, QToolButton

from armorgui.gui.look.text import literal, tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.window.tab_bar import TabBar

_LONGEST_NAME = 24
_NO_FILE = "not saved"
_SIDE = QTabBar.ButtonPosition.RightSide


class FileTabs(Panel):
    def __init__(self, workspace: Workspace, close: Callable[[Document], object]) -> None:
        super().__init__(workspace)
        self._close = close
        self.setObjectName("top")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.tabs = TabBar("Open files")
        self.tabs.setObjectName("files")
        self.setLayout(row(self.tabs, margins=(10, 3, 10, 2)))
        files = workspace.files
        self.tabs.currentChanged.connect(lambda index: files.switch_to(files.documents[index]))
        self.tabs.tabMoved.connect(files.reorder)
        files.changed.connect(self._show_if_needed)
        self._show_if_needed()

    def refresh(self) -> None:
        files = self.workspace.files
        with QSignalBlocker(self.tabs):
            while self.tabs.count() > len(files.documents):
                self.tabs.removeTab(self.tabs.count() - 1)
            while self.tabs.count() < len(files.documents):
                self.tabs.setTabButton(self.tabs.addTab(""), _SIDE, self._close_button())
            suffixes = _suffixes(files.documents)
            for index, (document, suffix) in enumerate(zip(files.documents, suffixes, strict=True)):
                caption = _name(document) + (
                    f" ({literal(suffix, _LONGEST_NAME)})" if suffix else ""
                )
                caption += " *" if document.modified else ""
                if self.tabs.tabText(index) != caption:
                    self.tabs.setTabText(index, caption)
                where = str(document.own_file or "Not saved to a file yet")
                self.tabs.tooltips[index] = tip(where, title=document.title)
                changed = ", with unsaved changes" if document.modified else ""
                self.tabs.setAccessibleTabName(
                    index, f"{document.title} {suffix}".strip() + changed
                )
            self.tabs.setCurrentIndex(files.documents.index(files.current))

    def _show_if_needed(self) -> None:
        self.setVisible(len(self.workspace.files.documents) > 1)

    def _close_button(self) -> QToolButton:
        def close() -> None:
            tabs = range(self.tabs.count())
            # A removed tab's cross lives on until the event loop deletes it.
            for index in [i for i in tabs if self.tabs.tabButton(i, _SIDE) is cross]:
                self._close(self.workspace.files.documents[index])

        cross = quiet_button("×", "Close this file", close)
        cross.setObjectName("close")
        cross.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return cross


def _name(document: Document) -> str:
    return literal(document.title, _LONGEST_NAME)


def _suffixes(documents: Sequence[Document]) -> list[str]:
    """Return a suffix for each tab: the first detail that tells apart tabs of the same name."""
    alike: dict[str, list[Document]] = {}
    for document in documents:
        alike.setdefault(_name(document), []).append(document)
    found: dict[Document, str] = {}
    for group in (each for each in alike.values() if each[1:]):
        files = [each.own_file for each in group]
        tries = (
            [each.campaign.rules.name for each in group],
            [file.name if file else _NO_FILE for file in files],
            [file.parent.name if file else _NO_FILE for file in files],
            [str(number) for number in range(1, len(group) + 1)],
        )
        differing = (t for t in tries if len({literal(s, _LONGEST_NAME) for s in t}) == len(group))
        found |= zip(group, next(differing), strict=True)
    return [found.get(document, "") for document in documents]
