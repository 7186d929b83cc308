"""Soaks an outfit, so that a hand-out, which outlasts the weather, can give its wet stats too."""

from dataclasses import replace

from armorgui.core.campaign.loadout import Loadout


def soaked(loadout: Loadout) -> Loadout | None:
    """Return the loadout with every piece that water affects wet, or None if nothing changes."""
    layers = tuple(
        layer.but(wet=True) if loadout.rules.can_be_wet(worn.piece) else layer
        for layer, worn in zip(loadout.layers, loadout.outfit, strict=True)
    )
    return None if layers == loadout.layers else replace(loadout, layers=layers)
