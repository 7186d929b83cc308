"""Importing and exporting gear as spreadsheets. The table code is imported on first use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.edits import as_received, receive_homebrew
from armorgui.core.campaign.exporting import HeldBack
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.readers import Style
from armorgui.files.disk import about, write_bytes
from armorgui.files.replacing import lost_by_export
from armorgui.files.tables.formats import READABLE, WRITABLE
from armorgui.gui.actions import homebrew
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.dialogs.choosing import file_to_save, files_to_open
from armorgui.gui.state.workspace import Workspace
from armorgui.sheets.file_names import file_name

if TYPE_CHECKING:
    from armorgui.files.tables.plan import Plan
    from armorgui.files.tables.source import TableSource

_MOST_CHANGES = 3


def choose_tables(parent: QWidget, workspace: Workspace) -> None:
    kinds = f"Tables ({' '.join(f'*{suffix}' for suffix in READABLE)})"
    paths = files_to_open(parent, "Import a table", workspace.settings.folder(), kinds)
    workspace.for_each(paths, partial(import_table, parent, workspace))


def import_table(parent: QWidget, workspace: Workspace, path: Path) -> None:
    """Preview a table file and import it. Raises InputError, and then nothing has changed."""
    from armorgui.files.tables.source import read_source

    _import(parent, workspace, path.name, partial(read_source, path))


def paste_table(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.files.tables.source import parse_pasted_table

    read = partial(parse_pasted_table, QGuiApplication.clipboard().text())
    with workspace.reporting():
        _import(parent, workspace, "the pasted cells", read)


def export_gear(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.files.tables.gear_table import gear_bytes
    from armorgui.gui.dialogs.homebrew_export import HomebrewExportDialog
    from armorgui.gui.dialogs.waiting import wait_for

    campaign, title = workspace.campaign, "Export the gear"
    rules, gear, notes, held = campaign.rules, campaign.gear, True, HeldBack()
    if workspace.document.is_campaign and campaign.custom:
        also = "The built-in pieces and weapons"
        dialog = HomebrewExportDialog(parent, title, campaign, is_campaign=True, also=also)
        if not run_dialog(dialog):
            return
        going, notes = dialog.homebrew, dialog.notes.isChecked()
        held = HeldBack(tuple(dialog.held_back))
        gear = (gear | going).without(campaign.custom.ids - going.ids)
    suggested = workspace.settings.folder() / file_name(f"{rules.name} gear", ".xlsx")
    if path := file_to_save(
        parent, title, suggested, "Spreadsheet", suffixes=WRITABLE, overwrite_warning=lost_by_export
    ):
        make = partial(gear_bytes, rules, gear, workspace.units, path.suffix.lower(), notes=notes)
        with workspace.reporting():
            if data := wait_for(parent, f"Writing {path.name}…", make):
                write_bytes(path, data)
                workspace.on_file_written(
                    path, f"Exported {path.name}. Edit it, and drop it on the window."
                )
                homebrew.tell_what_stayed(workspace, held)


def _import(
    parent: QWidget, workspace: Workspace, title: str, read: Callable[[Rules], "TableSource"]
) -> None:
    from armorgui.files.tables.plan import Status, make_plan
    from armorgui.gui.dialogs.importing.dialog import ImportDialog
    from armorgui.gui.dialogs.waiting import wait_for
    from armorgui.text.tables import Report, report

    workspace.library.reload_if_changed()
    rules, gear = workspace.campaign.rules, workspace.loadout.gear
    style = Style(workspace.units, parent.locale().decimalPoint() == ",")
    receive = partial(as_received, workspace.campaign)
    planner = partial(make_plan, gear=gear, style=style, receive=receive)

    def first_reading() -> tuple["TableSource", Report]:
        source = read(rules)
        return source, report(source, style, planner(source.tables))

    if (found := wait_for(parent, f"Reading {title}…", first_reading)) is None:
        return
    in_campaign = workspace.document.is_campaign
    dialog = ImportDialog(parent, title, *found, planner, rules, style, with_secrets=in_campaign)
    if run_dialog(dialog):
        plan, shelve = dialog.plan, dialog.shelve.isChecked()
        entries = plan.entries(Status.ADDED, Status.UPDATED, Status.UNCHANGED)
        name, secret = f"Import {title}", dialog.secret.isChecked()
        with about(f"Cannot import {title}"):
            changed = entries if secret else plan.entries(Status.ADDED, Status.UPDATED)
            after = receive_homebrew(workspace.campaign, changed, secret=secret)
            if homebrew.save(parent, workspace, name, entries, after, shown=gear, shelve=shelve):
                _tell(workspace, title, plan, style)


def _tell(workspace: Workspace, title: str, plan: "Plan", style: Style) -> None:
    from armorgui.files.tables.plan import Status
    from armorgui.text import tables as wording

    news = f"Imported {title}: {wording.tally(plan, refused='skipped')}."
    if updated := plan.rows(Status.UPDATED):
        built_in = workspace.campaign.rules.catalog.gear
        updated = sorted(
            updated, key=lambda each: not wording.changes_a_built_in(each[1], built_in)
        )
        changes = [wording.update(*each, style, built_in) for each in updated[:_MOST_CHANGES]]
        more = f" And {len(updated) - len(changes):,} more." if updated[len(changes) :] else ""
        workspace.banner_requested.emit(
            f"{news} {' '.join(f'Changed {each}.' for each in changes)}{more}"
        )
    else:
        workspace.toast_requested.emit(news)
