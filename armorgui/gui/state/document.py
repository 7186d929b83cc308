"""One open loadout: its value, its undo history and its file."""

import hashlib
from collections.abc import Callable
from os.path import isfile
from pathlib import Path

from PySide6.QtCore import QObject, QUuid, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from armorgui.core.campaign.loadout import Loadout
from armorgui.files.disk import about, read_bytes
from armorgui.files.loadout_file import parse_loadout

Replay = Callable[[bool], None]
"""Redoes (True) or undoes (False) the part of an edit that lies outside the loadout."""


class Document(QObject):
    changed = Signal()

    def __init__(self, loadout: Loadout, *, unsaved: bool = False) -> None:
        """`unsaved` means that closing it as it is would lose something."""
        super().__init__()
        self.key = QUuid.createUuid().toString(QUuid.StringFormat.Id128)
        self.loadout = loadout
        self.history = QUndoStack(self)
        self.path: Path | None = None
        self.fingerprint = ""
        """Of the file as this document last saw it."""
        self._kept = None if unsaved else loadout

    @classmethod
    def open(cls, path: Path) -> "Document":
        data = read_bytes(path)
        with about(path):
            document = cls(parse_loadout(data))
        document.path, document.fingerprint = path.resolve(), _fingerprint(data)
        return document

    @property
    def modified(self) -> bool:
        return self.loadout != self._kept

    @property
    def title(self) -> str:
        return self.path.stem if self.path and not self.loadout.name else self.loadout.title

    def apply(
        self, name: str, after: Loadout, *, merges: bool = False, replay: Replay | None = None
    ) -> None:
        """The one way to change the loadout. A run of edits that `merges` is one undo step."""
        if after != self.loadout or replay:
            self.history.push(_Edit(self, name, after, merges, replay))

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite what someone else wrote."""
        if self.path is None or _is_gone(self.path):
            return False
        with about(self.path), self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() != self.fingerprint

    def mark_saved(self, path: Path, data: bytes) -> None:
        """It has just been written to this file, as these bytes."""
        self.path, self.fingerprint, self._kept = path.resolve(), _fingerprint(data), self.loadout
        self.history.setClean()  # So that the next edit does not merge into a saved one.
        self.changed.emit()

    def lose_file(self) -> None:
        """Its file holds something else now, so this is the only copy."""
        self.path, self._kept = None, None
        self.changed.emit()

    def check_file(self) -> None:
        """Count as unsaved if its file is gone, so that closing asks about the only copy."""
        if self.path and _is_gone(self.path):
            self._kept = None
            self.changed.emit()

    def reload(self, fresh: "Document") -> None:
        """Take on what its file holds now. Undo goes back to what it held before."""
        self.fingerprint, self._kept = fresh.fingerprint, fresh.loadout
        self.apply("Reload from the file", fresh.loadout)

    def _become(self, loadout: Loadout) -> None:
        self.loadout = loadout
        self.changed.emit()


def _is_gone(path: Path) -> bool:
    return not isfile(path)  # noqa: PTH113 (it never raises)


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _Edit(QUndoCommand):
    """Holds the whole loadout before and after, so no edit needs an inverse of its own."""

    def __init__(
        self, document: Document, name: str, after: Loadout, merges: bool, replay: Replay | None
    ) -> None:
        # After a line break, Qt would read the rest as the menu's text.
        super().__init__(" ".join(name.split()))
        self._document, self._before, self._after = document, document.loadout, after
        self._merges, self._replay = merges, replay
        self._was_undone = False

    def redo(self) -> None:
        if self._replay and self._was_undone:
            self._replay(True)
        self._document._become(self._after)

    def undo(self) -> None:
        self._was_undone = True
        if self._replay:
            self._replay(False)
        self._document._become(self._before)

    def id(self) -> int:
        return 1 if self._merges else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.text() != self.text():
            return False
        self._after = other._after
        # Qt deletes a merged command, but PySide keeps its Python half, and all that it holds.
        vars(other).clear()
        self.setObsolete(self._after == self._before)
        return True
