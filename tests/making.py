"""Short ways to make what the tests need."""

import json

from armorgui.files.campaign_file import parse_campaign
from armorgui.files.loadout_file import parse_loadout


def document(*items, **fields):
    """A loadout file's object. An item that ends in " wet" is worn wet."""
    layers = [
        {"item": item.removesuffix(" wet")} | ({"wet": True} if item.endswith(" wet") else {})
        for item in items
    ]
    return {"format": "armorgui-loadout", "version": 1, "layers": layers, **fields}


def wearing(*items, **fields):
    return parse_loadout(json.dumps(document(*items, **fields)).encode())


def saved(folder, *items, **fields):
    path = folder / "loadout.json"
    path.write_text(json.dumps(document(*items, **fields)), encoding="utf-8")
    return path


def member(name, *items, side="party", **character):
    """One of a campaign file's `characters`."""
    layers = document(*items)["layers"]
    return {"name": name, "side": side, "character": character, "layers": layers}


def campaign_document(*members, **fields):
    """Each is a `member`, or just a name."""
    characters = [member(each) if isinstance(each, str) else each for each in members]
    return {"format": "armorgui-campaign", "version": 1, "characters": characters, **fields}


def campaign_of(*members, **fields):
    return parse_campaign(json.dumps(campaign_document(*members, **fields)).encode())


def saved_campaign(folder, *members, **fields):
    path = folder / "campaign.json"
    path.write_text(json.dumps(campaign_document(*members, **fields)), encoding="utf-8")
    return path


def view(campaign, name=None):
    return campaign.loadout(campaign.who(name))
