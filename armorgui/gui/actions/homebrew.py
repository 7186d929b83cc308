"""Saving and deleting homebrew. In the open file that is an edit; in the library it is final."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import HeldBack
from armorgui.core.edits import set_house_rules
from armorgui.core.gear.entries import Entry, Gear, free_id
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.words import some_of
from armorgui.gui.dialogs.asking import ButtonRole, ask, run_dialog
from armorgui.gui.state.workspace import Workspace
from armorgui.text.secrets import names, stayed_behind

_FINAL = "This cannot be undone."
_MOST_NAMES = 12
_FILE_ONLY, _LIBRARY_TOO = "Only this file", "The library too"


def new_id(workspace: Workspace, name: str) -> str:
    workspace.library.reload_if_changed()
    return free_id(name, {entry.id for entry in workspace.loadout.gear.entries})


def is_built_in(workspace: Workspace, entry: Entry) -> bool:
    return workspace.campaign.rules.catalog.gear.version_of(entry) is not None


def is_homebrew(workspace: Workspace, entry: Entry) -> bool:
    """Return whether an entry is the user's own, or a built-in one with changed stats."""
    return workspace.campaign.rules.catalog.gear.version_of(entry) != entry.as_saved


def in_file(workspace: Workspace, entry: Entry) -> bool:
    return workspace.campaign.custom.version_of(entry) is not None


def in_library(workspace: Workspace, entry: Entry) -> Entry | None:
    """Return the library's version of an entry, if it has one."""
    return workspace.library.pack.shelf(workspace.campaign.rules).gear.version_of(entry)


def save(
    parent: QWidget,
    workspace: Workspace,
    name: str,
    entries: Sequence[Entry],
    after: Campaign,
    *,
    shown: Gear,
    shelve: bool,
) -> bool:
    """Save a form that began with the stats in `shown`. Return False if the user cancels.

    `after` is the campaign with its changes. Raises InputError, and then nothing has changed.
    """
    changed = [entry for entry in entries if shown.version_of(entry) != entry]
    if shelve:
        # Built-in stats that were left as they stood are no reason to drop the library's.
        going = [e for e in entries if shown.version_of(e) != e or is_homebrew(workspace, e)]
        if (answer := _ask_about_the_unseen(parent, workspace, going, shown)) is None:
            return False
        if answer == _LIBRARY_TOO:
            _shelve(workspace, going)
    workspace.document.apply(name, after)
    # A file holds no copy of built-in stats, so the library's show through while it is unused.
    if hidden := [e.name for e in changed if workspace.loadout.gear.version_of(e) != e]:
        workspace.banner_requested.emit(
            f"Your library's stats for {some_of(hidden, 6)} are still the ones on offer. "
            "Change them in your library too, to have the built-in ones."
        )
    return True


def remove(workspace: Workspace, entry: Entry) -> None:
    """Delete an entry of the user's from the open file, or reset a built-in one."""
    built_in, before = is_built_in(workspace, entry), workspace.campaign
    name = f"{'Reset' if built_in else 'Delete'} {entry.name}"
    if not workspace.edit_campaign(name, partial(edits.remove_homebrew, id_=entry.id)):
        return
    users = [member.title for member in edits.users_of(before, entry.id)]
    owners = [
        was.title
        for was, now in zip(before.members, workspace.campaign.members, strict=True)
        if was.character.outfits != now.character.outfits
    ]
    news = f"{entry.name} {'has its built-in stats again' if built_in else 'is deleted'}"
    if users:
        news += f", {'for' if built_in else 'and taken from'} {some_of(users, _MOST_NAMES)}"
    if owners:
        news += f". It is gone from the other outfits of {some_of(owners, _MOST_NAMES)}"
    news += ". Undo takes that back."
    if in_library(workspace, entry):
        news += " Your library still has its own copy."
    workspace.banner_requested.emit(news)


def put_in_library(parent: QWidget, workspace: Workspace, entry: Entry) -> None:
    workspace.library.reload_if_changed()
    question = f"Your library has different stats for {entry.name}. Replace them?"
    if in_library(workspace, entry) in (None, entry.as_saved) or ask(
        parent, question, _FINAL, {"Replace them": ButtonRole.DestructiveRole}
    ):
        with workspace.reporting():
            _shelve(workspace, [entry.as_saved])
            workspace.toast_requested.emit(f"{entry.name} is in your library.")


def remove_from_library(parent: QWidget, workspace: Workspace, entry: Entry) -> None:
    rules, question = workspace.campaign.rules, f"Remove {entry.name} from your library?"
    detail = f"{_FINAL} Files that have a copy of it keep theirs."
    if ask(parent, question, detail, {"Remove it": ButtonRole.DestructiveRole}):
        with workspace.reporting():
            workspace.library.change(lambda pack: pack.with_entries(rules, drop=[entry.id]))
            workspace.toast_requested.emit(f"{entry.name} is removed from your library.")


def update_from_library(workspace: Workspace, entries: Sequence[Entry]) -> None:
    update = partial(edits.receive_homebrew, entries=entries)
    workspace.edit_campaign("Update from the library", update)


def set_secret(workspace: Workspace, entries: Sequence[Entry], secret: bool) -> None:
    marks, which = {entry.id: secret for entry in entries}, names(entries)
    name = f"Make {which} secret" if secret else f"Mark {which} as known"
    if workspace.edit_campaign(name, lambda campaign: campaign.with_marks(marks)):
        workspace.toast_requested.emit(
            f"{'Secret' if secret else 'Known to the players'} now: {which}."
        )


def tell_what_stayed(workspace: Workspace, held: HeldBack) -> None:
    """Show a notice of what an export held back. If nothing was, remove the last such notice."""
    entries = list(dict.fromkeys([*held.entries, *held.notes]))
    workspace.secrets_banner_requested.emit(stayed_behind(held), entries)


def choose_known(parent: QWidget, workspace: Workspace, entries: Sequence[Entry]) -> None:
    """Mark as known the one entry or, of several, those that the user ticks."""
    from armorgui.gui.dialogs.secrets import MarkKnownDialog

    if entries[1:]:
        dialog = MarkKnownDialog(parent, entries)
        entries = dialog.ticked() if run_dialog(dialog) else []
    if entries:
        set_secret(workspace, entries, False)


def set_house_rule(workspace: Workspace, spec: FieldSpec, value: object, *, merges: bool) -> None:
    edit = partial(set_house_rules, **{spec.name: value})
    workspace.edit(f"Change the house rule {spec.title}", edit, merges=merges)


def use_usual_house_rules(workspace: Workspace) -> None:
    usual = workspace.library.pack.house_rules(workspace.loadout.rules)
    workspace.edit("Use the usual house rules", lambda each: replace(each, house_rules=usual))


def keep_house_rules(workspace: Workspace) -> None:
    rules, house = workspace.campaign.rules, workspace.campaign.house_rules
    usual = house if house.changed() else None
    with workspace.reporting():
        workspace.library.change(lambda pack: pack.with_house_rules(rules, usual))
        workspace.toast_requested.emit("New files will start with these house rules.")


def _ask_about_the_unseen(
    parent: QWidget, workspace: Workspace, entries: Sequence[Entry], shown: Gear
) -> str | None:
    """Ask before replacing library stats that the form did not show. Return None on Cancel.

    The form's checkbox only agrees to replace the stats that it showed.
    """
    workspace.library.reload_if_changed()
    unseen = [
        entry.name
        for entry in entries
        if in_library(workspace, entry) not in (None, entry, shown.version_of(entry))
    ]
    if not unseen:
        return _LIBRARY_TOO
    return ask(
        parent,
        f"Your library's stats for {some_of(unseen, 6)} have changed since this form opened.",
        "Replacing them cannot be undone.",
        {_FILE_ONLY: ButtonRole.AcceptRole, _LIBRARY_TOO: ButtonRole.DestructiveRole},
    )


def _shelve(workspace: Workspace, entries: Sequence[Entry]) -> None:
    rules = workspace.campaign.rules
    own = [entry for entry in entries if is_homebrew(workspace, entry)]
    plain = [entry.id for entry in entries if not is_homebrew(workspace, entry)]
    workspace.library.change(lambda pack: pack.with_entries(rules, put=own, drop=plain))
