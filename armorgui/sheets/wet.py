"""A hand-out outlasts the weather, so it also tells what the outfit does when wet."""

from dataclasses import replace

from armorgui.core.campaign.loadout import Loadout


def soaked(loadout: Loadout) -> Loadout | None:
    """With every piece wet that water affects. None if there is no such piece still dry."""
    layers = tuple(
        layer.but(wet=True) if loadout.rules.can_be_wet(worn.piece) else layer
        for layer, worn in zip(loadout.layers, loadout.outfit, strict=True)
    )
    return None if layers == loadout.layers else replace(loadout, layers=layers)
