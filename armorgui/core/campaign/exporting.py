"""What may leave a campaign: the one rule for the window and the commands."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.edits import private_note
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Entry, Gear, Weapon


class HeldBack(NamedTuple):
    """What a hand-out lacks, to tell the user and never the file."""

    entries: tuple[Entry, ...] = ()
    """Ticked or used homebrew."""
    notes: tuple[Entry, ...] = ()
    """Homebrew that went with its owner, but without its note."""
    outfits: tuple[str, ...] = ()
    """The names of the outfits that were left out."""


def for_export(campaign: Campaign, member: Member, held_back: Collection[str] = ()) -> Loadout:
    """Return a loadout to hand out: the character, their belongings, outfits and ticked threats.

    A secret goes only if it is among their belongings, and a note only on a belonging that is
    marked as known. `held_back` has the ids of ticked homebrew to keep back besides.
    """
    own = member.belongings
    hidden = (campaign.secrets | campaign.custom.weapons.keys() & held_back) - own
    character = member.character.without_private_parts().with_only(
        lambda outfit: hidden.isdisjoint(layer.item for layer in outfit.layers)
    )
    ticked = set(campaign.loadout(member).threats_or_default)
    going = own | ticked - hidden | character.ids_in_use

    def handed_out(entry: Entry) -> Entry:
        noted = entry.id in own and campaign.mark(entry.id) is False
        return entry if noted else _without_note(campaign, entry)

    return Loadout(
        campaign.rules,
        campaign.house_rules,
        member.name,
        character,
        member.layers,
        Gear.of(handed_out(entry) for entry in campaign.custom.entries if entry.id in going),
        tuple(id_ for id_ in campaign.threats if id_ not in hidden),
        campaign.left_out,
        campaign.let_in,
        withheld=frozenset(campaign.custom.ids - going),
    )


def ticked_homebrew(campaign: Campaign, member: Member) -> list[Weapon]:
    """Return the homebrew weapons that an export would include only because they are threats.

    With no threat ticked, the default weapon counts as one.
    """
    weapons, threats = campaign.custom.weapons, campaign.loadout(member).threats_or_default
    return [weapons[id_] for id_ in threats if id_ in weapons and id_ not in member.belongings]


def held_back_from(
    campaign: Campaign, exports: Iterable[tuple[Member, Loadout]], *, with_outfits: bool
) -> HeldBack:
    """Return what these results of `for_export` lack. Only JSON would have notes and outfits."""
    ids, notes, outfits = set[str](), set[str](), dict[str, None]()
    for member, loadout in exports:
        wanted = set(campaign.loadout(member).threats_or_default)
        if with_outfits:
            lost = [o for o in member.character.outfits if o not in loadout.character.outfits]
            outfits |= dict.fromkeys(outfit.name for outfit in lost)
            wanted |= campaign.secrets & {layer.item for each in lost for layer in each.layers}
            notes |= {id_ for id_ in member.belongings if private_note(campaign, id_)}
        ids |= wanted & loadout.withheld
    entries = campaign.custom.entries
    return HeldBack(
        tuple(entry for entry in entries if entry.id in ids),
        tuple(entry for entry in entries if entry.id in notes),
        tuple(outfits),
    )


def homebrew_for_export(campaign: Campaign, *, secrets: bool = False, notes: bool = False) -> Gear:
    """The homebrew for a pack or a table of gear. Secrets and notes go only if asked for."""
    entries = (e for e in campaign.custom.entries if secrets or e.id not in campaign.secrets)
    return Gear.of(entry if notes else _without_note(campaign, entry) for entry in entries)


def _without_note(campaign: Campaign, entry: Entry) -> Entry:
    """Take the user's note off an entry. A built-in one gets the catalog's back."""
    built_in = campaign.rules.catalog.gear.version_of(entry)
    note = built_in.note if built_in else ""
    return entry if entry.note == note else entry.but(note=note)
