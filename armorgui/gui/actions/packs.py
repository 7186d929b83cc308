"""Sharing homebrew: exporting a file's as a pack, and importing a pack into the library."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.exporting import HeldBack
from armorgui.core.campaign.pack import Pack, Shelf
from armorgui.core.errors import quote
from armorgui.core.values.words import listed, some_of
from armorgui.files.pack_file import read_pack, write_pack
from armorgui.files.replacing import lost_by_export
from armorgui.gui.actions.homebrew import tell_what_stayed
from armorgui.gui.dialogs.asking import ButtonRole, ask, run_dialog
from armorgui.gui.dialogs.choosing import file_to_save, files_to_open
from armorgui.gui.state.workspace import Workspace
from armorgui.rules import RULESETS

_KEEP, _REPLACE = "Keep mine", "Replace mine"
_EXPORT = "Export a pack"


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    """Export the homebrew and house rules of the file in view as a pack."""
    from armorgui.gui.dialogs.homebrew_export import HomebrewExportDialog

    document, campaign = workspace.document, workspace.campaign
    house_rules = campaign.house_rules if campaign.house_rules.changed() else None
    if not (campaign.custom or house_rules):
        workspace.toast_requested.emit(f"{document.title} has no homebrew or house rules yet.")
        return
    also = "The house rules" if house_rules else ""
    dialog = HomebrewExportDialog(
        parent, _EXPORT, campaign, is_campaign=document.is_campaign, also=also
    )
    if not run_dialog(dialog):
        return
    pack = Pack({campaign.rules: Shelf(dialog.homebrew, house_rules)})
    held = HeldBack(tuple(dialog.held_back))
    suggested = workspace.settings.folder() / "homebrew.json"
    if path := file_to_save(
        parent, _EXPORT, suggested, "Homebrew pack", overwrite_warning=lost_by_export
    ):
        with workspace.reporting():
            write_pack(path, pack)
            workspace.on_file_written(path, f"Exported {path.name}.")
            tell_what_stayed(workspace, held)


def choose_packs(parent: QWidget, workspace: Workspace) -> None:
    paths = files_to_open(parent, "Import a pack", workspace.settings.folder())
    workspace.for_each(paths, partial(import_pack, parent, workspace))


def import_pack(
    parent: QWidget, workspace: Workspace, path: Path, *, confirm: bool = False
) -> None:
    """Merge a pack into the library. Raises InputError, and then nothing has changed.

    `confirm` asks first, for a file that was only opened or dropped and turned out to be a pack.
    """
    pack = read_pack(path)
    entries = sum(len(shelf.gear) for shelf in pack.shelves.values())
    contents = "1 piece or weapon" if entries == 1 else f"{entries:,} pieces and weapons"
    workspace.library.reload_if_changed()
    answer: str | None = _KEEP
    if clashes := workspace.library.pack.clashes(pack):
        question = f"This pack and your library have different stats for {some_of(clashes, 6)}."
        detail = (
            "The rest of the pack is added either way, and your files keep their own copies. "
            "Replacing cannot be undone."
        )
        answers = {_KEEP: ButtonRole.AcceptRole, _REPLACE: ButtonRole.DestructiveRole}
        answer = ask(parent, question, detail, answers)
    elif confirm:
        question = f"{path.name} is a pack with {contents}. Add it to your library?"
        detail = "Your library is on offer in every file. Undo leaves it alone."
        answer = ask(parent, question, detail, {"Add it": ButtonRole.AcceptRole})
    if answer is None:
        return
    workspace.library.change(lambda mine: mine.merged(pack, theirs_win=answer == _REPLACE))
    workspace.toast_requested.emit(f"Imported {path.name} into your library, with {contents}.")
    kept = workspace.library.pack.unknown
    if unusable := [quote(id_) for id_, part in pack.unknown.items() if kept[id_] == part]:
        workspace.banner_requested.emit(
            f"The part of {path.name} for {some_of(unusable, 6)} is kept in your library, but "
            f"cannot be used: the rule systems here are {listed(map(quote, RULESETS))}."
        )
