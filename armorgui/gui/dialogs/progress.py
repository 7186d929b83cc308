"""Runs slow work on the window's thread, with the window responsive and a Cancel button.

Drawing must stay on that thread: the mannequin's cached SVG renderers are shared with the window,
and Qt allows each on one thread only. Work that needs nothing of Qt's can use `waiting.wait_for`.
"""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from armorgui.core.work import CancelledError, watched
from armorgui.gui.state.job import Job
from armorgui.gui.widgets.labels import label

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.15
_TURN_SECONDS = 0.03
_STEPS = 1000


def with_progress(parent: QWidget, doing: str, work: Callable[[], T]) -> T | None:
    """Run `work`, processing events at its checkpoints. Return its result, or None on Cancel."""
    dialog: QProgressDialog | None = None
    next_turn = monotonic() + max(Job.PATIENCE_SECONDS, _UNNOTICED_SECONDS)
    share = 0.0

    def take_a_turn(done: float | None) -> None:
        nonlocal dialog, next_turn, share
        share = share if done is None else done
        if monotonic() < next_turn:
            return
        dialog = dialog or _shown(parent, doing)
        with watched(lambda _: None):  # The window's own calculations are no part of this work.
            if share:
                dialog.setMaximum(_STEPS)
                dialog.setValue(int(share * _STEPS))
            QCoreApplication.processEvents()
        if not dialog.isVisible():
            raise CancelledError
        next_turn = monotonic() + _TURN_SECONDS

    try:
        with watched(take_a_turn):
            return work()
    except CancelledError:
        return None
    finally:
        if dialog:
            dialog.reset()
            dialog.deleteLater()


def _shown(parent: QWidget, doing: str) -> QProgressDialog:
    dialog, bar = QProgressDialog(parent), QProgressBar()
    bar.setAccessibleName(doing)
    bar.setTextVisible(False)
    dialog.setBar(bar)
    dialog.setRange(0, 0)
    dialog.setLabel(label(doing, wrap=True))
    dialog.setWindowTitle("armorgui")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 22)
    dialog.show()
    return dialog
