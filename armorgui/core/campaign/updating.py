"""Updating a campaign's character from the loadout file that their player sends back.

The file says who the character is and what they have. The campaign says what has happened to them,
and holds all that an export leaves out.
"""

from collections.abc import Sequence
from dataclasses import replace

from armorgui.core import edits, limits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.character import PUBLIC_FIELDS, Outfit, TailorWishes
from armorgui.core.campaign.exporting import for_export
from armorgui.core.campaign.joining import Keep, bring_gear
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.outfits import all_outfits, with_outfits, worn_position
from armorgui.core.errors import InputError
from armorgui.core.gear.outfit import Layer

PLAYERS_FIELDS = tuple(
    name for name in PUBLIC_FIELDS if name not in ("wounds", "bruises", "outfits", "worn_outfit")
)
"""The fields of `Character` that are taken from the file as they are."""


def namesake(campaign: Campaign, name: str) -> Member | None:
    """Return whom a loadout of this name would update: of the party if any, then by spelling."""
    named = (member for member in campaign.called(name) if member.name.strip())
    return min(named, key=lambda each: (each.side is Side.FOES, each.title != name), default=None)


def withheld_outfits(campaign: Campaign, member: Member) -> list[Outfit]:
    """Return the outfits that an export leaves out, so that no file can be expected to have."""
    exported = for_export(campaign, member).character.outfits
    return [outfit for outfit in member.character.outfits if outfit not in exported]


def update(
    campaign: Campaign,
    member: Member,
    home: Campaign,
    returned: Member,
    homebrew: Keep = Keep.OURS,
    house_rules: Keep = Keep.OURS,
) -> Campaign:
    """Give a member the stats, gear, outfits and look of `returned`, whose file is `home`."""
    withheld, had = withheld_outfits(campaign, member), campaign.custom.ids
    # Their tailor's settings stay behind, and so does homebrew that only those name.
    returned = replace(returned, character=returned.character.but(tailor=TailorWishes()))
    campaign, returned = bring_gear(campaign, home, returned, homebrew)
    if member.side is Side.FOES:
        campaign = campaign.with_marks(dict.fromkeys(campaign.custom.ids - had, True))
    if house_rules is Keep.THEIRS:
        campaign = replace(campaign, house_rules=home.house_rules)
    ours = _with_their_outfits(campaign.loadout(member), campaign.loadout(returned), withheld)
    taken = {name: getattr(returned.character, name) for name in PLAYERS_FIELDS}
    character = ours.character.but(**taken)
    return campaign.with_member(replace(member, character=character, layers=ours.layers))


def dry(layers: Sequence[Layer]) -> tuple[Layer, ...]:
    return tuple(layer.but(wet=False) if layer.wet else layer for layer in layers)


def _with_their_outfits(ours: Loadout, theirs: Loadout, withheld: Sequence[Outfit]) -> Loadout:
    """Return `ours` with their outfits, and with the withheld ones back in their places."""
    before, worn_before = all_outfits(ours), worn_position(ours)
    outfits, worn = _with_private_name(ours, theirs), worn_position(theirs)
    matches = _matches(before, outfits, worn_before, worn, withheld)
    for place, outfit in enumerate(outfits):
        if place in matches:
            outfit = before[matches[place]]
        else:
            outfit = outfit.but(layers=dry(outfit.layers))
        # The weather is the game master's. An outfit that stays as it is needs no new soaking.
        if place not in matches or (place == worn and matches[place] != worn_before):
            soaked = edits.still_wet(ours, replace(ours, layers=outfit.layers))
            outfit = outfit.but(layers=soaked.layers)
        outfits[place] = outfit
    for place, outfit in enumerate(before):
        if outfit in withheld and place != worn_before and place not in matches.values():
            outfits.insert(place, outfit)
            worn += place <= worn
    if len(outfits) > limits.OUTFITS + 1:
        raise InputError(
            f"With those that the player has not seen, {ours.title} would have {len(outfits)} "
            f"outfits. A character has at most {limits.OUTFITS + 1}, so remove some first."
        )
    return ours if (outfits, worn) == (before, worn_before) else with_outfits(ours, outfits, worn)


def _with_private_name(ours: Loadout, theirs: Loadout) -> list[Outfit]:
    """Return their outfits, with the name back on a private one that was worn out nameless."""
    outfits, private = all_outfits(theirs), ours.character.worn_outfit
    nameless = [place for place, outfit in enumerate(outfits) if not outfit.name]
    if private.private and nameless:
        place = max(
            nameless,
            key=lambda at: (
                dry(outfits[at].layers) == dry(ours.layers),
                at == worn_position(theirs),
            ),
        )
        outfits[place] = outfits[place].but(name=private.name, private=True)
    return outfits


def _matches(
    before: Sequence[Outfit],
    after: Sequence[Outfit],
    worn_before: int,
    worn_after: int,
    withheld: Sequence[Outfit],
) -> dict[int, int]:
    """Pair the outfits that have the same name and layers, as {place after: place before}."""
    # Of outfits that are alike, the worn ones pair first and the withheld ones last.
    free = sorted(range(len(before)), key=lambda at: (at != worn_before, before[at] in withheld))
    matches = {}
    for place in sorted(range(len(after)), key=lambda at: at != worn_after):
        wanted = after[place].name, dry(after[place].layers)
        for at in free:
            if (before[at].name, dry(before[at].layers)) == wanted:
                matches[place] = at
                free.remove(at)
                break
    return matches
