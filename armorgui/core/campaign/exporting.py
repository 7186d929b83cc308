"""What of a campaign may leave it with one character."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Gear, Weapon
from armorgui.core.work import checkpoint


def ticked_homebrew(campaign: Campaign, member: Member) -> list[Weapon]:
    """What would go only because it is a threat. With none ticked, that is the default weapon."""
    weapons, carried = campaign.custom.weapons, member.character.weapons
    threats = campaign.loadout(member).threats_or_default
    return [weapons[id_] for id_ in threats if id_ in weapons and id_ not in carried]


def ticked_for_any(campaign: Campaign, members: Iterable[Member]) -> list[Weapon]:
    """Each weapon once. One that a member carries is here if it would go with another."""
    ticked = (weapon for member in members for weapon in ticked_homebrew(campaign, member))
    return list({weapon.id: weapon for weapon in ticked}.values())


def for_export(campaign: Campaign, member: Member, held_back: Collection[str] = ()) -> Loadout:
    """What they wear and carry, and the ticked threats without their notes. Nothing else."""
    ticked = {weapon.id for weapon in ticked_homebrew(campaign, member)}
    secret = ticked.intersection(held_back)
    own = {layer.item for layer in member.layers} | set(member.character.weapons)
    going = own | (ticked - secret)
    noted = own.difference(campaign.threats)
    entries = (entry for entry in campaign.custom.entries if entry.id in going)
    return replace(
        campaign.loadout(member),
        character=member.character.without_private_parts(),
        custom=Gear.of(entry if entry.id in noted else entry.but(note="") for entry in entries),
        threats=tuple(id_ for id_ in campaign.threats if id_ not in secret),
    )


def for_export_of_each(
    campaign: Campaign, members: Iterable[Member], held_back: Collection[str] = ()
) -> list[Loadout]:
    loadouts = []
    for member in members:
        checkpoint()
        loadouts.append(for_export(campaign, member, held_back))
    return loadouts


def for_threat_grid(campaign: Campaign, exported: Loadout) -> Loadout:
    """A grid lists every weapon, so it must skip those whose true figures have stayed behind."""
    behind = campaign.custom.weapons.keys() - exported.custom.weapons.keys()
    return replace(exported, left_out=exported.left_out | behind)
