"""The real program, which also keeps a file up to date with where things are and what it holds.

python -m tests.end_to_end.watched REPORT LOADOUT
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QDrag, QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.cli.main import main
from armorgui.gui.window.main_window import MainWindow

MOVES = (QEvent.Type.MouseMove, QEvent.Type.DragEnter, QEvent.Type.DragMove)


def middle(widget, rect=None):
    return widget.mapToGlobal((rect or widget.rect()).center()).toTuple()


def rows(view):
    indexes = (view.model().index(row, 0) for row in range(view.model().rowCount()))
    return {index.data(): middle(view.viewport(), view.visualRect(index)) for index in indexes}


class Reporter(QObject):
    def __init__(self, window, path):
        super().__init__(window)
        self._window, self._path, self._pointer = window, path, None
        QGuiApplication.instance().installEventFilter(self)
        timer = QTimer(self)
        timer.timeout.connect(self._report)
        timer.start(20)

    def eventFilter(self, watched, event):
        if event.type() in MOVES and isinstance(watched, QWidget):
            self._pointer = watched.mapToGlobal(event.position().toPoint()).toTuple()
        return False

    def _report(self):
        window, document = self._window, self._window.workspace.document
        outfit, figure = window.outfit, window.outfit.figure
        state = {
            "pointer": self._pointer,
            "wardrobe": rows(window.wardrobe.view),
            "outfit": list(rows(outfit.view).values()),
            "figure": middle(figure),
            "layers": {
                index: figure.mapToGlobal(point.toPoint()).toTuple()
                for index, point in figure.figure.anchors.items()
            },
            "answer": middle(window.advice.what_if().answer),
            "worn": [layer.item for layer in document.loadout.layers],
            "edits": document.history.index(),
            "modified": document.modified,
            "active": window.isActiveWindow(),
            "dragging": bool(window.findChildren(QDrag)),
            "windows": sum(each.isVisible() for each in QGuiApplication.topLevelWindows()),
            "marked": figure._welcoming or outfit.view._gap is not None,
        }
        draft = self._path.with_suffix(".draft")
        draft.write_text(json.dumps(state), encoding="utf-8")
        draft.replace(self._path)


if __name__ == "__main__":
    report, show = Path(sys.argv.pop(1)), MainWindow.show
    MainWindow.show = lambda window: (show(window), Reporter(window, report))
    main()
