"""Runs slow work on another thread, with the window responsive and a Cancel button."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from armorgui.gui.state.job import Job
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.15


def wait_for(parent: QWidget, doing: str, work: Callable[[], T]) -> T | None:
    """Run `work` on another thread, and return its result, or None if the user cancels.

    `work` should change nothing.
    """
    dialog = QDialog(parent)
    outcomes: list[T | Exception] = []

    def attempt() -> T | Exception:
        try:
            return work()
        except Exception as error:  # Raised again below, once the dialog has closed.
            return error

    def finish(outcome: T | Exception) -> None:
        outcomes.append(outcome)
        dialog.accept()

    job = Job(dialog)
    job.PATIENCE_SECONDS = max(job.PATIENCE_SECONDS, _UNNOTICED_SECONDS)  # No dialog flashes by.
    job.start(attempt, finish)
    if job.running:
        bar = QProgressBar()
        bar.setRange(0, 0)
        bar.setAccessibleName(doing)
        cancel = row(None, button("Cancel", dialog.reject))
        dialog.setWindowTitle("armorgui")
        dialog.setLayout(column(label(doing, wrap=True), bar, cancel, spacing=12, margins=16))
        dialog.setMinimumWidth(dialog.fontMetrics().height() * 22)
        dialog.exec()
        job.cancel()
    dialog.deleteLater()
    outcome = outcomes[0] if outcomes else None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
