"""Handing homebrew round: the library goes out, and comes in, as one pack file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import quote
from armorgui.core.values.words import listed, some_of
from armorgui.files.pack_file import read_pack, write_pack
from armorgui.files.replacing import lost_by_export
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import ButtonRole, ask
from armorgui.gui.widgets.choosing import file_to_save, files_to_open
from armorgui.rules import RULESETS

_KEEP, _REPLACE = "Keep mine", "Replace mine"


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    workspace.library.catch_up()
    if workspace.library.pack == Pack():
        if workspace.library.load_error:
            workspace.failed.emit(workspace.library.load_error)
        else:
            workspace.announced.emit("There is no homebrew in your library yet.")
    elif path := file_to_save(
        parent,
        "Export a pack",
        workspace.settings.folder() / "homebrew.json",
        "Homebrew pack",
        lost=lost_by_export,
    ):
        with workspace.reporting():
            write_pack(path, workspace.library.pack)
            workspace.wrote(path, f"Your homebrew is in {path.name}.")


def choose_packs(parent: QWidget, workspace: Workspace) -> None:
    paths = files_to_open(parent, "Import a pack", workspace.settings.folder())
    workspace.for_each(paths, partial(import_pack, parent, workspace))


def import_pack(parent: QWidget, workspace: Workspace, path: Path) -> None:
    """Raises InputError, and then nothing has changed."""
    pack = read_pack(path)
    workspace.library.catch_up()
    answer: str | None = _KEEP
    if clashes := workspace.library.pack.clashes(pack):
        question = f"This pack and your library have different stats for {some_of(clashes, 6)}."
        detail = (
            "The rest of the pack is added either way, and your files keep their own copies. "
            "Replacing cannot be undone."
        )
        answers = {_KEEP: ButtonRole.AcceptRole, _REPLACE: ButtonRole.DestructiveRole}
        answer = ask(parent, question, detail, answers)
    if answer is None:
        return
    workspace.library.change(lambda mine: mine.merged(pack, theirs_win=answer == _REPLACE))
    entries = sum(len(shelf.gear) for shelf in pack.shelves.values())
    told = "1 piece or weapon" if entries == 1 else f"{entries:,} pieces and weapons"
    workspace.announced.emit(f"Imported {path.name} into your library, with {told}.")
    kept = workspace.library.pack.unknown
    if unusable := [quote(id_) for id_, part in pack.unknown.items() if kept[id_] == part]:
        workspace.noticed.emit(
            f"The part of {path.name} for {some_of(unusable, 6)} is kept in your library, but "
            f"cannot be used: the rule systems here are {listed(map(quote, RULESETS))}."
        )
