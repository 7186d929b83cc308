"""Handing homebrew round: the library goes out, and comes in, as one pack file."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.core.values.words import some_of
from armorgui.files import json_text
from armorgui.files.disk import read_bytes
from armorgui.files.pack_file import read_pack, write_pack
from armorgui.files.replacing import lost_by_export
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.asking import ButtonRole, ask
from armorgui.gui.widgets.choosing import file_to_save, files_to_open
from armorgui.rules import ruleset

_KEEP, _REPLACE = "Keep mine", "Replace mine"


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    workspace.library.catch_up()
    if not workspace.library.pack.shelves:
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
    faults = []
    for path in files_to_open(parent, "Import a pack", workspace.settings.folder()):
        try:
            import_pack(parent, workspace, path, read_pack(path))
        except InputError as error:
            faults.append(str(error))
    workspace.report(faults)


def is_pack(path: Path) -> bool:
    """Whether it says that it is one, of any version, whatever else is wrong with it."""
    try:
        json_text.unwrap(read_bytes(path), json_text.PACK, sys.maxsize)
    except InputError:
        return False
    return True


def import_pack(parent: QWidget, workspace: Workspace, path: Path, pack: Pack) -> None:
    workspace.library.catch_up()
    answer: str | None = _KEEP
    if clashes := _clashes(workspace.library.pack, pack):
        question = f"This pack has other figures than your library for {some_of(clashes, 6)}."
        detail = "The rest of the pack is added either way. Your loadouts keep their own copies."
        answers = {_KEEP: ButtonRole.AcceptRole, _REPLACE: ButtonRole.DestructiveRole}
        answer = ask(parent, question, detail, answers)
    if answer:
        workspace.edit_library(
            f"Import {path.name}", lambda mine: _merged(mine, pack, answer == _REPLACE)
        )
        entries = sum(len(shelf.gear) for shelf in pack.shelves.values())
        told = "1 piece or weapon" if entries == 1 else f"{entries:,} pieces and weapons"
        workspace.announced.emit(f"Imported {path.name}, with {told}.")


def _clashes(mine: Pack, theirs: Pack) -> list[str]:
    names = []
    for id_, shelf in theirs.shelves.items():
        own = mine.shelf(ruleset(id_))
        names += [e.name for e in shelf.gear.entries if own.gear.version_of(e) not in (None, e)]
        if shelf.house_rules and own.house_rules not in (None, shelf.house_rules):
            names.append(f"the {ruleset(id_).name} house rules")
    return names


def _merged(mine: Pack, theirs: Pack, replace: bool) -> Pack:
    for id_, shelf in theirs.shelves.items():
        rules = ruleset(id_)
        own = mine.shelf(rules)
        mine = mine.with_entries(
            rules, (e for e in shelf.gear.entries if replace or not own.gear.version_of(e))
        )
        if shelf.house_rules and (replace or own.house_rules is None):
            mine = mine.with_house_rules(rules, shelf.house_rules)
    return mine
