"""Asks what to do with a loadout that is brought into a campaign, and whose stats to use."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QGridLayout,
    QLayout,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.edits import free_name
from armorgui.core.campaign.joining import Keep, clashes
from armorgui.core.campaign.updating import namesake, update
from armorgui.core.errors import InputError
from armorgui.core.values.units import Units
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.look.text import literal, window_title
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.scrolling import Scrolling
from armorgui.text.differences import entry_difference, house_rule_differences
from armorgui.text.updates import Change, changes, kept

_ANSWERS = {Keep.OURS: "Use this campaign's", Keep.THEIRS: "Use theirs, for everyone"}
_BOTH = {Keep.BOTH: "Keep both: theirs as a copy with their name"}
_LONGEST_NAME = 24


class Decision(NamedTuple):
    member: Member | None = None
    """Whom to update, or None to add someone new."""
    homebrew: Keep = Keep.OURS
    house_rules: Keep = Keep.OURS


class Offer(NamedTuple):
    """An update of the member who has the newcomer's name."""

    member: Member
    changes: Sequence[Change]
    kept: str
    obstacle: str = ""
    """Why it cannot be made, if it cannot."""


def decide(
    parent: QWidget, campaign: Campaign, home: Campaign, newcomer: Member, units: Units
) -> Decision | None:
    """Ask whether to update or add, and whose stats to use, if need be. None means Cancel."""
    homebrew = [entry_difference(each, units) for each in clashes(campaign, home, newcomer)]
    house_rules = house_rule_differences(campaign.house_rules, home.house_rules, units)
    offer = _offer(campaign, home, newcomer, units)
    if not (homebrew or house_rules):
        if offer is None:
            return Decision()
        # The same file twice is old news from a player, but may well be a second foe.
        if not (offer.changes or offer.obstacle or offer.member.side is Side.FOES):
            return Decision(offer.member)
    name = free_name(campaign, newcomer.title)
    dialog = JoiningDialog(parent, name, homebrew, house_rules, offer)
    return dialog.decision if run_dialog(dialog) else None


def _offer(campaign: Campaign, home: Campaign, newcomer: Member, units: Units) -> Offer | None:
    if (member := namesake(campaign, newcomer.title)) is None:
        return None
    try:
        after = update(campaign, member, home, newcomer)
    except InputError as error:
        return Offer(member, (), "", str(error))
    return Offer(member, changes(campaign, after, member, units), kept(campaign, member))


class JoiningDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        homebrew: list[str],
        house_rules: list[str],
        offer: Offer | None = None,
    ) -> None:
        """`name` is what the character would be called as someone new."""
        super().__init__(parent)
        self._groups = QButtonGroup(self), QButtonGroup(self)
        self._to_update: Member | None = None
        sections = []
        if homebrew:
            sections.append(_section(self._groups[0], "Homebrew", homebrew, _ANSWERS | _BOTH))
        if house_rules:
            sections.append(_section(self._groups[1], "House rules", house_rules, _ANSWERS))
        short = literal(name, _LONGEST_NAME)
        if offer is None:
            self.setWindowTitle(window_title(f"Add {name}"))
            words = f"{name} comes with gear or rules that differ from this campaign's."
            opening = column(label(words, "strong", wrap=True))
            answers = [default := button(f"Add {short}", self.accept)]
        else:
            member = offer.member
            self.setWindowTitle(window_title(f"Update {member.title}"))
            opening = _summary(offer, has_choices=bool(sections))
            add = button(f"Add as {short}", self.accept)
            renew = button(
                f"Update {literal(member.title, _LONGEST_NAME)}", lambda: self._update(member)
            )
            renew.setEnabled(bool(offer.changes or sections) and not offer.obstacle)
            answers = [add, renew]
            default = renew if renew.isEnabled() and member.side is Side.PARTY else add
        default.setDefault(True)
        body = column(opening, *sections, None, spacing=14)
        buttons = row(None, button("Cancel", self.reject), *answers)
        self.setLayout(column(Scrolling(holder(body)), buttons, margins=16))
        default.setFocus()
        line = self.fontMetrics().height()
        self.resize(line * 36, min(body.heightForWidth(line * 33) + line * 6, line * 36))

    @property
    def decision(self) -> Decision:
        homebrew, house_rules = (
            Keep(group.checkedId()) if group.buttons() else Keep.OURS for group in self._groups
        )
        return Decision(self._to_update, homebrew, house_rules)

    def _update(self, member: Member) -> None:
        self._to_update = member
        self.accept()


def _summary(offer: Offer, *, has_choices: bool) -> QVBoxLayout:
    name = offer.member.title
    whose = "one of the foes" if offer.member.side is Side.FOES else "in the party"
    if offer.obstacle:
        effect = "This file cannot update them."
    elif offer.changes:
        effect = "An update from this file would change:"
    else:
        effect = f"This file would change nothing{', but for what you choose below' * has_choices}."
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(1, 1)
    for place, (topic, words) in enumerate(offer.changes):
        grid.addWidget(label(topic, "strong"), place, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(words, wrap=True), place, 1)
    summary = column(label(f"{name} is already {whose}. {effect}", "strong", wrap=True), spacing=10)
    if offer.changes:
        summary.addLayout(grid)
        summary.addWidget(label(offer.kept, "note", wrap=True))
    if offer.obstacle:
        summary.addWidget(label(offer.obstacle, wrap=True))
    return summary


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
