"""Runs Python's garbage collector on the window's thread alone, between events.

Left to itself it runs on whichever thread allocates, and at any moment. A widget that is deleted on
a worker thread, or while Qt goes through a list of widgets, makes Qt crash.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 1000
_FULL_EVERY = 60
"""A full collection takes longer the more is open, so most look only at the newer objects."""


class GarbageCollector(QTimer):
    """Turns automatic collection off for good, and collects whenever it would have been due."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._collections = 0
        gc.disable()
        self.timeout.connect(self._collect_if_due)
        self.start(_INTERVAL_MS)

    def _collect_if_due(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._collections += 1
            gc.collect(0 if self._collections % _FULL_EVERY else 2)
