"""New, Open, Save and Close, with a question wherever work could be lost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from os.path import lexists
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.new_character import new_character
from armorgui.core.errors import InputError
from armorgui.core.values.words import some_of
from armorgui.files.campaign_file import campaign_bytes
from armorgui.files.disk import about, write_bytes
from armorgui.files.pack_file import is_pack
from armorgui.files.pasted import parse_pasted
from armorgui.files.tables.formats import is_pasted_table, is_table_file
from armorgui.gui.actions.joining import Arrivals
from armorgui.gui.actions.packs import import_pack
from armorgui.gui.actions.tables import import_table, paste_table
from armorgui.gui.dialogs.asking import ButtonRole, ask
from armorgui.gui.dialogs.choosing import file_to_save, files_to_open
from armorgui.gui.look.text import window_title
from armorgui.gui.state.document import Document
from armorgui.gui.state.session import Session
from armorgui.gui.state.workspace import Workspace
from armorgui.sheets.file_names import ending_in, free_file_name

SAVE, DISCARD, KEEP = "Save", "Discard", "Keep for next time"
OVERWRITE, SAVE_AS = "Overwrite it", "Save as…"


def new_loadout(workspace: Workspace) -> None:
    start_from(workspace, _blank(workspace))


def new_campaign(workspace: Workspace) -> None:
    start_from(workspace, replace(_blank(workspace), began_as_loadout=False))


def start_from(workspace: Workspace, campaign: Campaign) -> None:
    workspace.files.add(Document(campaign))


def choose_and_open(parent: QWidget, workspace: Workspace) -> None:
    open_files(parent, workspace, files_to_open(parent, "Open", workspace.settings.folder()))


def open_files(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Open each file in its own tab. Import a table, and offer to add a pack to the library."""
    _read_each(parent, workspace, paths, workspace.add_document)


def drop_files(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    _read_each(parent, workspace, paths, partial(_receive, workspace, Arrivals(parent, workspace)))


def paste(parent: QWidget, workspace: Workspace) -> None:
    if is_pasted_table(QGuiApplication.clipboard().text()):
        paste_table(parent, workspace)
        return
    with workspace.reporting():
        campaign = parse_pasted(QGuiApplication.clipboard().text())
        _receive(workspace, Arrivals(parent, workspace), Document(campaign, unsaved=True))


def add_from_files(parent: QWidget, workspace: Workspace) -> None:
    def add(document: Document) -> None:
        if document.is_campaign:
            raise InputError(f"{document.path}: it is a campaign; export the character from it")
        arrivals.bring_in(document)

    arrivals = Arrivals(parent, workspace)
    paths = files_to_open(parent, "Add characters", workspace.settings.folder())
    _read_each(parent, workspace, paths, add)


def save(parent: QWidget, workspace: Workspace, document: Document) -> bool:
    if (path := document.own_file) is None:
        return save_as(parent, workspace, document)
    with workspace.reporting():
        if not document.changed_on_disk():
            return _write(workspace, document, path)
        answer = ask(
            parent,
            f"{path.name} has been changed by someone else since you opened it.",
            "Overwriting it loses their changes.",
            {SAVE_AS: ButtonRole.AcceptRole, OVERWRITE: ButtonRole.DestructiveRole},
        )
        if answer == OVERWRITE:
            return _write(workspace, document, path)
        return answer == SAVE_AS and save_as(parent, workspace, document)
    return False


def save_as(parent: QWidget, workspace: Workspace, document: Document) -> bool:
    folder = document.path.parent if document.path else workspace.settings.folder()
    # A copy has the title of its original, whose file must not be the one suggested.
    name = free_file_name(document.title, ".json", lambda each: lexists(folder / each))
    suggested = ending_in(document.own_file or folder / name, ".json")
    kind = "Campaign" if document.is_campaign else "Loadout"
    title, overwrite_warning = (
        window_title(f"Save {document.title}"),
        partial(outgrown, workspace, document),
    )
    if path := file_to_save(parent, title, suggested, kind, overwrite_warning=overwrite_warning):
        with workspace.reporting():
            return _write(workspace, document, path)
    return False


def outgrown(workspace: Workspace, document: Document, path: Path) -> str | None:
    """Return an overwrite warning if `path` is the loadout that this campaign grew out of."""
    if document.own_file is None and workspace.files.with_file(path) is document:
        return "the loadout that this campaign began as"
    return None


def close(parent: QWidget, workspace: Workspace, document: Document) -> None:
    files = workspace.files
    document.check_file()
    if document.modified:
        files.switch_to(document)
        answers = {SAVE: ButtonRole.AcceptRole, DISCARD: ButtonRole.DestructiveRole}
        question = f"Save the changes to {document.title}?"
        answer = ask(parent, question, "Otherwise they are lost.", answers)
        if answer is None or (answer == SAVE and not save(parent, workspace, document)):
            return
    if len(files.documents) == 1:
        files.keep_placeholder()
        files.add(Document(_blank(workspace)), placeholder=True)
    files.remove(document)


def may_quit(parent: QWidget, workspace: Workspace, session: Session) -> bool:
    answer: str | None = DISCARD
    workspace.files.check_files()
    if unsaved := [document for document in workspace.files.documents if document.modified]:
        answer = ask(
            parent,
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
        saved = all(save(parent, workspace, document) for document in unsaved)
        return saved and may_quit(parent, workspace, session)
    if answer is None:
        return False
    return session.autosave(quitting=True, with_changes=answer == KEEP) or answer != KEEP


def _blank(workspace: Workspace) -> Campaign:
    rules = workspace.campaign.rules
    return Campaign.of(new_character(Loadout(rules, workspace.library.pack.house_rules(rules))))


def _receive(workspace: Workspace, arrivals: Arrivals, document: Document) -> None:
    """Bring a dropped or pasted loadout into a campaign. Open anything else in a new tab."""
    if arrivals.target.is_campaign and not document.is_campaign:
        arrivals.bring_in(document)
    else:
        workspace.add_document(document)


def _read_each(
    parent: QWidget, workspace: Workspace, paths: Sequence[Path], use: Callable[[Document], None]
) -> None:
    def read(path: Path) -> None:
        if is_table_file(path):
            import_table(parent, workspace, path)
            return
        try:
            document = Document.open(path)
        except InputError:
            if not is_pack(path):
                raise
            import_pack(parent, workspace, path, confirm=True)
        else:
            use(document)

    workspace.for_each(paths, read)


def _write(workspace: Workspace, document: Document, path: Path) -> bool:
    with about(path):
        data = campaign_bytes(document.to_save)
    with workspace.files.saving():
        write_bytes(path, data)
        workspace.on_file_written(path, f"Saved {path.name}.", document)
        document.mark_saved(path, data)
    workspace.remember(document)
    return True
