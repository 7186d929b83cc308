"""Exporting, printing and copying. Their code is imported on first use, for a quick launch."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.campaign import Side
from armorgui.core.campaign.exporting import for_export, for_threat_grid, ticked_homebrew
from armorgui.core.campaign.loadout import Loadout
from armorgui.files.disk import read_bytes, write_bytes
from armorgui.files.loadout_file import loadout_bytes
from armorgui.files.replacing import lost_by_export
from armorgui.gui.actions.files import outgrown
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.choosing import file_to_save
from armorgui.sheets.file_names import FORMATS, THREAT_GRIDS, export_name


def export(parent: QWidget, workspace: Workspace, suffix: str) -> None:
    if (loadout := _hand_out(parent, workspace)) is None:
        return
    name = export_name(loadout, suffix, workspace.document.path)
    suggested, lost = workspace.settings.folder() / name, partial(_lost, workspace)
    with workspace.reporting():
        path = file_to_save(
            parent, "Export", suggested, FORMATS[suffix], suffixes=FORMATS, lost=lost
        )
        if path:
            with workspace.files.saving():
                _write(parent, workspace, loadout, path)


def export_party(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    suggested = workspace.settings.folder() / "party.pdf"
    if path := file_to_save(parent, "Export", suggested, "Party page", lost=lost_by_export):
        paper = workspace.preferences.paper or printing.default_paper()
        with workspace.reporting():
            party, foes = _party_and_foes(workspace)
            write_bytes(path, printing.party_pdf_bytes(party, workspace.units, paper, foes))
            workspace.wrote(path, f"Exported {path.name}.")


def print_sheet(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    if loadout := _hand_out(parent, workspace):
        printing.show_print_preview(parent, loadout, workspace.units, workspace.preferences.paper)


def print_party(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    party, foes = _party_and_foes(workspace)
    printing.show_party_preview(parent, party, workspace.units, workspace.preferences.paper, foes)


def copy_markdown(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.sheets.markdown import markdown

    if loadout := _hand_out(parent, workspace):
        _copy(workspace, markdown(loadout, workspace.units), "the sheet as Markdown")


def copy_loadout(parent: QWidget, workspace: Workspace) -> None:
    if loadout := _hand_out(parent, workspace):
        text = loadout_bytes(loadout).decode()
        _copy(workspace, text, "the loadout. Pasting it into armorgui opens it")


def _hand_out(parent: QWidget, workspace: Workspace) -> Loadout | None:
    """What may leave with the character in view. None if the user thinks better of it."""
    from armorgui.gui.dialogs.holding_back import ask_what_to_hold_back

    document, campaign, member = workspace.document, workspace.campaign, workspace.member
    if not (document.is_campaign and (ticked := ticked_homebrew(campaign, member))):
        return for_export(campaign, member)
    held_back = ask_what_to_hold_back(parent, member.title, ticked, document.held_back)
    if held_back is None:
        return None
    # What this character carries was not asked about, and may still be a secret from the next.
    document.held_back |= {weapon.id: weapon.id in held_back for weapon in ticked}
    return for_export(campaign, member, held_back)


def _write(parent: QWidget, workspace: Workspace, loadout: Loadout, path: Path) -> None:
    from armorgui.gui import printing
    from armorgui.sheets import export

    document, suffix = workspace.document, path.suffix.lower()
    if (
        suffix == ".json"
        and workspace.files.with_file(path) is document
        and not document.is_campaign
    ):
        export.add_figures(path, document.campaign)
        document.mark_saved(path, read_bytes(path))
        workspace.announced.emit(f"Saved {path.name}, with its figures.")
        return
    if suffix in THREAT_GRIDS:
        _write_threats(parent, workspace, loadout, path)
        return
    pdf = partial(printing.pdf_bytes, paper=workspace.preferences.paper or printing.default_paper())
    export.export(path, loadout, workspace.units, pdf)
    workspace.wrote(path, f"Exported {path.name}.")


def _write_threats(parent: QWidget, workspace: Workspace, loadout: Loadout, path: Path) -> None:
    from armorgui.gui.dialogs.waiting import wait_for
    from armorgui.sheets.spreadsheet import threats_csv, threats_xlsx

    document = workspace.document
    shown = (
        for_threat_grid(document.campaign, loadout) if document.is_campaign else document.loadout
    )
    make = threats_csv if path.suffix.lower() == ".csv" else threats_xlsx
    work = partial(make, shown, workspace.attack, workspace.units)
    if data := wait_for(parent, f"Writing {path.name}…", work):
        write_bytes(path, data)
        workspace.wrote(path, f"Exported {path.name}.")


def _lost(workspace: Workspace, path: Path) -> str | None:
    document = workspace.document
    if document.is_campaign:
        return outgrown(workspace, document, path) or lost_by_export(path, document.loadout)
    if workspace.files.with_file(path) is document and document.changed_on_disk():
        return "a loadout that someone else has changed since you opened it"
    return lost_by_export(path, document.loadout, document.path)


def _party_and_foes(workspace: Workspace) -> tuple[list[Loadout], list[Loadout]]:
    """The campaign's characters or, from a loadout, those of all the open loadouts."""
    if not workspace.document.is_campaign:
        return [each.loadout for each in workspace.files.documents if not each.is_campaign], []
    campaign = workspace.campaign
    party, foes = (
        [campaign.loadout(m) for m in campaign.members if m.side is side] for side in Side
    )
    return party, foes


def _copy(workspace: Workspace, text: str, what: str) -> None:
    QGuiApplication.clipboard().setText(text)
    workspace.announced.emit(f"Copied {what}.")
