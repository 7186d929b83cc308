"""Edits to a whole campaign. Those to one character's loadout are in core/edits.py."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from random import Random

from armorgui.core import edits, limits
from armorgui.core.campaign.appearance import random_appearance
from armorgui.core.campaign.campaign import Campaign, Member, Side, name_key
from armorgui.core.campaign.character import Character, Outfit, WornOutfit
from armorgui.core.campaign.rounds import with_letters
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.ruleset.parts import Rules


def rename(campaign: Campaign, name: str) -> Campaign:
    return replace(campaign, name=edits.clean_name(name))


def free_name(campaign: Campaign, name: str) -> str:
    """Return the name if nobody has it, or else with the first free number: "Thug 3"."""
    taken = {name_key(member.title) for member in campaign.members}
    stem = _without_number(name)[: limits.NAME_LENGTH - len(" 999")].strip()
    names = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(each for each in names if name_key(each) not in taken)


def add_member(campaign: Campaign, member: Member, place: int | None = None) -> Campaign:
    if len(campaign.members) >= limits.CHARACTERS:
        raise InputError(f"A campaign holds at most {limits.CHARACTERS} characters.")
    members = list(campaign.members)
    members.insert(
        len(members) if place is None else place, replace(member, log_id=None, letter="")
    )
    return with_letters(replace(campaign, members=tuple(members)))


def copy_member(campaign: Campaign, member: Member, rng: Random | None = None) -> Campaign:
    """Add an unhurt copy of a member, just after the original and any earlier copies.

    A foe's copy gets a face of its own, so that the table can tell them apart.
    """
    character = member.character.but(wounds=0, bruises=0)
    if member.side is Side.FOES and character.body:
        appearance = random_appearance(rng or Random(), character.body, campaign.rules.id)
        character = character.but(appearance=appearance)
    copy = Member(free_name(campaign, member.title), member.side, character, member.layers)
    stem = copy.name.rpartition(" ")[0]
    alike = (i for i, each in enumerate(campaign.members) if _without_number(each.title) == stem)
    return add_member(campaign, copy, max(alike, default=len(campaign.members)) + 1)


def remove_member(campaign: Campaign, member: Member) -> Campaign:
    if len(campaign.members) == 1:
        raise InputError("The last character cannot be removed.")
    log, members = campaign.log, tuple(m for m in campaign.members if m.key != member.key)
    if member.log_id and (known := log.participants.get(member.log_id)):
        # Its lines go on calling them by their latest name.
        log = log.with_participants({member.log_id: known._replace(name=member.name)})
    if all(each.away for each in members):
        members = tuple(replace(each, away=False) for each in members)
    return with_letters(replace(campaign, members=members, log=log))


def move_member(campaign: Campaign, member: Member, to: int) -> Campaign:
    members = [each for each in campaign.members if each.key != member.key]
    members.insert(max(0, to), member)
    return replace(campaign, members=tuple(members))


def set_side(campaign: Campaign, member: Member, side: Side) -> Campaign:
    """Move a member to a side.

    The homebrew that a new foe brought becomes secret, unless the party uses it. That is done
    here because a loadout joins before its side is chosen.
    """
    campaign = campaign.with_member(replace(member, side=side, brought=frozenset()))
    campaign = with_foes_outfits_private(campaign)
    if side is Side.FOES and member.brought:
        party = (each.ids_in_use for each in campaign.members if each.side is Side.PARTY)
        return campaign.with_marks(dict.fromkeys(member.brought.difference(*party), True))
    return campaign


def with_foes_outfits_private(campaign: Campaign) -> Campaign:
    """Mark as private each outfit with a foe's name, as one copied from a foe has."""
    foes = {name_key(each.title) for each in campaign.members if each.side is Side.FOES}
    for member in campaign.members:
        named: list[WornOutfit | Outfit] = [member.character.worn_outfit, *member.character.outfits]
        if any(name_key(each.name) in foes for each in named):
            worn, *spare = (o.but(private=o.private or name_key(o.name) in foes) for o in named)
            character = member.character.but(worn_outfit=worn, outfits=spare)
            campaign = campaign.with_member(replace(member, character=character))
    return campaign


def set_homebrew(campaign: Campaign, entries: Iterable[Entry], *, known: bool = False) -> Campaign:
    """Add or change entries. `known` is as for `Campaign.with_custom`."""
    custom = edits.carry(campaign.loadout(campaign.members[0]), entries).custom
    return campaign.with_custom(custom, known=known)


def receive_homebrew(
    campaign: Campaign, entries: Iterable[Entry], *, secret: bool = False
) -> Campaign:
    """Add entries from a table, the library or another file. No secret is ever unmarked by it."""
    received = [as_received(campaign, entry) for entry in entries]
    campaign = set_homebrew(campaign, received, known=True)
    return campaign.with_marks({entry.id: True for entry in received if secret})


def as_received(campaign: Campaign, entry: Entry) -> Entry:
    """Return an incoming entry, with the campaign's own note on it if that note is private."""
    if note := private_note(campaign, entry.id):
        return entry.but(note=note)
    return entry


def private_note(campaign: Campaign, id_: str) -> str:
    """Return the user's note on an entry, or "" if the entry is marked as known."""
    return "" if campaign.mark(id_) is False else own_note(campaign, id_)


def own_note(campaign: Campaign, id_: str) -> str:
    """The note on an entry, if the user wrote it and not the catalog."""
    ours, built_in = campaign.custom.find(id_), campaign.rules.catalog.gear.find(id_)
    return ours.note if ours and not (built_in and built_in.note == ours.note) else ""


def remove_homebrew(campaign: Campaign, id_: str) -> Campaign:
    """Delete homebrew. A built-in entry reverts and stays in use; any other goes out of use."""
    return without_dangling_ids(campaign.with_custom(campaign.custom.without([id_])))


def set_left_out(campaign: Campaign, id_: str, left_out: bool) -> Campaign:
    """Leave a built-in entry out of the setting, or let it in.

    A weapon that is left out is no longer a threat. Whoever wears or carries the entry still does.
    """
    catalog = campaign.rules.catalog
    if not left_out:
        let_in = campaign.let_in | (catalog.other_setting & {id_})
        return replace(campaign, left_out=campaign.left_out - {id_}, let_in=let_in)
    if not catalog.gear.find(id_):
        raise InputError("Only a built-in entry can be left out. Delete homebrew instead.")
    threats = tuple(threat for threat in campaign.threats if threat != id_)
    return replace(
        campaign,
        left_out=campaign.left_out | ({id_} - catalog.other_setting),
        let_in=campaign.let_in - {id_},
        threats=threats,
    )


def users_of(campaign: Campaign, id_: str) -> list[Member]:
    """Return the members who wear, carry or own this entry."""
    return [member for member in campaign.members if id_ in member.belongings]


def without_dangling_ids(campaign: Campaign) -> Campaign:
    """Drop every id that the campaign's rules and homebrew do not define."""
    gear, rules = campaign.gear, campaign.rules
    return replace(
        campaign,
        members=tuple(_limited_to(member, gear, rules) for member in campaign.members),
        threats=tuple(id_ for id_ in campaign.threats if id_ in gear.weapons),
        left_out=frozenset(id_ for id_ in campaign.left_out if rules.catalog.gear.find(id_)),
        let_in=campaign.let_in & rules.catalog.other_setting,
    )


def allows_class(rules: Rules, character: Character) -> bool:
    """Return whether the character's class, if any, is valid. Rules without classes allow any."""
    table = rules.extra(ClassTable)
    return table is None or character.character_class in (None, *table.classes)


def _limited_to(member: Member, gear: Gear, rules: Rules) -> Member:
    character, pieces = member.character, gear.pieces
    outfits = [
        outfit.but(layers=[each for each in outfit.layers if each.item in pieces])
        for outfit in character.outfits
    ]
    character = character.but(
        weapons=[id_ for id_ in character.weapons if id_ in gear.weapons],
        tailor=character.tailor.but(keep=[id_ for id_ in character.tailor.keep if id_ in pieces]),
        owns=[id_ for id_ in character.owns if id_ in pieces],
        outfits=outfits,
        character_class=character.character_class if allows_class(rules, character) else None,
    )
    layers = tuple(layer for layer in member.layers if layer.item in pieces)
    return replace(member, character=character, layers=layers)


def _without_number(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def switch_rules(campaign: Campaign, rules: Rules) -> Campaign:
    """Change the rule system, keeping the characters and the gear and threats that it also has."""
    if rules is campaign.rules:
        return campaign
    plain = campaign.with_custom(Gear())
    return without_dangling_ids(replace(plain, rules=rules, house_rules=rules.house_rules_model()))
