"""Runs a calculation without ever freezing the window or showing an old answer."""

from collections.abc import Callable
from math import inf
from threading import Event, Thread
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from armorgui.core.work import CancelledError, checkpoint, watched

T = TypeVar("T")

_POLL_MS = 25
_IDLE_POLL_MS = 3
_LEASE_SECONDS = 0.005
"""How long idle work may go on after the window's thread last showed that it was free."""


class _Run:
    """One run's state, which is all that the worker thread touches. It holds nothing of Qt's."""

    def __init__(self, work: Callable[[], Any], *, is_paced: bool = False) -> None:
        """A paced run goes on only for as long as `allow` is called again and again."""
        self.is_paced = is_paced
        self._allowed_until = 0.0 if is_paced else inf
        self._allowed = Event()
        self._result: Any = None
        self._error: Exception | None = None
        self.finished = Event()
        self._cancelled = False
        self.done = 0.0
        Thread(target=self._work, args=[work], daemon=True).start()

    def result(self) -> Any:
        """Return the work's result, or raise its error again here, on the window's thread."""
        if self._error:
            raise self._error
        return self._result

    def allow(self) -> None:
        self._allowed_until = monotonic() + _LEASE_SECONDS
        self._allowed.set()

    def cancel(self) -> None:
        self._cancelled = True
        self._allowed.set()

    def _work(self, work: Callable[[], Any]) -> None:
        try:
            with watched(self._checkpoint):
                checkpoint()
                self._result = work()
        except Exception as error:
            self._error = error
        self.finished.set()

    def _checkpoint(self, done: float | None) -> None:
        if monotonic() > self._allowed_until and not self._cancelled:
            self._allowed.wait()
            self._allowed.clear()
        if self._cancelled:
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
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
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

    def start_when_idle(
        self, work: Callable[[], T], then: Callable[[T], None], delay_ms: int
    ) -> None:
        """Run `work` on another thread after a pause, and only while the window is not busy.

        Python runs one thread at a time, so a busy worker would double the time that a key takes.
        This one stops at a checkpoint whenever the window's timer has not fired for a moment.
        """
        self.cancel()
        self._wait_for(_Run(work, is_paced=True), then, delay_ms)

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
            self._current[0].cancel()
        self._current = None
        self._timer.stop()

    def _wait_for(self, run: _Run, then: Callable[[Any], None], wait_ms: int = _POLL_MS) -> None:
        self._current = run, then
        self._timer.start(wait_ms)
        self.waiting.emit()

    def _poll(self) -> None:
        assert self._current
        run, then = self._current
        if run.finished.is_set():
            self.cancel()
            then(run.result())
        else:
            if run.is_paced:
                run.allow()
                self._timer.setInterval(_IDLE_POLL_MS)
            self.progressed.emit(run.done)
