"""Autosaves the open files as they change, for the next launch or after a crash.

Each running window has a folder, which it holds locked. A launch takes over every folder whose
lock is free. Its own list of tabs names those as replaced, so the take-over happens in one rename,
and a kill before or after that neither loses a file nor doubles one.
"""

import shutil
from collections.abc import Callable
from contextlib import suppress
from os.path import lexists
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, QUuid

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import write_campaign
from armorgui.files.disk import about
from armorgui.files.folders import home
from armorgui.gui.state.document import Document
from armorgui.gui.state.folder_lock import FolderLock
from armorgui.gui.state.recovery import Recovery
from armorgui.gui.state.tab_list import TAB_LIST, Tab, TabList, write_tab_list
from armorgui.gui.state.workspace import Workspace

_WriteDraft = Callable[[str, Campaign], None]


class _Rewrite(Thread):
    """A thread that rewrites a draft, so that the window need not wait for megabytes of log."""

    def __init__(self, path: Path, campaign: Campaign) -> None:
        super().__init__()
        self.path, self.campaign, self.written = path, campaign, False
        self.start()

    def run(self) -> None:
        with suppress(InputError):
            write_campaign(self.path, self.campaign)
            self.written = True


class Session(QObject):
    DELAY_MS = 700
    RETRY_MS = 3_000

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.ready_to_quit = False
        """Whether everything was autosaved for a quit, and nothing has changed since."""
        self._workspace = workspace
        self._folder = home() / "open" / QUuid.createUuid().toString(QUuid.StringFormat.Id128)
        self._lock = FolderLock(self._folder)
        self._drafts: dict[str, Campaign] = {}
        self._rewriting: list[_Rewrite] = []
        self._tab_list: TabList | None = None
        self._absent: list[Tab] = []
        self._spent: list[FolderLock] = []
        self._taking_over = False
        self._faults: list[str] = []
        self._complained = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.autosave_in_background)
        workspace.files.changed.connect(self._schedule_autosave)
        workspace.files.autosave_requested.connect(self.autosave)

    def restore(self) -> list[Document]:
        """Reopen what earlier windows left. Return the work saved from a crash."""
        found = Recovery(self._workspace.files)
        found.reopen_all(self._lock)
        self._absent, self._spent, self._faults = found.absent, found.spent, found.faults
        self._taking_over = bool(found.spent)
        if found.spent:
            self.autosave()
        self._report()
        return found.rescued

    def autosave(self, *, quitting: bool = False, with_changes: bool = True) -> bool:
        """Write the drafts and the tab list now. Return whether it worked; if not, retry later."""
        return self._autosave(quitting, with_changes, self._write_draft)

    def autosave_in_background(self) -> None:
        """Autosave, but rewrite on a thread the drafts that the tab list already names."""
        if any(rewrite.is_alive() for rewrite in self._rewriting):
            self._timer.start(self.DELAY_MS)
        elif self._autosave(False, True, self._rewrite_draft) and self._rewriting:
            self._timer.start(self.DELAY_MS)  # To learn whether that worked.

    def end(self) -> None:
        self._timer.blockSignals(True)
        self._finish_rewriting()
        for lock in (self._lock, *self._spent):
            lock.release()

    def _autosave(self, quitting: bool, with_changes: bool, write_draft: _WriteDraft) -> bool:
        self._timer.stop()
        if not self._finish_rewriting() or self._complained:
            write_draft = self._write_draft  # It raises, which a thread cannot.
        try:
            self._write(quitting, with_changes, write_draft)
        except InputError as error:
            if quitting or not self._complained:
                self._faults.insert(0, f"Unsaved work cannot be kept safe. {error}")
                self._report()
            self._complained = True
            self._timer.start(self.RETRY_MS)
        else:
            self._complained = False
        self.ready_to_quit = quitting and not self._complained
        return not self._complained

    def _finish_rewriting(self) -> bool:
        """Wait for the threads, and return whether they all wrote their drafts."""
        rewrites, self._rewriting = self._rewriting, []
        for rewrite in rewrites:
            rewrite.join()
            if rewrite.written:
                self._drafts[rewrite.path.name] = rewrite.campaign
        return all(rewrite.written for rewrite in rewrites)

    def _report(self) -> None:
        faults, self._faults = self._faults, []
        self._workspace.report(faults)

    def _schedule_autosave(self) -> None:
        self.ready_to_quit = False
        # A file that the user has opened again is no longer waited for, even if it is then closed.
        opened = {document.path for document in self._workspace.files.documents}
        self._absent = [tab for tab in self._absent if tab.path not in opened]
        # Not restarted by each edit, or steady typing would put it off for ever.
        if not self._timer.isActive():
            self._timer.start(self.DELAY_MS)

    def _write(self, quitting: bool, with_changes: bool, write_draft: _WriteDraft) -> None:
        with about(self._folder):
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.take():  # First, so that no other launch finds the folder free.
                raise InputError("it cannot be written to; the disk may be read-only or full")
            self._folder.mkdir(exist_ok=True)
        # If nothing could be locked at the launch, some may belong to a window that is running.
        self._spent = [lock for lock in self._spent if lock.take()]
        tabs, faults = self._write_drafts(with_changes, write_draft)
        # Until every draft has been copied, the folders that they came from must stand.
        if not (faults and self._taking_over):
            replaces = tuple(lock.folder.name for lock in self._spent)
            tab_list = TabList(tabs=(*tabs, *self._absent), quit=quitting, replaces=replaces)
            # Most edits leave it as it is, and the window would wait for the disk.
            if tab_list != self._tab_list or not lexists(self._folder / TAB_LIST):
                self._tab_list = None
                write_tab_list(self._folder, tab_list)
                self._tab_list = tab_list
            self._taking_over = False
            self._tidy(tabs)
        if faults:
            raise InputError(faults[0])

    def _write_drafts(
        self, with_changes: bool, write_draft: _WriteDraft
    ) -> tuple[list[Tab], list[str]]:
        files, tabs, faults = self._workspace.files, [], []
        for document in files.chosen:
            modified = document.modified and with_changes
            if document.path is None and document.modified and not with_changes:
                continue
            draft = f"{document.key}.json" if modified or document.path is None else None
            try:
                if draft:
                    write_draft(draft, document.to_save)
            except InputError as error:  # The others must still be autosaved.
                faults.append(f"{document.title}: {error}")
            tabs.append(
                Tab(
                    path=document.path,
                    fingerprint=document.fingerprint,
                    draft=draft if draft in self._drafts else None,
                    modified=modified,
                    current=document is files.current,
                    is_campaign_file=document.has_campaign_file,
                    character=document.place,
                    in_fight=document.in_fight,
                )
            )
        return tabs, faults

    def _write_draft(self, name: str, campaign: Campaign) -> None:
        # A tool that cleans up may have taken the last one.
        if self._drafts.get(name) != campaign or not lexists(self._folder / name):
            write_campaign(self._folder / name, campaign)
            self._drafts[name] = campaign

    def _rewrite_draft(self, name: str, campaign: Campaign) -> None:
        if name in self._drafts and self._drafts[name] != campaign:
            self._rewriting.append(_Rewrite(self._folder / name, campaign))
        else:
            self._write_draft(name, campaign)

    def _tidy(self, tabs: list[Tab]) -> None:
        """Delete the drafts and folders that the tab list has disowned. Leftovers do no harm."""
        for name in self._drafts.keys() - {tab.draft for tab in tabs}:
            del self._drafts[name]
            with suppress(OSError):
                (self._folder / name).unlink()
        for lock in list(self._spent):
            shutil.rmtree(lock.folder, ignore_errors=True)
            if not lexists(lock.folder):
                lock.release()
                self._spent.remove(lock)
