"""Bringing a character from another file into a campaign with the same rule system."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.edits import add_member, free_name, own_note, set_homebrew, set_side
from armorgui.core.gear.entries import Entry, Gear, Piece, free_id
from armorgui.core.gear.outfit import Layer


class Keep(Enum):
    """Whose stats to keep, where a newcomer's differ from the campaign's."""

    OURS = auto()
    THEIRS = auto()
    BOTH = auto()


class Clash(NamedTuple):
    ours: Entry
    theirs: Entry


def clashes(campaign: Campaign, home: Campaign, newcomer: Member) -> list[Clash]:
    """Return the newcomer's entries whose stats differ here, ignoring notes, which exports drop."""
    pairs = ((campaign.gear.version_of(entry), entry) for entry in _brought(home, newcomer))
    return [
        Clash(ours, theirs)
        for ours, theirs in pairs
        if ours and ours != theirs and ours.but(note=theirs.note) != theirs
    ]


def join(
    campaign: Campaign,
    home: Campaign,
    newcomer: Member,
    homebrew: Keep = Keep.OURS,
    house_rules: Keep = Keep.OURS,
) -> Campaign:
    """Add the newcomer as the last member, with the homebrew they use. Threats stay as they are."""
    had = campaign.custom.ids
    campaign, member = bring_gear(campaign, home, newcomer, homebrew)
    if house_rules is Keep.THEIRS:
        campaign = replace(campaign, house_rules=home.house_rules)
    member = Member(
        free_name(campaign, member.title),
        character=member.character.but(last_attack=None),
        layers=member.layers,
        brought=frozenset(campaign.custom.ids - had),
    )
    campaign = add_member(campaign, member)
    return set_side(campaign, member, Side.FOES) if newcomer.side is Side.FOES else campaign


def bring_gear(
    campaign: Campaign, home: Campaign, newcomer: Member, keep: Keep
) -> tuple[Campaign, Member]:
    """Copy in the newcomer's gear. Return the campaign, and the newcomer with any changed ids."""
    differing = {clash.theirs.id for clash in clashes(campaign, home, newcomer)}
    brought = _brought(home, newcomer)
    taken = {entry.id for entry in (*campaign.gear.entries, *brought)}
    copies: dict[str, Entry] = {}
    for entry in brought:
        ours = campaign.gear.find(entry.id)
        other_kind = ours is not None and campaign.gear.version_of(entry) is None
        if other_kind or (entry.id in differing and keep is Keep.BOTH):
            # Under a new id, a dress stays a dress only by taking its name and picture along.
            shown = home.loadout(newcomer).on_them(entry) if isinstance(entry, Piece) else entry
            name = (
                shown.name if other_kind else edits.clean_name(f"{shown.name} ({newcomer.title})")
            )
            copy = shown.but(id=free_id(name, taken), name=name)
            earlier = (
                e for e in campaign.custom.entries if e.name == name and e.but(id=copy.id) == copy
            )
            copies[entry.id] = next(earlier, copy)
            taken.add(copies[entry.id].id)
        elif ours is None or (entry.id in differing and keep is Keep.THEIRS):
            copies[entry.id] = entry.but(note=own_note(campaign, entry.id) or entry.note)
    new_ids = {id_: copy.id for id_, copy in copies.items()}
    # What is new here is as private as it was at home, and a second version of a secret is secret.
    marks = {
        new: old in differing & campaign.secrets or home.mark(old)
        for old, new in new_ids.items()
        if not campaign.custom.find(new)
    }
    campaign = set_homebrew(campaign, copies.values(), known=True).with_marks(marks)
    return campaign, _with_ids(newcomer, new_ids)


def _brought(home: Campaign, newcomer: Member) -> tuple[Entry, ...]:
    return Gear.of(filter(None, map(home.gear.find, sorted(newcomer.ids_in_use)))).entries


def _with_ids(member: Member, new: Mapping[str, str]) -> Member:
    def ids(old: tuple[str, ...]) -> list[str]:
        return [new.get(id_, id_) for id_ in old]

    def layers(old: tuple[Layer, ...]) -> tuple[Layer, ...]:
        return tuple(layer.but(item=new.get(layer.item, layer.item)) for layer in old)

    was = member.character
    character = was.but(
        weapons=ids(was.weapons),
        owns=ids(was.owns),
        tailor=was.tailor.but(keep=ids(was.tailor.keep), leave_out=ids(was.tailor.leave_out)),
        outfits=[outfit.but(layers=layers(outfit.layers)) for outfit in was.outfits],
    )
    return replace(member, character=character, layers=layers(member.layers))
