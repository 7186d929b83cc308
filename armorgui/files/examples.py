"""The example loadouts that ship with the app."""

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.resources import RESOURCES, shipped_names, shipped_text
from armorgui.files.loadout_file import parse_loadout


def example_names() -> list[str]:
    """File names, in the order that they are offered in. The first greets a new user."""
    return shipped_names(RESOURCES / "examples", ".json")


def read_example(name: str) -> Loadout:
    with shipped_text(RESOURCES / "examples" / name) as text:
        return parse_loadout(text.encode())
