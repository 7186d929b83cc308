"""Saving and deleting homebrew: the library and the open loadout change as one undo step."""

import re
from collections.abc import Sequence
from itertools import chain, count

from PySide6.QtWidgets import QWidget

from armorgui.core import edits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.pack import Pack
from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.values.words import some_of
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import ButtonRole, ask

_LONGEST_ID = 60
_HERE, _BOTH = "Only this loadout", "The library too"


def free_id(workspace: Workspace, name: str) -> str:
    """Readable, since the command line asks for it, and taken by nothing in any open window."""
    workspace.library.catch_up()
    gears = [workspace.loadout.gear, *(each.loadout.custom for each in workspace.files.documents)]
    stem = "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_ID] or "homebrew"
    ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(id_ for id_ in ids if not any(id_ in g.pieces or id_ in g.weapons for g in gears))


def is_built_in(workspace: Workspace, entry: Entry) -> bool:
    return workspace.loadout.rules.catalog.gear.version_of(entry) is not None


def is_homebrew(workspace: Workspace, entry: Entry) -> bool:
    """The user's own, or a built-in entry with figures of the user's."""
    return workspace.loadout.rules.catalog.gear.version_of(entry) != entry


def save(
    parent: QWidget, workspace: Workspace, name: str, entries: Sequence[Entry], start: Gear
) -> bool:
    """Keep entries that were edited from their versions in `start`. False if the user cancels.

    Raises InputError, and then nothing has changed.
    """
    rules = workspace.loadout.rules
    workspace.library.catch_up()
    shelf = workspace.library.pack.shelf(rules).gear
    # The library has figures that the form never showed: the loadout has its own, or another
    # window has saved since.
    unseen = [e for e in entries if shelf.version_of(e) not in (None, e, start.version_of(e))]
    answer = _ask_about(parent, unseen) if unseen else _BOTH
    if answer is None:
        return False
    apart = unseen if answer == _HERE else []
    own = [entry for entry in entries if entry not in apart and is_homebrew(workspace, entry)]
    plain = [entry.id for entry in entries if entry not in (*apart, *own)]

    def update_copies(loadout: Loadout) -> Loadout:
        held = (e for e in entries if e.id in loadout.ids_in_use or loadout.custom.version_of(e))
        return edits.carry(loadout, [*held, *apart])

    def shelve(pack: Pack) -> Pack:
        return pack.with_entries(rules, put=own, drop=plain)

    workspace.edit_library(name, shelve, update_copies)
    return True


def remove(workspace: Workspace, entry: Entry) -> None:
    """Delete an entry of the user's, or reset a built-in one. Other figures for it are spared."""
    rules, verb = workspace.loadout.rules, "Reset" if is_built_in(workspace, entry) else "Delete"

    def unshelve(pack: Pack) -> Pack:
        same = pack.shelf(rules).gear.version_of(entry) == entry
        return pack.with_entries(rules, drop=[entry.id]) if same else pack

    with workspace.reporting():
        workspace.edit_library(
            f"{verb} {entry.name}", unshelve, lambda loadout: edits.forget(loadout, entry.id)
        )
        done = "has its built-in figures again" if verb == "Reset" else "is deleted"
        if workspace.library.pack.shelf(rules).gear.version_of(entry):
            done = "is now only in your library, which has other figures"
        workspace.announced.emit(f"{entry.name} {done}. Undo takes that back.")


def _ask_about(parent: QWidget, entries: Sequence[Entry]) -> str | None:
    return ask(
        parent,
        f"Your library has other figures for {some_of([entry.name for entry in entries])} "
        "than those that you began from.",
        "Where should your changes go?",
        {_HERE: ButtonRole.AcceptRole, _BOTH: ButtonRole.DestructiveRole},
    )
