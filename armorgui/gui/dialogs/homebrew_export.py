"""Lists the homebrew that a pack or a table of gear will hold, before it is written."""

from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QWidget

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import own_note
from armorgui.core.campaign.exporting import homebrew_for_export
from armorgui.core.gear.entries import Entry, Gear
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label
from armorgui.text.secrets import names, secret_entries


class HomebrewExportDialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, campaign: Campaign, *, is_campaign: bool, also: str
    ) -> None:
        """`also` is a line for whatever goes besides the homebrew, if anything does."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self._campaign, self._also = campaign, also
        self.list = QListWidget()
        self.list.setAccessibleName("What will go")
        self.list.setUniformItemSizes(True)
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.staying = label(role="note", wrap=True)
        self.secrets = QCheckBox("Include the &secrets")
        self.notes = QCheckBox("Include my &notes")
        self.export = button("Export…", self.accept, primary=True)
        self.export.setDefault(True)
        self.setLayout(
            column(
                label("This will go:", "strong"),
                self.list,
                self.staying,
                self.secrets,
                self.notes,
                row(None, button("Cancel", self.reject), self.export),
                margins=16,
            )
        )
        self.setMinimumWidth(self.fontMetrics().height() * 26)
        has_notes = any(own_note(campaign, id_) for id_ in campaign.custom.ids)
        self.notes.setChecked(not (is_campaign and has_notes))
        self.notes.setVisible(not self.notes.isChecked())
        self.secrets.setVisible(bool(campaign.secrets))
        for tick in (self.secrets, self.notes):
            tick.toggled.connect(self._show)
        self._show()

    @property
    def homebrew(self) -> Gear:
        secrets, notes = self.secrets.isChecked(), self.notes.isChecked()
        return homebrew_for_export(self._campaign, secrets=secrets, notes=notes)

    @property
    def held_back(self) -> list[Entry]:
        return [] if self.secrets.isChecked() else secret_entries(self._campaign)

    def _show(self) -> None:
        lines = [*filter(None, [self._also]), *map(self._line, self.homebrew.entries)]
        self.list.clear()
        self.list.addItems(lines or ["Nothing"])
        self.export.setEnabled(bool(lines))
        staying = self.held_back
        self.staying.setText(
            f"Secret, so staying behind: {names(staying)}." if staying else "The secrets go too."
        )
        self.staying.setVisible(bool(self._campaign.secrets))

    def _line(self, entry: Entry) -> str:
        campaign = self._campaign
        remarks = {
            "your stats": campaign.rules.catalog.gear.version_of(entry) is not None,
            "secret": entry.id in campaign.secrets,
            "with its notes": self.notes.isChecked() and own_note(campaign, entry.id),
        }
        words = ", ".join(remark for remark, holds in remarks.items() if holds)
        return f"{entry.name} ({words})" if words else entry.name
