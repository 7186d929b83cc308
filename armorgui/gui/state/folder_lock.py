"""A lock that distinguishes a running window's folder from one whose window quit or crashed."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder.with_suffix(".lock")
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(0)  # Never stale just because it is old.

    def take(self) -> bool:
        # Qt trusts a lock file that is empty or names another host. But it will not remove one
        # that a running program holds, so removing is the surer test.
        file = self._file
        return (
            file.isLocked() or file.tryLock(0) or (file.removeStaleLockFile() and file.tryLock(0))
        )

    def release(self) -> None:
        self._file.unlock()

    def host(self) -> bytes | None:
        """Return the name of the computer on the lock file's third line."""
        with suppress(OSError, IndexError):
            return self._path.read_bytes().splitlines()[2]
        return None
