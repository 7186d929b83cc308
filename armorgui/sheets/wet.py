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


def dry_and_wet(loadout: Loadout) -> tuple[Loadout, Loadout | None]:
    """Return the outfit as it is and soaked or, if it is soaked already, dried and as it is.

    The second is None if water changes nothing.
    """
    if wet := soaked(loadout):
        return loadout, wet
    if not wet_names(loadout):
        return loadout, None
    return replace(loadout, layers=tuple(layer.but(wet=False) for layer in loadout.layers)), loadout


def wet_names(loadout: Loadout) -> list[str]:
    """Return the names of the pieces that are wet, and the worse for it."""
    return [w.piece.name for w in loadout.outfit if w.wet and loadout.rules.can_be_wet(w.piece)]
