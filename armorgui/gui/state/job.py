"""Runs a calculation without ever freezing the window or showing an old answer."""

from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from armorgui.core.work import CancelledError, checkpoint, watched

T = TypeVar("T")

_POLL_MS = 25


class _Run:
    """One run's state, which is all that the worker thread touches. It holds nothing of Qt's."""

    def __init__(self, work: Callable[[], Any], delay_seconds: float = 0) -> None:
        self._result: Any = None
        self._error: Exception | None = None
        self.finished = Event()
        self.cancelled = Event()
        self.done = 0.0
        Thread(target=self._work, args=[work, delay_seconds], daemon=True).start()

    def result(self) -> Any:
        """Return the work's result, or raise its error again here, on the window's thread."""
        if self._error:
            raise self._error
        return self._result

    def _work(self, work: Callable[[], Any], delay_seconds: float) -> None:
        if delay_seconds and self.cancelled.wait(delay_seconds):
            return
        try:
            with watched(self._checkpoint):
                self._result = work()
        except Exception as error:
            self._error = error
        self.finished.set()

    def _checkpoint(self, done: float | None) -> None:
        if self.cancelled.is_set():
            raise CancelledError
        if done is not None:
            self.done = done


class Job(QObject):
    """A runner of one calculation at a time; starting another abandons the last.

    Most answers take a millisecond or two. Those arrive before the call returns, so that an edit
    and its answer are painted together. Only slower ones emit `waiting`.
    """

    PATIENCE_SECONDS = 0.03

    waiting = Signal()
    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: tuple[_Run, Callable[[Any], None]] | None = None
        self._timer = QTimer(self)
        self._timer.setInterval(_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._current is not None

    def start(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Run `work` on another thread, then pass its result to `then`.

        `work` may use immutable values only.
        """
        self.cancel()
        run = _Run(work)
        if run.finished.wait(self.PATIENCE_SECONDS):
            then(run.result())
        else:
            self._wait_for(run, then)

    def start_later(self, work: Callable[[], T], then: Callable[[T], None], delay_ms: int) -> None:
        """Run `work` as `start` does, but after a pause, and without waiting for it at all."""
        self.cancel()
        self._wait_for(_Run(work, delay_ms / 1000), then)

    def calculate(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Run `work` as `start` does, but try it on this thread first.

        This is for work that is usually quick, has checkpoints, and can be restarted. Handing it
        over would often take longer than doing it.
        """
        self.cancel()
        deadline = monotonic() + self.PATIENCE_SECONDS

        def keep_time(_: float | None) -> None:
            if monotonic() >= deadline:
                raise CancelledError

        try:
            with watched(keep_time):
                checkpoint()
                result = work()
        except CancelledError:
            self._wait_for(_Run(work), then)
        else:
            then(result)

    def cancel(self) -> None:
        if self._current:
            self._current[0].cancelled.set()
        self._current = None
        self._timer.stop()

    def _wait_for(self, run: _Run, then: Callable[[Any], None]) -> None:
        self._current = run, then
        self._timer.start()
        self.waiting.emit()

    def _poll(self) -> None:
        assert self._current
        run, then = self._current
        if run.finished.is_set():
            self.cancel()
            then(run.result())
        else:
            self.progressed.emit(run.done)
