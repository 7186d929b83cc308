"""Progress reports and cancellation for long calculations, whoever is running them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float | None], None]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class CancelledError(Exception):
    """The error that a watcher raises to end the work that it watches."""


def checkpoint(done: float | None = None) -> None:
    """Report progress and allow cancellation. Call it now and then in a long loop.

    `done` is the share of the whole job that is done, if that is known.
    """
    if watcher := _watcher.get():
        watcher(done)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Send this thread's checkpoints to `watcher`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
