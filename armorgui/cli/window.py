"""Loads Qt on demand, with a plain message where it or the window cannot start."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from armorgui.core.errors import InputError
from armorgui.core.resources import BrokenInstallError
from armorgui.gui.launch.plain_import import load_pyside
from armorgui.gui.launch.platform_help import missing_library
from armorgui.gui.launch.start_errors import CANNOT_START, report_start_error


@contextmanager
def needing_qt() -> Iterator[None]:
    """Turn an ImportError into a plain InputError. Wrap any import from `armorgui.gui` in this."""
    try:
        yield
    except ImportError as error:
        raise InputError(missing_library(str(error))) from error


def open_window(paths: Sequence[Path], *, from_desktop: bool) -> int:
    # A launch makes a great many objects and no garbage. `run` sees to collection after that.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them is slow.
    try:
        with needing_qt():
            load_pyside()
            from armorgui.gui.app import run
        return run(paths, from_desktop=from_desktop)
    except (InputError, BrokenInstallError) as error:
        message = str(error)
    except Exception as error:
        from armorgui.gui.launch.exception_hook import cause, log

        message = f"something went wrong ({cause(error)}). {log(error)}"
    report_start_error(message, from_desktop=from_desktop)
    return CANNOT_START
