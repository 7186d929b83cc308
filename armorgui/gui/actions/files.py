"""New, Open, Save and Close, with a question wherever work could be lost."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core import edits, limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.values.words import some_of
from armorgui.files.disk import about, write_bytes
from armorgui.files.loadout_file import loadout_bytes
from armorgui.files.pack_file import read_pack
from armorgui.files.pasted import parse_pasted
from armorgui.gui.actions.packs import import_pack, is_pack
from armorgui.gui.state.document import Document
from armorgui.gui.state.session import Session
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import ButtonRole, ask
from armorgui.gui.widgets.choosing import file_to_save, files_to_open
from armorgui.gui.widgets.look.titles import window_title
from armorgui.sheets.file_names import ending_in, file_name

SAVE, DISCARD, KEEP = "Save", "Discard", "Keep for next time"
OVERWRITE, SAVE_AS = "Overwrite it", "Save as…"


class Filing:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace, self._files = window, workspace, workspace.files

    def new(self) -> None:
        self._files.add(self._blank())

    def start_from(self, loadout: Loadout) -> None:
        self._files.add(Document(loadout))

    def duplicate(self) -> None:
        original, taken = self._workspace.document, {each.title for each in self._files.documents}
        stem = re.sub(r" \d+$", "", original.title)[: limits.NAME_LENGTH - len(" 999")].strip()
        name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken)
        self._files.adopt_stand_in()
        copy = edits.heal_fully(edits.rename(original.loadout, name))
        self._files.add(Document(copy, unsaved=True))

    def paste(self) -> None:
        with self._workspace.reporting():
            self._files.add(
                Document(parse_pasted(QGuiApplication.clipboard().text()), unsaved=True)
            )

    def choose_and_open(self) -> None:
        self.open(files_to_open(self._window, "Open", self._workspace.settings.folder()))

    def open(self, paths: Sequence[Path]) -> None:
        faults = []
        for path in paths:
            try:
                self._open(path)
            except InputError as error:
                faults.append(str(error))
        self._workspace.report(faults)

    def take_in(self, document: Document) -> None:
        """Add a document that was just read, or turn to it if it is open already."""
        assert document.path
        if already := self._files.with_file(document.path):
            self._files.switch_to(already)
            if already.fingerprint != document.fingerprint and not already.modified:
                already.reload(document)
        else:
            self._files.add(document)
        self._workspace.settings.remember_file(document.path)

    def save(self, document: Document) -> bool:
        if document.path is None:
            return self.save_as(document)
        with self._workspace.reporting():
            if not document.changed_on_disk():
                return self._write(document, document.path)
            answer = ask(
                self._window,
                f"{document.path.name} has been changed by someone else since you opened it.",
                "Overwriting it loses their changes.",
                {SAVE_AS: ButtonRole.AcceptRole, OVERWRITE: ButtonRole.DestructiveRole},
            )
            if answer == OVERWRITE:
                return self._write(document, document.path)
            return answer == SAVE_AS and self.save_as(document)
        return False

    def save_as(self, document: Document) -> bool:
        usual = self._workspace.settings.folder() / file_name(document.loadout, ".json")
        suggested = ending_in(document.path, ".json") if document.path else usual
        if path := file_to_save(
            self._window, window_title(f"Save {document.title}"), suggested, "Loadout"
        ):
            with self._workspace.reporting():
                return self._write(document, path)
        return False

    def close(self, document: Document) -> None:
        document.check_file()
        if document.modified:
            self._files.switch_to(document)
            answers = {SAVE: ButtonRole.AcceptRole, DISCARD: ButtonRole.DestructiveRole}
            answer = ask(
                self._window,
                f"Save the changes to {document.title}?",
                "Otherwise they are lost.",
                answers,
            )
            if answer is None or (answer == SAVE and not self.save(document)):
                return
        if len(self._files.documents) == 1:
            self._files.adopt_stand_in()
            self._files.add(self._blank(), stand_in=True)
        self._files.remove(document)

    def may_quit(self, session: Session) -> bool:
        answer: str | None = DISCARD
        self._files.check_files()
        if unsaved := [document for document in self._files.documents if document.modified]:
            answer = ask(
                self._window,
                f"Save the changes to {some_of([document.title for document in unsaved], 5)}?",
                "Or keep them, unsaved, to go on with when armorgui next opens.",
                {
                    SAVE: ButtonRole.AcceptRole,
                    KEEP: ButtonRole.ActionRole,
                    DISCARD: ButtonRole.DestructiveRole,
                },
            )
        if answer == SAVE:
            # And again, since one may have been saved over another's file.
            return all(map(self.save, unsaved)) and self.may_quit(session)
        if answer is None:
            return False
        return session.keep(quitting=True, with_changes=answer == KEEP) or answer != KEEP

    def _blank(self) -> Document:
        return Document(self._workspace.library.pack.new_loadout(self._workspace.loadout.rules))

    def _open(self, path: Path) -> None:
        try:
            self.take_in(Document.open(path))
        except InputError:
            if not is_pack(path):
                raise
            import_pack(self._window, self._workspace, path, read_pack(path))

    def _write(self, document: Document, path: Path) -> bool:
        workspace = self._workspace
        with about(path):
            current = document is workspace.document
            data = loadout_bytes(workspace.to_hand_on() if current else document.loadout)
        with self._files.saving():
            write_bytes(path, data)
            workspace.wrote(path, f"Saved {path.name}.", document)
            document.mark_saved(path, data)
        workspace.settings.remember_file(path.resolve())
        return True
