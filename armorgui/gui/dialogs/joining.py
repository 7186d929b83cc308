"""Says how a newcomer's homebrew and house rules differ from ours, and asks whose to use."""

from PySide6.QtWidgets import QButtonGroup, QDialog, QLayout, QRadioButton, QWidget

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.joining import Keep, clashes
from armorgui.core.values.units import Units
from armorgui.gui.widgets.asking import run_dialog
from armorgui.gui.widgets.boxes import Scrolling, column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.look.titles import window_title
from armorgui.gui.widgets.text import literal
from armorgui.text.differences import entry_difference, house_rule_differences

_ANSWERS = {Keep.OURS: "Use this campaign's", Keep.THEIRS: "Use theirs, for everyone"}
_BOTH = {Keep.BOTH: "Keep both: theirs as a copy with their name"}


def ask_whose(
    parent: QWidget, campaign: Campaign, home: Campaign, newcomer: Member, units: Units
) -> tuple[Keep, Keep] | None:
    """For the homebrew and the house rules; None for Cancel. It asks only if they differ."""
    differences = {
        "homebrew": [entry_difference(each, units) for each in clashes(campaign, home, newcomer)],
        "house rules": house_rule_differences(campaign.house_rules, home.house_rules, units),
    }
    if not any(differences.values()):
        return Keep.OURS, Keep.OURS
    dialog = JoiningDialog(parent, newcomer.title, differences)
    return (dialog.choice("homebrew"), dialog.choice("house rules")) if run_dialog(dialog) else None


class JoiningDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, differences: dict[str, list[str]]) -> None:
        super().__init__(parent)
        self.setWindowTitle(window_title(f"Add {name}"))
        self._groups: dict[str, QButtonGroup] = {}
        sections = [self._section(kind, lines) for kind, lines in differences.items() if lines]
        opening = label(
            f"{name} comes with gear or rules that differ from this campaign's.",
            "strong",
            wrap=True,
        )
        add = button(f"Add {literal(name, 30)}", self.accept)
        add.setDefault(True)
        body = column(opening, *sections, None, spacing=14)
        buttons = row(None, button("Cancel", self.reject), add)
        self.setLayout(column(Scrolling(holder(body)), buttons, margins=16))
        line = self.fontMetrics().height()
        self.resize(line * 34, min(body.heightForWidth(line * 31) + line * 7, line * 32))

    def choice(self, kind: str) -> Keep:
        return Keep(self._groups[kind].checkedId()) if kind in self._groups else Keep.OURS

    def _section(self, kind: str, lines: list[str]) -> QLayout:
        group = self._groups[kind] = QButtonGroup(self)
        section = column(heading(kind), label("\n".join(lines), wrap=True), spacing=4)
        for keep, words in (_ANSWERS | _BOTH if kind == "homebrew" else _ANSWERS).items():
            option = QRadioButton(words)
            option.setAccessibleName(f"{kind.capitalize()}: {words}")
            option.setChecked(keep is Keep.OURS)
            group.addButton(option, keep.value)
            section.addWidget(option)
        return section
