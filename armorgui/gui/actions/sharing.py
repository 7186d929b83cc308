"""Exporting, printing and copying. Their code is imported on first use, for a quick launch."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.campaign import Member, Side
from armorgui.core.campaign.exporting import HeldBack, for_export, held_back_from
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.values.words import counted, some_of
from armorgui.core.work import checkpoint
from armorgui.files.disk import read_bytes, write_bytes
from armorgui.files.loadout_file import loadout_bytes
from armorgui.files.replacing import lost_by_export
from armorgui.gui.actions.files import outgrown
from armorgui.gui.actions.homebrew import tell_what_stayed
from armorgui.gui.dialogs.choosing import file_to_save, folder_to_fill
from armorgui.gui.state.workspace import Workspace
from armorgui.sheets.file_names import export_name, file_name
from armorgui.sheets.formats import FORMATS, Contents, ExportRequest, exported, format_of
from armorgui.sheets.handout import Paper

T = TypeVar("T")
if TYPE_CHECKING:
    from armorgui.sheets.party_sheet import Lineup

_MOST_NAMED = 8


def export(
    parent: QWidget, workspace: Workspace, suffix: str, kinds: Mapping[str, str] | None = None
) -> None:
    """Ask for a file, and write the character to it. `suffix` is only the one suggested."""
    name = export_name(workspace.loadout, suffix, workspace.document.path)
    with workspace.reporting():
        if path := file_to_save(
            parent,
            "Export",
            workspace.settings.folder() / name,
            kinds or FORMATS[suffix].title,
            suffixes=FORMATS,
            overwrite_warning=partial(_overwrite_warning, workspace),
        ):
            with workspace.files.saving():
                _export_to(parent, workspace, path)


def export_as(parent: QWidget, workspace: Workspace) -> None:
    """Export the character in whichever format is picked in the file dialog."""
    export(parent, workspace, ".png", {suffix: each.title for suffix, each in FORMATS.items()})


def export_sheets(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    if loadouts := _players_hand_outs(parent, workspace):
        draw = partial(printing.sheets_pdf_bytes, loadouts, workspace.units, _paper(workspace))
        if _save_pdf(parent, workspace, "Players' sheets", draw):
            _report(workspace, players(workspace), loadouts)


def export_loadouts(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui.dialogs.progress import with_progress
    from armorgui.sheets.loadout_folder import write_loadouts

    if not (loadouts := _players_hand_outs(parent, workspace)):
        return
    title = "A folder for the players' loadouts"
    if not (folder := folder_to_fill(parent, title, workspace.settings.folder())):
        return
    paths: list[Path] = []
    fault = "Stopped."
    try:
        write = partial(write_loadouts, folder, loadouts, paths.append)
        with_progress(parent, "Writing the players' loadouts…", write)
    except InputError as error:
        fault = str(error)
    for path in paths:
        workspace.on_file_written(path, f"Exported {counted(len(paths), 'loadout')}.")
    if paths:
        _report(workspace, players(workspace), loadouts, with_outfits=True)
    names = [path.name for path in paths]
    if len(names) < len(loadouts):
        which = f": {some_of(names, _MOST_NAMED)}" if names else ""
        workspace.report([fault, f"Wrote {len(names)} of {len(loadouts)} to {folder}{which}."])
        return
    usual = (file_name(loadout.title, ".json") for loadout in loadouts)
    if numbered := [name for name, wanted in zip(names, usual, strict=True) if name != wanted]:
        workspace.banner_requested.emit(
            "No file was replaced. Where a name was taken, the new one has a number: "
            f"{some_of(numbered, _MOST_NAMED)}."
        )


def export_party(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    draw = partial(printing.party_pdf_bytes, _lineup(workspace), workspace.units, _paper(workspace))
    if _save_pdf(parent, workspace, "Game master's page", draw):
        tell_what_stayed(workspace, HeldBack())


def players(workspace: Workspace) -> list[Member]:
    """Return the members of the campaign's party. A loadout has none."""
    members = workspace.campaign.members if workspace.document.is_campaign else ()
    return [member for member in members if member.side is Side.PARTY]


def has_company(workspace: Workspace) -> bool:
    """Return whether a game master's page would have more than a lone player's loadout."""
    loadouts = sum(not each.is_campaign for each in workspace.files.documents)
    return workspace.document.is_campaign or loadouts > 1


def print_sheet(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    loadout = _hand_out(workspace)
    _report(workspace, [workspace.member], [loadout])
    printing.show_print_preview(parent, loadout, workspace.units, workspace.preferences.paper)


def print_party(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing

    paper = workspace.preferences.paper
    printing.show_party_preview(parent, _lineup(workspace), workspace.units, paper)


def copy_picture(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui import printing
    from armorgui.gui.dialogs.progress import with_progress

    draw = partial(
        _as_shown(workspace, printing.picture_image), _hand_out(workspace), workspace.units
    )
    with workspace.reporting():
        if (image := with_progress(parent, "Drawing the picture…", draw)) is not None:
            QGuiApplication.clipboard().setImage(image)
            workspace.toast_requested.emit("Copied the picture. Paste it into a chat.")


def copy_summary(workspace: Workspace) -> None:
    from armorgui.sheets.chat import chat_summary

    text = chat_summary(_hand_out(workspace), workspace.units)
    _copy(workspace, text, "a summary. Paste it into a chat")


def copy_markdown(parent: QWidget, workspace: Workspace) -> None:
    from armorgui.gui.dialogs.waiting import wait_for
    from armorgui.sheets.markdown import markdown

    loadout = _hand_out(workspace)
    if text := wait_for(parent, "Writing the sheet…", partial(markdown, loadout, workspace.units)):
        _copy(workspace, text, "the sheet as Markdown, for a wiki")
        _report(workspace, [workspace.member], [loadout])


def copy_loadout(workspace: Workspace) -> None:
    loadout = _hand_out(workspace)
    text = loadout_bytes(loadout).decode()
    _copy(workspace, text, "the loadout. Pasting it into armorgui opens it")
    _report(workspace, [workspace.member], [loadout], with_outfits=True)


def _as_shown(workspace: Workspace, draw: Callable[..., T]) -> Callable[..., T]:
    """Bind the window's view of the figure to a function that draws the picture."""
    return partial(draw, facing=workspace.attack.facing, cut_away=workspace.preferences.cut_away)


def _hand_out(workspace: Workspace) -> Loadout:
    return for_export(workspace.campaign, workspace.member)


def _players_hand_outs(parent: QWidget, workspace: Workspace) -> list[Loadout]:
    """Return each player's loadout, prepared for export, or an empty list if the user cancels."""
    from armorgui.gui.dialogs.progress import with_progress

    def gather() -> list[Loadout]:
        loadouts = []
        for member in members:
            checkpoint()
            loadouts.append(for_export(campaign, member))
        return loadouts

    campaign, members = workspace.campaign, players(workspace)
    return with_progress(parent, "Gathering what goes with them…", gather) or []


def _report(
    workspace: Workspace,
    members: Sequence[Member],
    loadouts: Sequence[Loadout],
    *,
    with_outfits: bool = False,
) -> None:
    exports = zip(members, loadouts, strict=True)
    tell_what_stayed(
        workspace, held_back_from(workspace.campaign, exports, with_outfits=with_outfits)
    )


def _paper(workspace: Workspace) -> Paper:
    from armorgui.gui import printing

    return workspace.preferences.paper or printing.default_paper()


def _save_pdf(parent: QWidget, workspace: Workspace, what: str, draw: Callable[[], bytes]) -> bool:
    suggested = workspace.settings.folder() / f"{what}.pdf"
    if path := file_to_save(parent, "Export", suggested, what, overwrite_warning=lost_by_export):
        with workspace.reporting():
            return _make_and_write(parent, workspace, path, draw)
    return False


def _export_to(parent: QWidget, workspace: Workspace, path: Path) -> None:
    from armorgui.gui import printing
    from armorgui.sheets.summary import save_with_stats

    document, contents = workspace.document, format_of(path).contents
    with_outfits = contents is Contents.THREATS_AND_OUTFITS
    if with_outfits and workspace.files.with_file(path) is document and not document.is_campaign:
        save_with_stats(path, document.campaign)
        document.mark_saved(path, read_bytes(path))
        workspace.toast_requested.emit(f"Saved {path.name}, with its stats.")
        return
    # A player's own file has nobody's secrets, so its grid lists all its homebrew.
    is_whole = contents is Contents.ALL_WEAPONS and not document.is_campaign
    loadout = document.loadout if is_whole else _hand_out(workspace)
    pdf = partial(printing.pdf_bytes, paper=_paper(workspace))
    png = _as_shown(workspace, printing.png_bytes)
    request = ExportRequest(loadout, workspace.units, pdf, png, workspace.attack)
    written = _make_and_write(parent, workspace, path, partial(exported, path, request))
    if written and contents is not Contents.CHARACTER_ONLY:
        _report(workspace, [workspace.member], [loadout], with_outfits=with_outfits)


def _make_and_write(
    parent: QWidget, workspace: Workspace, path: Path, make: Callable[[], bytes]
) -> bool:
    from armorgui.gui.dialogs.progress import with_progress

    if data := with_progress(parent, f"Writing {path.name}…", make):
        write_bytes(path, data)
        workspace.on_file_written(path, f"Exported {path.name}.")
    return bool(data)


def _overwrite_warning(workspace: Workspace, path: Path) -> str | None:
    document = workspace.document
    if document.is_campaign:
        return outgrown(workspace, document, path) or lost_by_export(path, document.loadout)
    if workspace.files.with_file(path) is document and document.changed_on_disk():
        return "a loadout that someone else has changed since you opened it"
    return lost_by_export(path, document.loadout, document.path)


def _lineup(workspace: Workspace) -> "Lineup":
    """Return who is in the campaign's fight or, from a loadout, all the open loadouts."""
    from armorgui.sheets.party_sheet import Lineup

    if workspace.document.is_campaign:
        return Lineup.of(workspace.campaign)
    return Lineup([each.loadout for each in workspace.files.documents if not each.is_campaign])


def _copy(workspace: Workspace, text: str, what: str) -> None:
    QGuiApplication.clipboard().setText(text)
    workspace.toast_requested.emit(f"Copied {what}.")
