"""Help: the manual's pages for players, and the shortcuts, as one searchable text."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, qVersion
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence, QTextBlock, QTextCursor
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QMainWindow,
    QMenu,
    QTextBrowser,
    QTextEdit,
)

from armorgui import __version__
from armorgui.core.resources import shipped_text
from armorgui.gui.look.colors import colors
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.labels import label
from armorgui.gui.window.tool_window import ToolWindow

_PAGES = ("guide.md", "window.md", "rules.md")
_DEEPEST_HEADING = 3
_CELL_PADDING = 5
_RARE_KEYS = re.compile(
    r"F1[3-9]|F2\d|(Ctrl\+)?Forward|Undo|Cut|Copy|Paste|New|Open|Save|Find|Print"
)
"""Keys left out of the list of shortcuts. Qt binds them for the keyboards that have them."""
_ABOUT = """# About

armorgui {version} is free software under the MIT license. It uses Qt {qt} and PySide6 under the
LGPL, version 3.
"""


def _shortcuts(window: QMainWindow) -> str:
    """Return a Markdown table of shortcuts, read from the actions so that it cannot go stale."""
    lines: dict[str, None] = {}
    commands: Iterable[QAction] = window.findChildren(QAction)
    for command in commands:
        if keys := [
            key.toString(QKeySequence.SequenceFormat.NativeText)
            for key in command.shortcuts()
            if not _RARE_KEYS.fullmatch(key.toString())
        ]:
            owner = command.parent()
            where = (
                ""
                if owner is None or isinstance(owner, QMenu)
                else f" (in {owner.property('accessibleName')})"
            )
            words = command.iconText().replace("…", "")
            lines[f"| {words}{where} | {' or '.join(keys[:2])} |"] = None
    return "\n".join(["# Shortcuts", "", "| Command | Keys |", "|---|---|", *lines])


def _page(name: str) -> str:
    """Return a page of the manual without its pictures, and with its links as plain words."""
    with shipped_text(files("armorgui_docs") / name) as text:
        return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", re.sub(r"!\[[^]]*\]\([^)]*\)", "", text))


class HelpDialog(ToolWindow):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("armorgui help")
        self.search = QLineEdit()
        self.search.setObjectName("search")
        self.search.setAccessibleName("Search the help")
        self.search.setPlaceholderText("Search")
        self.found = label(role="caption")
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Help")
        about = _ABOUT.format(version=__version__, qt=qVersion())
        self.text.setMarkdown("\n\n".join([*map(_page, _PAGES), _shortcuts(window), about]))
        self._headings = list(self._space_out())
        for block in self._headings:
            self.contents.addItem("    " * (block.blockFormat().headingLevel() - 1) + block.text())
        side = column(self.search, self.found, self.contents, spacing=4)
        self.setLayout(row((side, 2), (self.text, 5), spacing=14, margins=14))
        self.resize(min(980, window.width() - 40), window.height() - 60)
        self._matches: list[QTextCursor] = []
        self.contents.currentRowChanged.connect(self._go_to_heading)
        self.search.textChanged.connect(self._mark_matches)
        self.search.returnPressed.connect(self._next_match)

    def go_to(self, title: str) -> None:
        self.search.clear()
        self.contents.setCurrentRow(-1)
        self.contents.setCurrentRow([block.text() for block in self._headings].index(title))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
            self.search.selectAll()
        else:
            super().keyPressEvent(event)

    def _space_out(self) -> Iterator[QTextBlock]:
        """Add the heading and cell spacing that Markdown import omits, and yield the headings."""
        block = self.text.document().begin()
        while block.isValid():
            shape = block.blockFormat()
            if 0 < shape.headingLevel() <= _DEEPEST_HEADING:
                shape.setTopMargin(34 - 7 * shape.headingLevel())
                shape.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(shape)
                yield block
            elif table := QTextCursor(block).currentTable():
                cells = table.format()
                cells.setCellPadding(_CELL_PADDING)
                table.setFormat(cells)
            block = block.next()

    def _go_to_heading(self, index: int) -> None:
        # Coming from below puts the heading at the top of the view.
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.text.setTextCursor(QTextCursor(self._headings[index]))

    def _mark_matches(self, words: str) -> None:
        document, self._matches, marks = self.text.document(), [], []
        match = document.find(words.strip())
        while not match.isNull():
            mark: Any = QTextEdit.ExtraSelection()
            mark.cursor = match
            mark.format.setBackground(QColor(colors().heat))
            mark.format.setForeground(QColor(colors().text))
            marks.append(mark)
            self._matches.append(match)
            match = document.find(words.strip(), match)
        self.text.setExtraSelections(marks)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self._next_match()

    def _next_match(self) -> None:
        if not self._matches:
            self.found.setText("Not found." if self.search.text().strip() else "")
            return
        after = self.text.textCursor().position()
        index = next((i for i, match in enumerate(self._matches) if match.position() > after), 0)
        self.text.setTextCursor(self._matches[index])
        above = sum(block.position() <= self._matches[index].position() for block in self._headings)
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(above - 1)
        self.found.setText(f"{index + 1} of {len(self._matches)}. Enter goes to the next.")
