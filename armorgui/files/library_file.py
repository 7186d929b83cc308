"""The user's library on disk, which several windows may be changing."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.files.disk import about, move
from armorgui.files.folders import home
from armorgui.files.pack_file import read_pack, write_pack

_LOCK_WAIT_SECONDS = 5


def library_path() -> Path:
    return home() / "library.json"


def read_library() -> Pack:
    """Read the library, empty if it has no file. A damaged one raises, so is never overwritten."""
    with about(library_path()):
        exists = library_path().exists()
    return read_pack(library_path()) if exists else Pack()


def change_library(change: Callable[[Pack], Pack]) -> Pack:
    """Apply a change to the library as it is on disk now, so that nobody else's is lost."""
    from filelock import FileLock, Timeout  # Slow to import, and rarely needed.

    path = library_path()
    lock = FileLock(path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS)
    with about(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise InputError("another window is still writing to it; try again") from None
    try:
        changed = change(read_library())
        write_pack(path, changed)
    finally:
        lock.release()
    return changed


def set_library_aside() -> Path:
    """Keep a damaged library under another name, so that a new one can begin."""
    names = (library_path().with_name(f"library-damaged-{number}.json") for number in count(1))
    with about(library_path()):
        return move(library_path(), next(name for name in names if not name.exists()))
