"""Reading with a limit, and writing so that a failure leaves the old file whole."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.files.size import check_size, size_limit

_PAUSES_SECONDS = 0.01, 0.02, 0.05, 0.1, 0.2


@contextmanager
def about(place: object) -> Iterator[None]:
    """Turn what goes wrong inside into one message that starts with the place."""
    try:
        yield
    except InputError as error:
        raise InputError(str(error), str(place)) from error
    except OSError as error:
        raise InputError((error.strerror or str(error)).lower(), str(place)) from error


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open a file for reading. Any error message starts with the path."""
    with about(path):
        if path.is_dir():  # Windows would say "permission denied".
            raise InputError("it is a folder")
        with path.open("rb") as file:
            yield file


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        start = file.read(limits.FILE_BYTES + 1)
        if len(start) <= limits.FILE_BYTES:
            return start
        start += file.read(limits.CAMPAIGN_BYTES + 1 - len(start))  # It may name its format last.
        return check_size(start + file.read(max(0, size_limit(start) + 1 - len(start))))


def write_bytes(path: Path, data: bytes) -> None:
    """Write beside the target and then swap, keeping its permissions and any link to it."""
    with about(f"{path}: cannot save"):
        target = Path(os.path.realpath(path))
        exists = target.exists()
        # A swap needs only the folder's permission, and would replace a device or a pipe.
        if exists and not target.is_file():
            raise InputError("it is not an ordinary file")
        if exists and not os.access(target, os.W_OK):
            raise InputError("it is read-only")
        draft = target.with_name(f".armorgui-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if exists:
                    shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, target)
        finally:
            with suppress(OSError):  # It would hide why the save failed.
                draft.unlink()


def move(source: Path, target: Path) -> Path:
    """Move a file, with retries: Windows refuses while a virus scanner, say, has either open."""
    for pause in _PAUSES_SECONDS:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    try:
        return source.replace(target)
    except PermissionError as error:
        cause = "another program has it open, or it is protected; close it there and try again"
        raise PermissionError(error.errno, cause) from error
