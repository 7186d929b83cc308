"""Adding, naming, switching and removing the outfits of the character in view."""

from functools import partial

from armorgui.core.campaign import outfits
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
