"""Reopens what earlier windows left in their folders."""

from pathlib import Path

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import read_campaign
from armorgui.files.disk import about, move
from armorgui.files.folders import home
from armorgui.gui.state.document import Document
from armorgui.gui.state.folder_lock import FolderLock
from armorgui.gui.state.open_files import OpenFiles
from armorgui.gui.state.tab_list import Tab, TabList, read_tab_list

LAUNCHES_TO_WAIT = 20
"""How many launches to wait for a missing file to come back, such as one on a USB stick."""


class Recovery:
    def __init__(self, files: OpenFiles) -> None:
        self._files = files
        self.rescued: list[Document] = []
        """Work saved from a crash."""
        self.faults: list[str] = []
        self.absent: list[Tab] = []
        """Files that could not be opened this time."""
        self.spent: list[FolderLock] = []
        """Folders that can be deleted, once this window has autosaved what they hold."""

    def reopen_all(self, own: FolderLock) -> None:
        tab_lists: dict[FolderLock, TabList | None] = {}
        for lock in self._unattended(own):
            try:
                tab_lists[lock] = read_tab_list(lock.folder)
            except InputError as error:
                tab_lists[lock] = None
                self._set_aside(lock.folder, error)
        replaced = {
            name for tab_list in tab_lists.values() if tab_list for name in tab_list.replaces
        }
        for lock, tab_list in tab_lists.items():
            if lock.folder.name in replaced or (tab_list and self._reopen(lock.folder, tab_list)):
                self.spent.append(lock)
            else:
                lock.release()

    def _unattended(self, own: FolderLock) -> list[FolderLock]:
        parent = own.folder.parent
        try:
            with about(parent):
                folders = sorted(filter(Path.is_dir, parent.iterdir())) if parent.is_dir() else []
        except InputError as error:
            self.faults.append(f"The last open files cannot be looked for. {error}")
            return []
        locks = [FolderLock(folder) for folder in folders]
        # Where nothing can be written, nothing can be locked, and reading does no harm.
        if not locks or not own.take():
            return locks
        free = [lock for lock in locks if lock.take()]
        self.faults += [
            f"The files in {lock.folder} are locked, perhaps by armorgui on another computer. "
            "Close it there, or delete the .lock file beside that folder, and start again."
            for lock in locks
            if lock not in free and lock.host() != own.host() and not lock.take()
        ]
        # A launch at the same moment may have taken one over already.
        return [lock for lock in free if lock.folder.exists()]

    def _reopen(self, folder: Path, tab_list: TabList) -> bool:
        """Reopen a folder's tabs. Return whether nothing in it still needs keeping."""
        current, emptied = None, True
        for tab in tab_list.tabs:
            draft = None
            if tab.draft:
                try:
                    draft = read_campaign(folder / tab.draft)
                except InputError as error:
                    emptied &= self._set_aside(folder, error, tab.draft)
            for document in self._documents(tab, draft):
                document.turn_to(min(tab.character, len(document.campaign.members) - 1))
                document.in_fight = tab.in_fight
                self._files.add(document)
                current = document if tab.current else current
                if document.modified and not tab_list.quit:
                    self.rescued.append(document)
        if current:
            self._files.switch_to(current)
        return emptied

    def _documents(self, tab: Tab, draft: Campaign | None) -> list[Document]:
        # A second window may have had the same file open.
        if tab.path is None or self._files.with_file(tab.path):
            return [Document(draft, unsaved=tab.modified)] if draft else []
        try:
            document = Document.open(tab.path)
        except InputError as error:
            if draft is None:
                self._wait_for(tab, error)
                return []
            document = Document(draft, unsaved=True)
            document.path, document.fingerprint = tab.path, tab.fingerprint
            document.has_campaign_file = tab.is_campaign_file
            return [document]
        if draft is None or draft == document.campaign:
            return [document]
        if document.fingerprint == tab.fingerprint:
            document.apply("Restore unsaved changes", draft)  # So that Undo turns it down.
            return [document]
        self.faults.append(
            f"{tab.path} has been saved since your unsaved changes to it began, "
            "so they are in a tab of their own."
        )
        return [Document(draft, unsaved=True), document]

    def _wait_for(self, tab: Tab, cause: InputError) -> None:
        if not tab.missed:
            self.faults.append(f"A file could not be opened; later launches will try. {cause}")
        if tab.missed < LAUNCHES_TO_WAIT and all(tab.path != each.path for each in self.absent):
            self.absent.append(
                tab.but(missed=tab.missed + 1, draft=None, modified=False, current=False)
            )

    def _set_aside(self, folder: Path, cause: InputError, draft: str = "") -> bool:
        """Move one draft, or else the whole folder, out of the way. Return whether it worked."""
        aside = home() / f"unreadable-{folder.name}"
        try:
            if (folder / draft).exists():
                (aside / draft).parent.mkdir(exist_ok=True)
                move(folder / draft, aside / draft)
        except OSError:
            aside = folder
        self.faults.append(
            f"Not all of the last open files could be read. They are kept in {aside}. {cause}"
        )
        return aside != folder
