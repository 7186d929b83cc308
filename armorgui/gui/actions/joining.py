"""Bringing loadouts into a campaign, as new characters or as updates of those that it has."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import switch_rules
from armorgui.core.campaign.joining import join
from armorgui.core.campaign.updating import namesake, update
from armorgui.core.values.words import some_of
from armorgui.gui.dialogs.asking import ButtonRole, ask
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.text.differences import left_behind

_APART = "Open on their own"


class Arrivals:
    """Brings loadouts into the document that is in view, an undo step for each.

    Each toast tells of all so far, since it replaces the one before.
    """

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._parent, self._workspace, self.target = parent, workspace, workspace.document
        self._joined: list[str] = []
        self._updated: list[str] = []
        self._unchanged: list[str] = []

    def bring_in(self, source: Document) -> None:
        """Add a loadout's character or update their namesake, asking wherever there is a choice."""
        from armorgui.gui.dialogs.joining import decide

        workspace, target, before = self._workspace, self.target, self.target.campaign
        title = edits.clean_name(source.title)  # It may come from the name of a file.
        if (home := self._under_our_rules(source, title)) is None:
            return
        newcomer = replace(home.members[0], name=title)
        if (decision := decide(self._parent, before, home, newcomer, workspace.units)) is None:
            return
        member, *choices = decision
        workspace.files.switch_to(target)
        if member is None:
            if not workspace.edit_campaign(
                f"Add {title}", lambda each: join(each, home, newcomer, *choices)
            ):
                return
            self._joined.append(target.campaign.members[-1].title)
        else:
            if not workspace.edit_campaign(
                f"Update {member.title}",
                lambda each: update(each, member, home, newcomer, *choices),
            ):
                return
            (self._unchanged if target.campaign == before else self._updated).append(member.title)
            if not target.in_fight:  # There, whoever is in view is the target.
                target.turn_to(target.campaign.place_of(member))
        workspace.toast_requested.emit(self._news())

    def _under_our_rules(self, source: Document, title: str) -> Campaign | None:
        """Return the source's campaign, converted if need be, or None if the user declines."""
        workspace, campaign, home = self._workspace, self.target.campaign, source.campaign
        if home.rules is campaign.rules:
            return home
        converted = switch_rules(home, campaign.rules)
        lost = left_behind(replace(home, threats=()), converted, workspace.units)
        convert = "Go on anyway" if namesake(campaign, title) else "Add them anyway"
        answer = ask(
            self._parent,
            f"{title} is made for the {home.rules.name} rules, not {campaign.rules.name}.",
            f"This would be left behind: {lost}." if lost else "Nothing would be left behind.",
            {convert: ButtonRole.AcceptRole, _APART: ButtonRole.ActionRole},
        )
        if answer == _APART:
            workspace.files.keep_placeholder()  # More may be about to join it.
            workspace.add_document(source)
        if answer != convert:
            return None
        # Converted, they have no stats of their own to defend.
        return replace(converted, house_rules=campaign.house_rules, custom=campaign.custom)

    def _news(self) -> str:
        joined, updated, unchanged = self._joined, self._updated, self._unchanged
        sentences = (
            joined and f"{some_of(joined)} {'have' if joined[1:] else 'has'} joined.",
            updated and f"Updated {some_of(updated)}.",
            unchanged and f"Nothing has changed for {some_of(unchanged)}.",
        )
        return " ".join(each for each in sentences if each)
