"""Fights and rounds: who is here, their letters, and the log's headings."""

from collections.abc import Collection
from dataclasses import replace
from string import ascii_uppercase

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.errors import InputError
from armorgui.core.log.line import Event, Line
from armorgui.core.log.present import present


def new_fight(campaign: Campaign, name: str, here: Collection[Member]) -> Campaign:
    heading = Line(event=Event.FIGHT, detail=edits.clean_name(name))
    return replace(set_here(campaign, here), log=campaign.log.appended(heading))


def next_round(campaign: Campaign) -> Campaign:
    heading = Line(event=Event.ROUND, round=min(present(campaign.log).round + 1, 10**9))
    return replace(campaign, log=campaign.log.appended(heading))


def set_here(campaign: Campaign, here: Collection[Member]) -> Campaign:
    """Put these members in the fight, and everyone else out of it."""
    if not (keys := {each.key for each in here}):
        raise InputError("Someone must be in the fight.")
    members = (replace(each, away=each.key not in keys) for each in campaign.members)
    return with_letters(replace(campaign, members=tuple(members)))


def likely_fighters(campaign: Campaign) -> list[Member]:
    """Guess who is in the next fight: the party who are here, and standing foes.

    Those are the ones here, or once all of them are down, the ones who have not yet fought.
    """
    standing = [m for m in campaign.members if m.side is Side.FOES and not m.character.is_down]
    foes = [m for m in standing if not m.away] or [m for m in standing if m.log_id is None]
    return [*campaign.here(Side.PARTY), *foes] or list(campaign.members)


def with_letters(campaign: Campaign) -> Campaign:
    """Give a letter to each member who is here and has none, as far as the alphabet goes.

    Nobody's letter changes, unless they are away and no other is free.
    """
    if campaign.is_loadout:
        return campaign
    ordered = sorted(campaign.members, key=lambda each: (each.away, each.side is Side.FOES))
    owners: dict[str, Member] = {}
    for member in ordered:
        owners.setdefault(member.letter, member)
    free = [each for each in ascii_uppercase if each not in owners]
    free += [each for each in ascii_uppercase if each in owners and owners[each].away]
    owners.pop("", None)
    lacking = (m for m in ordered if not m.away and owners.get(m.letter) is not m)
    owners |= dict(zip(free, lacking, strict=False))
    letters = {member.key: letter for letter, member in owners.items()}
    members = (
        m if m.letter == letters.get(m.key, "") else replace(m, letter=letters.get(m.key, ""))
        for m in campaign.members
    )
    return replace(campaign, members=tuple(members))
