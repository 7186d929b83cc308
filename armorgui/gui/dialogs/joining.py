"""Says how a newcomer's homebrew and house rules differ from ours, and asks whose to use."""

from PySide6.QtWidgets import QButtonGroup, QDialog, QLayout, QRadioButton, QWidget

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.joining import Keep, clashes
from armorgui.core.values.units import Units
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.look.text import literal, window_title
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.text.differences import entry_difference, house_rule_differences

_ANSWERS = {Keep.OURS: "Use this campaign's", Keep.THEIRS: "Use theirs, for everyone"}
_BOTH = {Keep.BOTH: "Keep both: theirs as a copy with their name"}


def ask_whose(
    parent: QWidget, campaign: Campaign, home: Campaign, newcomer: Member, units: Units
) -> tuple[Keep, Keep] | None:
    """Ask whose homebrew and whose house rules to use, if they differ. Return None on Cancel."""
    homebrew = [entry_difference(each, units) for each in clashes(campaign, home, newcomer)]
    house_rules = house_rule_differences(campaign.house_rules, home.house_rules, units)
    if not (homebrew or house_rules):
        return Keep.OURS, Keep.OURS
    dialog = JoiningDialog(parent, newcomer.title, homebrew, house_rules)
    return dialog.choices if run_dialog(dialog) else None


class JoiningDialog(QDialog):
    def __init__(
        self, parent: QWidget, name: str, homebrew: list[str], house_rules: list[str]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(window_title(f"Add {name}"))
        self._groups = QButtonGroup(self), QButtonGroup(self)
        sections = []
        if homebrew:
            sections.append(_section(self._groups[0], "Homebrew", homebrew, _ANSWERS | _BOTH))
        if house_rules:
            sections.append(_section(self._groups[1], "House rules", house_rules, _ANSWERS))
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

    @property
    def choices(self) -> tuple[Keep, Keep]:
        """Whose homebrew to use, and whose house rules."""
        homebrew, house_rules = (
            Keep(group.checkedId()) if group.buttons() else Keep.OURS for group in self._groups
        )
        return homebrew, house_rules


def _section(
    group: QButtonGroup, title: str, differences: list[str], answers: dict[Keep, str]
) -> QLayout:
    section = column(heading(title), label("\n".join(differences), wrap=True), spacing=4)
    for keep, words in answers.items():
        option = QRadioButton(words)
        option.setAccessibleName(f"{title}: {words}")
        option.setChecked(keep is Keep.OURS)
        group.addButton(option, keep.value)
        section.addWidget(option)
    return section
