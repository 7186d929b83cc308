"""Changing who is in the campaign, its name, its rule system and its setting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from armorgui.core.campaign import edits as campaign_edits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.new_character import new_character
from armorgui.core.gear.entries import Entry
from armorgui.core.ruleset.parts import Rules
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.text import secrets
from armorgui.text.differences import left_behind


def add_character(workspace: Workspace) -> bool:
    """Add a new character on the same side. Return False if there is no room for another."""
    name = campaign_edits.free_name(workspace.campaign, "New character")
    new = new_character(workspace.document.loadout)
    # Foes are made one after another.
    member = Member(name, workspace.member.side, new.character, new.layers)
    return _add(workspace, "Add a character", partial(campaign_edits.add_member, member=member))


def copy_character(workspace: Workspace) -> None:
    member = workspace.member
    _add(workspace, f"Copy {member.title}", partial(campaign_edits.copy_member, member=member))


def _add(workspace: Workspace, name: str, add: Callable[[Campaign], Campaign]) -> bool:
    """Make an edit that adds a character, and say so if that turns a loadout into a campaign."""
    was_a_loadout = not workspace.document.is_campaign
    added = workspace.edit_campaign(name, add)
    if added and was_a_loadout:
        workspace.toast_requested.emit(
            "This is now a campaign: one file for several characters. Undo takes it back."
        )
    return added


def remove_character(workspace: Workspace) -> None:
    member = workspace.member

    def remove(campaign: Campaign) -> Campaign:
        if member.key == workspace.document.loadout_key:
            # Or whoever was left last would be saved over this character's file.
            campaign = replace(campaign, began_as_loadout=False)
        return campaign_edits.remove_member(campaign, member)

    if workspace.edit_campaign(f"Remove {member.title}", remove):
        workspace.toast_requested.emit(f"{member.title} is removed. Undo brings them back.")


def move_character(workspace: Workspace, member: Member, to: int) -> None:
    move = partial(campaign_edits.move_member, member=member, to=to)
    workspace.edit_campaign(f"Move {member.title}", move, merge_key=("move", member.key))


def set_side(workspace: Workspace, side: Side) -> None:
    member, before = workspace.member, workspace.campaign.secrets
    change = partial(campaign_edits.set_side, member=member, side=side)
    workspace.edit_campaign(f"Put {member.title} with the {side}", change)
    if new := [
        each for each in secrets.secret_entries(workspace.campaign) if each.id not in before
    ]:
        news = f"What came with {member.title} is now secret: {secrets.names(new)}."
        workspace.secrets_banner_requested.emit(news, new)


def step_character(workspace: Workspace, places: int) -> None:
    """Step through the characters, or through the open files if this one has only one."""
    if (count := len(workspace.campaign.members)) > 1:
        workspace.document.turn_to((workspace.document.place + places) % count)
    else:
        workspace.files.step(places)


def rename(workspace: Workspace, name: str) -> None:
    change = partial(campaign_edits.rename, name=name)
    workspace.edit_campaign("Rename the campaign", change, merge_key="campaign name")


def set_left_out(workspace: Workspace, entry: Entry, left_out: bool) -> None:
    name = f"Leave out {entry.name}" if left_out else f"Let in {entry.name}"
    change = partial(campaign_edits.set_left_out, id_=entry.id, left_out=left_out)
    if workspace.edit_campaign(name, change) and left_out:
        workspace.toast_requested.emit(
            f"{entry.name} is left out. The Homebrew menu can let it in again."
        )


def switch_rules(workspace: Workspace, rules: Rules) -> None:
    """Switch the rule system in place, or in a new copy of the file if anything would be lost."""
    document, before, library = workspace.document, workspace.campaign, workspace.library.pack
    if rules is before.rules:
        return
    after = replace(
        campaign_edits.switch_rules(before, rules), house_rules=library.house_rules(rules)
    )
    if before.house_rules == library.house_rules(before.rules):  # Switching back restores those.
        before = replace(before, house_rules=before.rules.house_rules_model())
    if not (lost := left_behind(before, after, workspace.units)):
        document.apply(f"Switch to the {rules.name} rules", after)
        return
    copy = Document(replace(after, began_as_loadout=not document.is_campaign))
    copy.in_fight = document.in_fight
    copy.turn_to(document.place)
    workspace.files.keep_placeholder()
    workspace.files.add(copy)
    workspace.banner_requested.emit(
        f"This is a copy under the {rules.name} rules. The original is unchanged in its own tab, "
        f"with what these rules lack: {lost}."
    )
