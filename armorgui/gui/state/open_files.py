"""The open loadouts, of which one is current."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup

from armorgui.gui.state.document import Document


class OpenFiles(QObject):
    """Never empty: it begins with a stand-in, which gives way unless it is edited."""

    changed = Signal()
    """Who is in it, who is current, or any member's loadout."""
    keep_now = Signal()
    """The drafts must be brought up to date before anything else happens."""

    def __init__(self, parent: QObject, stand_in: Document) -> None:
        super().__init__(parent)
        self.history = QUndoGroup(self)
        self.documents: list[Document] = []
        self.current = stand_in
        self._stand_in: Document | None = None
        self.add(stand_in, stand_in=True)

    @property
    def members(self) -> list[Document]:
        """The documents that the user chose to have open."""
        return [document for document in self.documents if not self._gives_way(document)]

    def add(self, document: Document, *, stand_in: bool = False) -> None:
        leaving = [each for each in self.documents if self._gives_way(each)]
        document.setParent(self)
        document.changed.connect(self.changed)
        self.history.addStack(document.history)
        self.documents.append(document)
        self._stand_in = document if stand_in else None
        for each in leaving:
            self._drop(each)
        self.switch_to(document)

    def adopt_stand_in(self) -> None:
        """Keep it as a member from now on."""
        self._stand_in = None

    def remove(self, document: Document) -> None:
        """There must be another to turn to."""
        place = self.documents.index(document)
        self._drop(document)
        neighbor = self.documents[min(place, len(self.documents) - 1)]
        self.switch_to(neighbor if document is self.current else self.current)

    def switch_to(self, document: Document) -> None:
        self.current = document
        self.history.setActiveStack(document.history)
        self.changed.emit()

    def step(self, places: int) -> None:
        place = self.documents.index(self.current) + places
        self.switch_to(self.documents[place % len(self.documents)])

    def reorder(self, place: int, to: int) -> None:
        self.documents.insert(to, self.documents.pop(place))
        self.changed.emit()

    def with_file(self, path: Path) -> Document | None:
        real = Path(realpath(path))  # `resolve` raises on a loop of links.
        return next((each for each in self.documents if each.path == real), None)

    def check_files(self) -> None:
        for document in self.documents:
            document.check_file()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Wrap a save in this, so that at no moment is there a draft older than the file."""
        self.keep_now.emit()
        yield
        self.keep_now.emit()

    def _gives_way(self, document: Document) -> bool:
        used = document.history.count() or document.path or document.modified
        return document is self._stand_in and not used

    def _drop(self, document: Document) -> None:
        self.documents.remove(document)
        self.history.removeStack(document.history)
        document.deleteLater()
