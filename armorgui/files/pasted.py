"""A loadout or a campaign as someone pastes it from a chat."""

import re

from armorgui.core.campaign.campaign import Campaign
from armorgui.files.campaign_file import parse_campaign
from armorgui.files.disk import about

_FENCE_OPENS = re.compile(r"`[A-Za-z]*\s*(?=\{)")


def parse_pasted(text: str) -> Campaign:
    """Read JSON, bare or in a code fence. Any chat around a fence is left out."""
    text = text.strip().removeprefix("\ufeff").lstrip()
    if not text.startswith("{") and (fence := _FENCE_OPENS.search(text)):
        text = text[fence.end() :]
        # The last fence closes it, since a name inside may hold backticks too.
        if closings := list(re.finditer(r"\}\s*`", text)):
            text = text[: closings[-1].start() + 1]
    with about("The pasted text"):
        return parse_campaign(text.encode(errors="replace"))
