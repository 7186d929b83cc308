"""Exporting, printing and copying. Their code is imported on first use, for a quick launch."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.loadout import Loadout
from armorgui.files.disk import read_bytes, write_bytes
from armorgui.files.loadout_file import loadout_bytes
from armorgui.files.replacing import lost_by_export
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.choosing import file_to_save
from armorgui.sheets.file_names import FORMATS, export_name


class Sharing:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def export(self, suffix: str) -> None:
        from armorgui.gui import printing
        from armorgui.sheets.export import export

        workspace, document = self._workspace, self._workspace.document
        suggested = workspace.settings.folder() / export_name(
            document.loadout, suffix, document.path
        )
        with workspace.reporting():
            path = file_to_save(
                self._window,
                "Export",
                suggested,
                FORMATS[suffix],
                suffixes=FORMATS,
                lost=self._lost,
            )
            if path is None:
                return
            paper = workspace.preferences.paper or printing.default_paper()
            with workspace.files.saving():
                export(
                    path,
                    workspace.to_hand_on(),
                    workspace.units,
                    partial(printing.pdf_bytes, paper=paper),
                    situation=workspace.attack,
                    library=workspace.library.pack,
                )
                # An export to JSON opens as a loadout, so over its own file it is a save.
                if workspace.files.with_file(path) is document and path.suffix.lower() == ".json":
                    document.mark_saved(path, read_bytes(path))
                    workspace.announced.emit(f"Saved {path.name}, with its figures.")
                else:
                    workspace.wrote(path, f"Exported {path.name}.")

    def export_party(self) -> None:
        from armorgui.gui import printing

        workspace = self._workspace
        suggested = workspace.settings.folder() / "party.pdf"
        if path := file_to_save(
            self._window, "Export", suggested, "Party page", lost=lost_by_export
        ):
            paper = workspace.preferences.paper or printing.default_paper()
            with workspace.reporting():
                write_bytes(path, printing.party_pdf_bytes(self._party(), workspace.units, paper))
                workspace.wrote(path, f"Exported {path.name}.")

    def print_sheet(self) -> None:
        from armorgui.gui import printing

        workspace = self._workspace
        printing.show_print_preview(
            self._window, workspace.to_hand_on(), workspace.units, workspace.preferences.paper
        )

    def print_party(self) -> None:
        from armorgui.gui import printing

        workspace = self._workspace
        printing.show_party_preview(
            self._window, self._party(), workspace.units, workspace.preferences.paper
        )

    def copy_markdown(self) -> None:
        from armorgui.sheets.markdown import markdown

        self._copy(
            markdown(self._workspace.to_hand_on(), self._workspace.units), "the sheet as Markdown"
        )

    def copy_loadout(self) -> None:
        with self._workspace.reporting():
            text = loadout_bytes(self._workspace.to_hand_on()).decode()
            self._copy(text, "the loadout. Pasting it into armorgui opens it")

    def _lost(self, path: Path) -> str | None:
        document = self._workspace.document
        if self._workspace.files.with_file(path) is document and document.changed_on_disk():
            return "a loadout that someone else has changed since you opened it"
        return lost_by_export(path, document.loadout, document.path)

    def _party(self) -> list[Loadout]:
        return [document.loadout for document in self._workspace.files.documents]

    def _copy(self, text: str, what: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._workspace.announced.emit(f"Copied {what}.")
