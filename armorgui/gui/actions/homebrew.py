"""Saving and deleting homebrew. In the open file that is an edit; in the library it is final."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign import edits
from armorgui.core.gear.entries import Entry, free_id
from armorgui.core.values.words import some_of
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import ButtonRole, ask

_FINAL = "This cannot be undone."


def new_id(workspace: Workspace, name: str) -> str:
    workspace.library.catch_up()
    return free_id(name, {entry.id for entry in workspace.loadout.gear.entries})


def is_built_in(workspace: Workspace, entry: Entry) -> bool:
    return workspace.campaign.rules.catalog.gear.version_of(entry) is not None


def is_homebrew(workspace: Workspace, entry: Entry) -> bool:
    """The user's own, or a built-in entry with figures of the user's."""
    return workspace.campaign.rules.catalog.gear.version_of(entry) != entry


def in_file(workspace: Workspace, entry: Entry) -> bool:
    return workspace.campaign.custom.version_of(entry) is not None


def in_library(workspace: Workspace, entry: Entry) -> Entry | None:
    """The library's version of it."""
    return workspace.library.pack.shelf(workspace.campaign.rules).gear.version_of(entry)


def save(workspace: Workspace, name: str, entries: Sequence[Entry], *, shelve: bool) -> None:
    """Raises InputError, and then nothing has changed."""
    changed = [entry for entry in entries if workspace.loadout.gear.version_of(entry) != entry]
    after = edits.set_homebrew(workspace.campaign, changed)
    if shelve:
        _shelve(workspace, entries)
    workspace.document.apply(name, after)


def remove(workspace: Workspace, entry: Entry) -> None:
    """Delete an entry of the user's from the open file, or reset a built-in one."""
    built_in, users = is_built_in(workspace, entry), edits.users_of(workspace.campaign, entry.id)
    name = f"{'Reset' if built_in else 'Delete'} {entry.name}"
    workspace.edit_campaign(name, partial(edits.remove_homebrew, id_=entry.id))
    who = some_of([member.title for member in users], 12)
    if built_in:
        done = f"has its built-in figures again{f', for {who}' if users else ''}"
    else:
        done = f"is deleted{f', and taken from {who}' if users else ''}"
    shelved = " Your library still has its own copy." if in_library(workspace, entry) else ""
    workspace.noticed.emit(f"{entry.name} {done}. Undo takes that back.{shelved}")


def put_in_library(parent: QWidget, workspace: Workspace, entry: Entry) -> None:
    workspace.library.catch_up()
    question = f"Your library has other figures for {entry.name}. Replace them?"
    if in_library(workspace, entry) in (None, entry) or ask(
        parent, question, _FINAL, {"Replace them": ButtonRole.DestructiveRole}
    ):
        with workspace.reporting():
            _shelve(workspace, [entry])
            workspace.announced.emit(f"{entry.name} is in your library.")


def remove_from_library(parent: QWidget, workspace: Workspace, entry: Entry) -> None:
    rules, question = workspace.campaign.rules, f"Remove {entry.name} from your library?"
    detail = f"{_FINAL} Files that have a copy of it keep theirs."
    if ask(parent, question, detail, {"Remove it": ButtonRole.DestructiveRole}):
        with workspace.reporting():
            workspace.library.change(lambda pack: pack.with_entries(rules, drop=[entry.id]))
            workspace.announced.emit(f"{entry.name} is removed from your library.")


def update_from_library(workspace: Workspace, entries: Sequence[Entry]) -> None:
    workspace.edit_campaign("Update from the library", partial(edits.set_homebrew, entries=entries))


def keep_house_rules(workspace: Workspace) -> None:
    rules, house = workspace.campaign.rules, workspace.campaign.house_rules
    usual = house if house.changed() else None
    with workspace.reporting():
        workspace.library.change(lambda pack: pack.with_house_rules(rules, usual))
        workspace.announced.emit("New files will start with these house rules.")


def _shelve(workspace: Workspace, entries: Sequence[Entry]) -> None:
    rules = workspace.campaign.rules
    own = [entry for entry in entries if is_homebrew(workspace, entry)]
    plain = [entry.id for entry in entries if not is_homebrew(workspace, entry)]
    workspace.library.change(lambda pack: pack.with_entries(rules, put=own, drop=plain))
