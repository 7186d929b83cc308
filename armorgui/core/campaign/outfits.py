"""A character's named outfits as one list, with the worn one in its place, and edits to it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from armorgui.core import edits, limits
from armorgui.core.campaign.character import Outfit, WornOutfit
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.outfit import Layer


def worn_position(loadout: Loadout) -> int:
    character = loadout.character
    return min(character.worn_outfit.position, len(character.outfits))


def all_outfits(loadout: Loadout) -> list[Outfit]:
    worn, outfits = loadout.character.worn_outfit, list(loadout.character.outfits)
    outfits.insert(
        worn.position, Outfit(name=worn.name, layers=loadout.layers, private=worn.private)
    )
    return outfits


def titles(loadout: Loadout) -> list[str]:
    """Return each outfit's name. One that has none is called by its number."""
    numbered = enumerate(all_outfits(loadout), start=1)
    return [" ".join(outfit.name.split()) or f"Outfit {number}" for number, outfit in numbered]


def worn_title(loadout: Loadout) -> str:
    """Return the worn outfit's title, or "" if it is the only one and has no name."""
    character = loadout.character
    is_worth_saying = character.outfits or character.worn_outfit.name.strip()
    return titles(loadout)[worn_position(loadout)] if is_worth_saying else ""


def switch(loadout: Loadout, position: int) -> Loadout:
    """Change into another outfit. Whatever is wet stays wet."""
    if position == worn_position(loadout):
        return loadout
    return edits.still_wet(loadout, with_outfits(loadout, all_outfits(loadout), position))


def add(
    loadout: Loadout, layers: tuple[Layer, ...], name: str = "", *, private: bool = False
) -> Loadout:
    """Add an outfit after the others, without changing into it."""
    outfits = loadout.character.outfits
    if len(outfits) >= limits.OUTFITS:
        raise InputError(f"A character has at most {limits.OUTFITS + 1} outfits. Remove one first.")
    taken = titles(loadout)
    free = next(each for n in count(len(taken) + 1) if (each := f"Outfit {n}") not in taken)
    outfit = Outfit(name=edits.clean_name(name) or free, layers=layers, private=private)
    return with_outfits(loadout, [*all_outfits(loadout), outfit], worn_position(loadout))


def add_and_wear(loadout: Loadout, layers: tuple[Layer, ...]) -> Loadout:
    return switch(add(loadout, layers), len(loadout.character.outfits) + 1)


def rename(loadout: Loadout, position: int, name: str) -> Loadout:
    outfits = all_outfits(loadout)
    outfits[position] = outfits[position].but(name=edits.clean_name(name))
    return with_outfits(loadout, outfits, worn_position(loadout))


def remove(loadout: Loadout, position: int) -> Loadout:
    """Remove an outfit. Removing the worn one changes into its neighbor."""
    if not loadout.character.outfits:
        raise InputError("The last outfit cannot be removed.")
    if position == worn_position(loadout):
        loadout = switch(loadout, position - 1 if position else 1)
    outfits, worn = all_outfits(loadout), worn_position(loadout)
    del outfits[position]
    return with_outfits(loadout, outfits, worn - (position < worn))


def with_outfits(loadout: Loadout, outfits: Sequence[Outfit], position: int) -> Loadout:
    worn = outfits[position]
    loadout = edits.set_character(
        loadout,
        worn_outfit=WornOutfit(name=worn.name, position=position, private=worn.private),
        outfits=[*outfits[:position], *outfits[position + 1 :]],
    )
    return replace(loadout, layers=worn.layers)
