"""The example loadouts and the example campaign that ship with the app."""

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.gear.entries import free_id
from armorgui.core.resources import RESOURCES, shipped_names, shipped_text
from armorgui.files.campaign_file import parse_campaign


def example_names() -> list[str]:
    """Return the examples' file names in the order offered. A new user sees the first."""
    return shipped_names(RESOURCES / "examples", ".json")


def read_example(name: str) -> Campaign:
    with shipped_text(RESOURCES / "examples" / name) as text:
        return parse_campaign(text.encode())


def is_example(campaign: Campaign) -> bool:
    """Return whether the campaign equals a shipped example.

    Only an example of the same name is read, since each may load a rule system.
    """
    stem = free_id(campaign.name or campaign.members[0].name, ())
    return any(read_example(name) == campaign for name in example_names() if stem in name)
