"""The user's library, kept in step with its file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.files.library_file import (
    change_library,
    library_path,
    read_library,
    set_library_aside,
)


class Library(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pack = Pack()
        self.load_error = ""
        """Why the file cannot be read, if it cannot."""
        self._stamp: tuple[int, int, int] | None = None
        self._read()

    def reload_if_changed(self) -> None:
        """Reload the file if another window has saved it, or if it could not be read before."""
        if self.load_error or _stamp() != self._stamp:
            self._read()
            self.changed.emit()

    def change(self, change: Callable[[Pack], Pack]) -> None:
        """Change and save the library, with no undo. On InputError, nothing has changed."""
        self.pack, self.load_error = change_library(change), ""
        self._stamp = _stamp()
        self.changed.emit()

    def set_aside(self) -> Path | None:
        """Keep a damaged file under another name, and go on from what was last read from it."""
        self._read()  # Another window may have repaired it.
        kept = set_library_aside() if self.load_error else None
        if kept:
            last_read = self.pack
            self.change(lambda now: now.merged(last_read, theirs_win=False))
        self.changed.emit()
        return kept

    def _read(self) -> None:
        self._stamp = _stamp()
        try:
            self.pack, self.load_error = read_library(), ""
        except InputError as error:
            self.load_error = str(error)


def _stamp() -> tuple[int, int, int] | None:
    try:
        status = library_path().stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
