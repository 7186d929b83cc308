"""A loadout's stats as JSON for other tools: `check --json`, and the JSON export."""

from pathlib import Path
from typing import Any

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Entry
from armorgui.core.values.numbers import plain
from armorgui.files import json_text
from armorgui.files.disk import about, write_bytes
from armorgui.files.loadout_file import to_document
from armorgui.files.saved_log import encoded_log


def check_document(loadout: Loadout) -> dict[str, Any]:
    notice = loadout.rules.notice(loadout)
    return {
        "legal": loadout.legal,
        "problems": [
            {key: getattr(problem, key) for key in ("code", "severity", "message", "layers")}
            for problem in loadout.problems
        ],
        "stats": {
            **loadout.rules.figures(loadout),
            **({"shows": notice.shows} if notice else {}),
            "weight_lb": plain(loadout.weight_lb),
            "cost_usd": plain(loadout.cost_usd),
        },
    }


def entry_document(loadout: Loadout, entry: Entry) -> dict[str, Any]:
    """Return an entry's fields, and `sources` to say of each stat: rules, estimate or yours."""
    fields = entry.model_dump(mode="json")
    source = loadout.rules.catalog.source
    return fields | {"sources": {name: source(entry, name).value for name in entry.figures()}}


def export_bytes(campaign: Campaign) -> bytes:
    """Encode a campaign of one as a loadout file, with a `summary` of its stats."""
    loadout = campaign.loadout(campaign.members[0])
    pieces = [entry_document(loadout, worn.piece) for worn in loadout.outfit]
    summary = check_document(loadout) | {"pieces": pieces}
    return json_text.encode(
        to_document(campaign) | {"summary": summary}, **encoded_log(campaign.log)
    )


def save_with_stats(path: Path, campaign: Campaign) -> None:
    """Export a loadout over its own file. That is a save, so nothing is left out."""
    with about(path):
        data = export_bytes(campaign)
    write_bytes(path, data)
