"""Edits: each is a function from loadout to loadout, so a preview is the edit, not yet kept."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from armorgui.core import limits
from armorgui.core.campaign.character import TailorWishes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Entry, Gear, Piece, Weapon
from armorgui.core.gear.outfit import Layer, positions
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.checking import checked


def carry(loadout: Loadout, entries: Iterable[Entry]) -> Loadout:
    """Store these entries as the loadout's homebrew. One equal to the catalog's needs no copy."""
    built_in = loadout.rules.catalog.gear
    saved = (entry.as_saved for entry in entries)
    changed = [entry for entry in saved if loadout.gear.version_of(entry) != entry]
    if not changed:
        return loadout
    plain = [entry.id for entry in changed if built_in.version_of(entry) == entry]
    custom = (loadout.custom | Gear.of(changed)).without(plain)
    custom.check_limits(built_in)
    return replace(loadout, custom=custom)


def place_for(loadout: Loadout, piece: Piece) -> int:
    """Return a piece's position by its slot: just outside the last layer that belongs under it."""
    under = (
        i for i, worn in enumerate(loadout.outfit) if worn.piece.slot.order <= piece.slot.order
    )
    return max(under, default=-1) + 1


def wear(loadout: Loadout, other: Loadout) -> Loadout:
    """Change into another loadout's outfit. A piece that stays on keeps its color and style."""
    was = {layer.item: layer for layer in loadout.layers}
    layers = tuple(
        was[each.item].but(wet=each.wet)
        if each.item in was and each not in loadout.layers
        else each
        for each in other.layers
    )
    return replace(carry(loadout, [worn.piece for worn in other.outfit]), layers=layers)


def still_wet(loadout: Loadout, other: Loadout) -> Loadout:
    """Return `other` with the pieces that are wet in any of `loadout`'s outfits still wet."""
    wet = Counter[str]()
    for worn in (loadout.layers, *(outfit.layers for outfit in loadout.character.outfits)):
        wet |= Counter(layer.item for layer in worn if layer.wet)
    wet -= Counter(layer.item for layer in other.layers if layer.wet)
    layers = list(other.layers)
    for place, layer in enumerate(layers):
        if wet[layer.item] and not layer.wet:
            wet[layer.item] -= 1
            layers[place] = layer.but(wet=True)
    return replace(other, layers=tuple(layers))


def put_on(loadout: Loadout, piece: Piece, position: int | None = None) -> Loadout:
    """Put a piece on, even one that clashes. With no position it goes where its slot belongs."""
    if len(loadout.layers) >= limits.LAYERS:
        raise InputError(f"An outfit holds at most {limits.LAYERS} layers.")
    if position is None:
        position = place_for(loadout, piece)
    layers = (*loadout.layers[:position], Layer(item=piece.id), *loadout.layers[position:])
    return replace(carry(loadout, [piece]), layers=layers)


def swap(loadout: Loadout, position: int, piece: Piece) -> Loadout:
    """Put a piece on in place of a worn one."""
    return put_on(take_off(loadout, [position]), piece, position)


def has_room(loadout: Loadout, piece: Piece) -> bool:
    return len(positions(loadout.outfit, piece.slot)) < piece.slot.capacity


def replaceable(loadout: Loadout, piece: Piece) -> list[int]:
    """Return the positions of the other pieces that are worn in a piece's slot, outermost first."""
    taken = reversed(positions(loadout.outfit, piece.slot))
    return [position for position in taken if loadout.layers[position].item != piece.id]


def take_off(loadout: Loadout, which: Collection[int]) -> Loadout:
    kept = (layer for index, layer in enumerate(loadout.layers) if index not in which)
    return replace(loadout, layers=tuple(kept))


def move(loadout: Loadout, position: int, to: int) -> Loadout:
    """Move one layer so that it ends up at `to`."""
    layers = list(loadout.layers)
    layers.insert(to, layers.pop(position))
    return replace(loadout, layers=tuple(layers))


def in_wearing_order(loadout: Loadout) -> Loadout:
    layers = sorted(loadout.layers, key=lambda layer: loadout.piece(layer.item).slot.order)
    return replace(loadout, layers=tuple(layers))


def set_wet(loadout: Loadout, which: Collection[int], wet: bool) -> Loadout:
    """Soak or dry worn layers. A piece that is dried is dry in the other outfits too."""
    layers = tuple(
        layer.but(wet=wet) if index in which else layer
        for index, layer in enumerate(loadout.layers)
    )
    dried = {layers[index].item for index in which if not wet}
    outfits = [
        outfit.but(layers=[e.but(wet=False) if e.item in dried else e for e in outfit.layers])
        for outfit in loadout.character.outfits
    ]
    return replace(set_character(loadout, outfits=outfits), layers=layers)


def restyle(loadout: Loadout, position: int, /, **color_or_style: str | None) -> Loadout:
    layers = list(loadout.layers)
    layers[position] = layers[position].but(**color_or_style)
    return replace(loadout, layers=tuple(layers))


def soakable(loadout: Loadout) -> list[int]:
    """Return the positions of the layers that water makes a difference to."""
    return [i for i, worn in enumerate(loadout.outfit) if loadout.rules.can_be_wet(worn.piece)]


def clean_name(name: str) -> str:
    # Half of an emoji, which a text box can leave behind, could not be saved.
    return name.encode(errors="replace").decode().strip()[: limits.NAME_LENGTH].strip()


def rename(loadout: Loadout, name: str) -> Loadout:
    return replace(loadout, name=clean_name(name))


def set_character(loadout: Loadout, /, **figures: object) -> Loadout:
    return replace(loadout, character=loadout.character.but(**figures))


def set_appearance(loadout: Loadout, /, **features: str) -> Loadout:
    return set_character(loadout, appearance=loadout.character.appearance.but(**features))


def suggested_bonus(loadout: Loadout) -> int | None:
    """The Defense Bonus for the character's class and level, if they have a class."""
    table, character = loadout.rules.extra(ClassTable), loadout.character
    if table is None or (class_id := character.character_class) not in table.classes:
        return None
    return table.suggest(str(class_id), character.level or 1)


def set_class(loadout: Loadout, /, **class_or_level: object) -> Loadout:
    """Set the class or level. The Defense Bonus follows, unless the player typed their own."""
    follows = loadout.character.defense_bonus == (suggested_bonus(loadout) or 0)
    loadout = set_character(loadout, **class_or_level)
    bonus = suggested_bonus(loadout)
    return set_character(loadout, defense_bonus=bonus) if follows and bonus is not None else loadout


def set_carried(loadout: Loadout, weapon: Weapon, carried: bool) -> Loadout:
    weapons = loadout.character.weapons
    if not carried:
        return set_character(loadout, weapons=[id_ for id_ in weapons if id_ != weapon.id])
    if weapon.id in weapons:
        return carry(loadout, [weapon])
    if len(weapons) >= limits.CARRIED_WEAPONS:
        raise InputError(f"A character carries at most {limits.CARRIED_WEAPONS} weapons.")
    return set_character(carry(loadout, [weapon]), weapons=(*weapons, weapon.id))


def set_tailor(loadout: Loadout, /, **wishes: object) -> Loadout:
    tailor = checked(TailorWishes, dict(loadout.character.tailor) | wishes, "The tailor's ")
    return set_character(loadout, tailor=tailor)


def set_threat_range(loadout: Loadout, weapon: str, range_ft: float | None) -> Loadout:
    """Set a threat's range. None goes back to half up close and half at one range increment."""
    others = [each for each in loadout.character.tailor.ranges if each.weapon != weapon]
    given = [] if range_ft is None else [{"weapon": weapon, "range_ft": range_ft}]
    return set_tailor(loadout, ranges=[*others, *given])


def set_owned(loadout: Loadout, piece: Piece, count: int) -> Loadout:
    """Say how many of a piece the character owns."""
    owns = loadout.character.owns
    if count == owns.count(piece.id):
        return loadout
    owns = (*(id_ for id_ in owns if id_ != piece.id), *[piece.id] * count)
    if len(owns) > limits.OWNED_PIECES:
        raise InputError(f"A character owns at most {limits.OWNED_PIECES} pieces.")
    return set_character(carry(loadout, [piece] if count else []), owns=owns)


def own_what_is_worn(loadout: Loadout) -> Loadout:
    """Add the worn armor to what the character owns. Clothes cost the tailor nothing."""
    worn = Counter(piece.as_saved for piece, _ in loadout.outfit if piece.slot in ARMOR)
    for piece, count in worn.items():
        loadout = set_owned(loadout, piece, max(count, loadout.character.owns.count(piece.id)))
    return loadout


def set_house_rules(loadout: Loadout, /, **rules: object) -> Loadout:
    return replace(loadout, house_rules=loadout.house_rules.but(**rules))


def set_threat(loadout: Loadout, weapon: Weapon, ticked: bool) -> Loadout:
    if ticked == (weapon.id in loadout.threats):
        return loadout
    if ticked:
        return replace(carry(loadout, [weapon]), threats=(*loadout.threats, weapon.id))
    return replace(loadout, threats=tuple(id_ for id_ in loadout.threats if id_ != weapon.id))
