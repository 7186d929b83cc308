"""Logs and shows unexpected errors, so that the window can carry on."""

import sys
from collections.abc import Callable
from contextlib import closing
from traceback import walk_tb
from types import TracebackType

from armorgui import __version__
from armorgui.core.resources import BrokenInstallError
from armorgui.files.folders import home

_LOG_BYTES = 500_000


def install_exception_hook(show: Callable[[str], None]) -> None:
    """Log and show errors from slots and events, which PySide passes to `sys.excepthook`.

    PySide carries on afterwards.
    """
    logged: dict[object, str] = {}

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, BrokenInstallError):
            show(error.message)
            return
        # Once is enough: a list that cannot be painted fails for each row, in each frame.
        fault = kind, *((frame.f_code, line) for frame, line in walk_tb(trace))
        if fault not in logged:
            logged[fault] = log(error)
        show(f"Something went wrong ({cause(error)}). You can still save. {logged[fault]}")

    sys.excepthook = hook


def cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}"


def log(error: BaseException) -> str:
    """Log an error. Return a sentence that says where, or "" if it had to go to standard error."""
    import logging
    from logging.handlers import RotatingFileHandler

    path, details = home() / "armorgui.log", (type(error), error, error.__traceback__)
    record = logging.makeLogRecord({"msg": f"armorgui {__version__}", "exc_info": details})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(
            RotatingFileHandler(
                path,
                maxBytes=_LOG_BYTES,
                backupCount=1,
                encoding="utf-8",
                errors="backslashreplace",
            )
        ) as file:
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            file.emit(record)
    except OSError:
        sys.__excepthook__(*details)
        return ""
    return f"The details are in {path}."
