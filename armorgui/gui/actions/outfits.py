"""Adding, naming, switching and removing the outfits of the character in view."""

from dataclasses import replace
from functools import partial

from armorgui.core.campaign import joining, outfits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.edits import private_note, switch_rules
from armorgui.core.errors import InputError
from armorgui.core.gear.body import CLOTHING
from armorgui.gui.state.workspace import Workspace


def switch(workspace: Workspace, position: int) -> None:
    title = outfits.titles(workspace.loadout)[position]
    workspace.edit(f"Change into {title}", partial(outfits.switch, position=position))


def add(workspace: Workspace) -> None:
    """Change into a new outfit, which starts with the clothes that are worn and no armor."""
    loadout = workspace.loadout
    clothes = tuple(each for each in loadout.layers if loadout.piece(each.item).slot in CLOTHING)
    workspace.edit("Add an outfit", partial(outfits.add_and_wear, layers=clothes))


def copy(workspace: Workspace, position: int) -> None:
    loadout = workspace.loadout
    change = partial(outfits.add_and_wear, layers=outfits.all_outfits(loadout)[position].layers)
    workspace.edit(f"Copy {outfits.titles(loadout)[position]}", change)


def rename(workspace: Workspace, position: int, name: str) -> None:
    workspace.edit("Name an outfit", partial(outfits.rename, position=position, name=name))


def remove(workspace: Workspace, position: int) -> None:
    title = outfits.titles(workspace.loadout)[position]
    workspace.edit(f"Remove {title}", partial(outfits.remove, position=position))


def copy_from(workspace: Workspace, name: str, home: Campaign, wearer: Member) -> None:
    """Add a copy of what someone wears. Pieces whose stats differ from ours keep their own."""
    start = replace(home, members=(replace(wearer, character=Character()),))
    converted = switch_rules(start, workspace.campaign.rules)

    def add_it(campaign: Campaign) -> Campaign:
        worn = converted.members[0].ids_in_use
        private = (id_ in converted.secrets or private_note(converted, id_) for id_ in worn)
        if not workspace.document.is_campaign and any(private):
            raise InputError(f"{name} wears a secret, and a loadout cannot keep one.")
        keep = joining.Keep.BOTH if home.rules is campaign.rules else joining.Keep.OURS
        campaign, model = joining.bring_gear(campaign, converted, converted.members[0], keep)
        own, is_a_foes = campaign.loadout(workspace.member), wearer.side is Side.FOES
        own = outfits.add(own, model.layers, name, private=is_a_foes)
        return campaign.with_loadout(workspace.member, own)

    if workspace.edit_campaign(f"Copy the outfit of {name}", add_it):
        worn = start.loadout(wearer).outfit
        if lost := [w.piece.name for w in worn if w.piece.id not in converted.ids_in_use]:
            workspace.banner_requested.emit(
                f"Not in these rules, so not copied: {'; '.join(lost)}."
            )
