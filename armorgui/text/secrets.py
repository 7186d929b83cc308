"""What is kept from the players, in words for the game master."""

from collections.abc import Sequence

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import HeldBack
from armorgui.core.gear.entries import Entry
from armorgui.core.values.words import some_of

_MOST_NAMES = 6


def names(entries: Sequence[Entry]) -> str:
    return some_of([entry.name for entry in entries], _MOST_NAMES)


def stayed_behind(held: HeldBack) -> str:
    """Say what an export lacks: "Stayed behind: Death ray; the note on Gift vest.", or ""."""
    parts = [names(held.entries)] if held.entries else []
    if held.notes:
        parts.append(f"the note{'s' if held.notes[1:] else ''} on {names(held.notes)}")
    if held.outfits:
        outfits = some_of([f"“{name}”" for name in held.outfits], _MOST_NAMES)
        parts.append(f"the outfit{'s' if held.outfits[1:] else ''} {outfits}")
    return f"Stayed behind: {'; '.join(parts)}." if parts else ""


def secret_entries(campaign: Campaign) -> list[Entry]:
    return [entry for entry in campaign.custom.entries if entry.id in campaign.secrets]


def now_secret(campaign: Campaign) -> str:
    """Say what is now secret in a campaign from before homebrew could be marked; else ""."""
    if not (campaign.predates_secrets and campaign.secrets):
        return ""
    return (
        "In a campaign, your own pieces and weapons are now kept from the players until you mark "
        f"them known. Secret here: {names(secret_entries(campaign))}."
    )
