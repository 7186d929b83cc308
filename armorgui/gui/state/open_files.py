"""The open files, of which one is current."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup

from armorgui.gui.state.document import Document


class OpenFiles(QObject):
    """The open documents, never empty: a placeholder comes first, and is replaced unless edited."""

    changed = Signal()
    """Emitted when the open files, the current one, or anything in one of them changes."""
    autosave_requested = Signal()
    """Emitted when the drafts must be autosaved before anything else happens."""

    def __init__(self, parent: QObject, placeholder: Document) -> None:
        super().__init__(parent)
        self.history = QUndoGroup(self)
        self.documents: list[Document] = []
        self.current = placeholder
        self._placeholder: Document | None = None
        self.add(placeholder, placeholder=True)

    @property
    def chosen(self) -> list[Document]:
        """The documents that the user chose to have open."""
        return [document for document in self.documents if not self._gives_way(document)]

    def add(self, document: Document, *, placeholder: bool = False) -> None:
        leaving = [each for each in self.documents if self._gives_way(each)]
        document.setParent(self)
        document.changed.connect(self.changed)
        self.history.addStack(document.history)
        self.documents.append(document)
        self._placeholder = document if placeholder else None
        for each in leaving:
            self._drop(each)
        self.switch_to(document)

    def keep_placeholder(self) -> None:
        """Treat the placeholder as a chosen document, so that the next does not replace it."""
        self._placeholder = None

    def remove(self, document: Document) -> None:
        """Close a document. Another must be open to switch to."""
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
        """Autosave before and after a save, so that no draft is ever older than the file."""
        self.autosave_requested.emit()
        yield
        self.autosave_requested.emit()

    def _gives_way(self, document: Document) -> bool:
        used = document.history.count() or document.path or document.modified
        return document is self._placeholder and not used

    def _drop(self, document: Document) -> None:
        self.documents.remove(document)
        self.history.removeStack(document.history)
        document.deleteLater()
