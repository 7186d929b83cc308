"""Putting on, moving and taking off: the same named edits for mouse, keys and drag and drop."""

from armorgui.analysis.fixes import Fix
from armorgui.core import edits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Piece
from armorgui.gui.state.workspace import Workspace
from armorgui.text.gear import armor_line


def put_on(workspace: Workspace, piece: Piece, position: int | None = None) -> None:
    workspace.edit(f"Put on {piece.name}", lambda each: edits.put_on(each, piece, position))


def swap(workspace: Workspace, position: int, piece: Piece) -> None:
    name = f"Swap {workspace.loadout.outfit[position].piece.name} for {piece.name}"
    workspace.edit(name, lambda each: edits.swap(each, position, piece))


def put_on_or_swap(workspace: Workspace, piece: Piece, *, prefers_swap: bool) -> None:
    """Put a piece on without overfilling its slot. `prefers_swap` decides where both would do."""
    loadout = workspace.loadout
    rivals, has_room = edits.replaceable(loadout, piece), edits.has_room(loadout, piece)
    if rivals and (prefers_swap or not has_room):
        swap(workspace, rivals[0], piece)
    elif has_room:
        put_on(workspace, piece)
    else:
        workspace.toast_requested.emit(f"{piece.name} is worn, and there is no room for another.")


def take_off(workspace: Workspace, position: int) -> None:
    name = workspace.loadout.outfit[position].piece.name
    workspace.edit(f"Take off {name}", lambda each: edits.take_off(each, [position]))


def move(workspace: Workspace, position: int, to: int) -> None:
    name = workspace.loadout.outfit[position].piece.name
    workspace.edit(f"Move {name}", lambda each: edits.move(each, position, to))


def restyle(workspace: Workspace, position: int, field: str, value: str | None) -> None:
    """Set a layer's color or its style."""
    piece = workspace.loadout.piece(workspace.loadout.layers[position].item)
    name = f"Change the {field} of {piece.name}"
    workspace.edit(name, lambda each: edits.restyle(each, position, **{field: value}), merges=True)


def toggle_wet(workspace: Workspace, position: int) -> None:
    piece, wet = workspace.loadout.outfit[position]
    name = f"{'Dry' if wet else 'Soak'} {piece.name}"
    workspace.edit(name, lambda each: edits.set_wet(each, [position], not wet))


def wear(workspace: Workspace, outfit: Loadout) -> None:
    outfit = edits.still_wet(workspace.loadout, outfit)
    workspace.edit(f"Wear {armor_line(outfit)}", lambda each: edits.wear(each, outfit))


def apply_fix(workspace: Workspace, fix: Fix) -> None:
    workspace.edit(fix.name, lambda each: edits.wear(each, fix.result))


def soak_vests(workspace: Workspace, wet: bool) -> None:
    """Soak or dry everything worn that can be wet."""
    positions = edits.soakable(workspace.loadout)
    name = f"{'Soak' if wet else 'Dry'} the vest{'s' if len(positions) > 1 else ''}"
    workspace.edit(name, lambda each: edits.set_wet(each, positions, wet))
