"""Names the ticked homebrew that a hand-out would give away, and lets the user hold it back."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from armorgui.core.gear.entries import Weapon
from armorgui.gui.widgets.asking import run_dialog
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label

_MOST_ROWS = 10


def ask_what_to_hold_back(
    parent: QWidget, name: str, weapons: Sequence[Weapon], held_back: Mapping[str, bool]
) -> set[str] | None:
    """Their ids, starting from the earlier answers in `held_back`. None for Cancel."""
    dialog = HoldingBackDialog(parent, name, weapons, held_back)
    return dialog.held_back() if run_dialog(dialog) else None


class HoldingBackDialog(QDialog):
    def __init__(
        self, parent: QWidget, name: str, weapons: Sequence[Weapon], held_back: Mapping[str, bool]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Homebrew in this hand-out")
        self.list = QListWidget()
        self.list.setAccessibleName("Homebrew that goes with it")
        self.items = {each.id: QListWidgetItem(each.name, self.list) for each in weapons}
        for id_, item in self.items.items():
            item.setCheckState(
                Qt.CheckState.Unchecked if held_back.get(id_) else Qt.CheckState.Checked
            )
        self.list.setFixedHeight(self.list.sizeHintForRow(0) * min(len(weapons), _MOST_ROWS) + 12)
        opening = label(f"This homebrew would go with {name}, as a threat.", "strong", wrap=True)
        hint = label(
            "Untick any that is a secret. The notes on these stay behind, but those on anything "
            "else that a character wears or carries go with them.",
            "note",
            wrap=True,
        )
        go_on = button("Continue", self.accept)
        hold_all = button("Hold it all back", self._hold_all)
        # A habitual Enter must not give away what the user has never decided about.
        (go_on if all(each.id in held_back for each in weapons) else hold_all).setDefault(True)
        buttons = row(hold_all, None, button("Cancel", self.reject), go_on)
        self.setLayout(column(opening, hint, self.list, buttons, margins=16))
        self.setMinimumWidth(self.fontMetrics().height() * 28)

    def held_back(self) -> set[str]:
        unticked = Qt.CheckState.Unchecked
        return {id_ for id_, item in self.items.items() if item.checkState() == unticked}

    def _hold_all(self) -> None:
        for item in self.items.values():
            item.setCheckState(Qt.CheckState.Unchecked)
        self.accept()
