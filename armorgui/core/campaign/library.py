"""The library beside a campaign: its entries are on offer, and using one copies it in."""

from dataclasses import replace

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.edits import as_received
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.pack import Pack
from armorgui.core.gear.entries import Entry, Gear


def with_library(campaign: Campaign, member: Member, library: Pack) -> Loadout:
    """Return a member's loadout with the library on offer too, for asking questions of.

    Whatever the campaign has or anyone in it uses keeps the campaign's stats.
    """
    loadout, shelf = campaign.loadout(member), library.shelf(campaign.rules).gear
    if not shelf:
        return loadout
    shelved = filter(None, map(shelf.find, campaign.ids_in_use))
    in_use = Gear.of(filter(None, map(campaign.gear.version_of, shelved)))
    # `shelf` comes first only to keep each entry's place in the lists.
    return replace(loadout, custom=shelf | in_use | campaign.custom)


def differing_in_library(campaign: Campaign, library: Pack) -> list[Entry]:
    """Return the library's version of each entry that the campaign has or uses, if it differs."""
    shelf = library.shelf(campaign.rules).gear
    used = filter(None, map(campaign.gear.find, sorted(campaign.ids_in_use)))
    own = {entry.id: entry for entry in (*used, *campaign.custom.entries)}
    versions = ((entry, shelf.version_of(entry)) for entry in own.values())
    return [new for ours, new in versions if new and as_received(campaign, new) != ours]


def drop_unused_copies(before: Campaign, after: Campaign, library: Pack) -> Campaign:
    """Drop the homebrew that an edit put out of use, if the library has an identical copy."""
    shelf, custom = library.shelf(after.rules).gear, after.custom
    spare = [
        id_
        for id_ in before.ids_in_use - after.ids_in_use
        if (copy := custom.find(id_)) and shelf.version_of(copy) == copy
    ]
    return after.with_custom(custom.without(spare)) if spare else after
