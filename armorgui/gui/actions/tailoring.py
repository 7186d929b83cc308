"""Taking the tailor's advice."""

from functools import partial

from armorgui.core.campaign import buying
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.words import some_of
from armorgui.gui.state.workspace import Workspace
from armorgui.text.gear import armor_line


def buy_and_wear(workspace: Workspace, outfit: Loadout) -> None:
    """Wear an outfit, and pay for any of it that is not owned, in one undo step."""
    bought = [piece.name for piece in buying.to_buy(outfit)]
    name = f"Buy {some_of(bought)}" if bought else f"Wear {armor_line(outfit)}"
    workspace.edit(name, partial(buying.buy_and_wear, other=outfit))
