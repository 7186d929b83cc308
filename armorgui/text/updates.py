"""What updating a character from their player's file would change, and what it keeps."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.outfits import all_outfits, titles, worn_position
from armorgui.core.campaign.updating import PLAYERS_FIELDS, dry, withheld_outfits
from armorgui.core.gear.outfit import Layer
from armorgui.core.gear.palettes import Palette
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.fields import FieldSpec, field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized, counted, listed, some_of
from armorgui.text.gear import entry_line

T = TypeVar("T", bound=Hashable)
_MOST_NAMES = 12


class Change(NamedTuple):
    topic: str
    words: str


def changes(before: Campaign, after: Campaign, member: Member, units: Units) -> list[Change]:
    """List what differs for a member between two campaigns, a line to a topic."""
    old, new = (each.loadout(each.members[each.place_of(member)]) for each in (before, after))
    was, now = old.character, new.character
    pairs = _paired_outfits(old, new)

    def name(loadout: Loadout, id_: str) -> str:
        return (loadout.weapon(id_) if id_ in loadout.gear.weapons else loadout.piece(id_)).name

    carried = _gained_and_lost(old, new, was.weapons, now.weapons, name, "carries")
    owned = _gained_and_lost(old, new, was.owns, now.owns, name, "owns")
    homebrew = (
        f"Adds {entry.name} ({entry_line(new.rules, entry, units)})."
        for entry in after.custom.entries
        if not before.custom.find(entry.id)
    )
    found = [
        *_stats(old, new),
        Change("Weapons", carried),
        Change("Worn", "\n".join(filter(None, _worn(old, new, pairs)))),
        Change("Outfits", "\n".join(_outfits(old, new, pairs))),
        Change("Owned", owned),
        Change("Look", _look(was, now)),
        Change("Homebrew", "\n".join(homebrew)),
    ]
    return [change for change in found if change.words]


def kept(campaign: Campaign, member: Member) -> str:
    """Say what an update leaves alone, naming only what this member and campaign have."""
    character, outfits = member.character, withheld_outfits(campaign, member)
    unseen = some_of([f"“{outfit.name}”" for outfit in outfits], _MOST_NAMES)
    parts = {
        counted(character.wounds, "wound"): character.wounds,
        counted(character.bruises, "bruise"): character.bruises,
        "what is wet": any(layer.wet for layer in member.layers),
        "the side and the place in the roster": True,
        "the log": bool(campaign.log.lines),
        "your note": character.note,
        "your secrets": campaign.secrets or campaign.private_notes,
        f"the unseen outfit{'s' if outfits[1:] else ''} {unseen}": outfits,
    }
    return f"An update keeps {listed(words for words, has in parts.items() if has)}."


def _stats(old: Loadout, new: Loadout) -> Iterator[Change]:
    for name, spec in field_specs(Character).items():
        is_stat = name in PLAYERS_FIELDS and not spec.many and name != "appearance"
        if is_stat and getattr(old.character, name) != getattr(new.character, name):
            yield Change(spec.title, f"{_stat(old, spec)} → {_stat(new, spec)}")
    was, now = (each.rules.armor_class(each) for each in (old, new))
    if was is not None and now is not None and was != now:
        yield Change("Armor Class", f"{written(was)} → {written(now)}")


def _stat(loadout: Loadout, spec: FieldSpec) -> str:
    value, table = getattr(loadout.character, spec.name), loadout.rules.extra(ClassTable)
    if value in (None, ""):
        return "not set"
    if isinstance(value, int):
        return signed(value) if spec.signed else written(value)
    if table and spec.name == "character_class":
        return table.classes[value].name
    return spec.label(value) if isinstance(value, Choice) else str(value)


def _look(was: Character, now: Character) -> str:
    specs = field_specs(type(was.appearance))
    parts = [
        specs[n].title.lower() for n, old in was.appearance if getattr(now.appearance, n) != old
    ]
    return f"Changes the {listed(parts)}." if parts else ""


def _worn(old: Loadout, new: Loadout, pairs: dict[int, int]) -> Iterator[str]:
    if pairs.get(worn_position(new)) != worn_position(old):
        yield f"Changes into “{titles(new)[worn_position(new)]}”."
    yield _gained_and_lost(old, new, dry(old.layers), dry(new.layers), _layer_name, "wears")
    if not new.legal and dry(old.layers) != dry(new.layers):
        yield f"This outfit cannot be worn. {new.problems[0].message}"


def _outfits(old: Loadout, new: Loadout, pairs: dict[int, int]) -> Iterator[str]:
    before, after, old_titles = all_outfits(old), all_outfits(new), titles(old)
    for place, (outfit, title) in enumerate(zip(after, titles(new), strict=True)):
        if place not in pairs:
            names = [_layer_name(new, layer) for layer in outfit.layers]
            yield f"Adds “{title}”: {_some(names) or 'nothing'}."
            continue
        at = pairs[place]
        if before[at].name != outfit.name:
            yield f"Renames “{old_titles[at]}” to “{title}”."
        layers = dry(before[at].layers), dry(outfit.layers)
        is_under_worn = (at, place) == (worn_position(old), worn_position(new))
        if not is_under_worn and (edit := _gained_and_lost(old, new, *layers, _layer_name, "has")):
            yield f"“{title}”: {edit}"
    for at, title in enumerate(old_titles):
        if at not in pairs.values():
            yield f"Removes “{title}”."
    if (order := [pairs[place] for place in sorted(pairs)]) != sorted(order):
        yield "They are in another order."


def _paired_outfits(old: Loadout, new: Loadout) -> dict[int, int]:
    """Tell which outfit became which, as {new place: old place}, from the surest sign down."""
    before, after = all_outfits(old), all_outfits(new)
    worn = worn_position(new), worn_position(old)

    def likeness(pair: tuple[int, int]) -> tuple[bool, ...]:
        now, was = after[pair[0]], before[pair[1]]
        return now.name == was.name, dry(now.layers) == dry(was.layers), pair == worn

    pairs: dict[int, int] = {}
    every = {(n, o): likeness((n, o)) for n in range(len(after)) for o in range(len(before))}
    for place, at in sorted(every, key=every.__getitem__, reverse=True):
        if any(every[place, at]) and place not in pairs and at not in pairs.values():
            pairs[place] = at
    return pairs


def _layer_name(loadout: Loadout, layer: Layer) -> str:
    name = loadout.as_worn(layer).name
    return f"{name} ({Palette.CLOTH.swatches[layer.color].name.lower()})" if layer.color else name


def _gained_and_lost(
    old: Loadout,
    new: Loadout,
    was: Sequence[T],
    now: Sequence[T],
    name: Callable[[Loadout, T], str],
    verb: str,
) -> str:
    """Say how a list changed, such as "Now carries Saber. No longer carries Knife."."""
    gained = [name(new, each) for each in (Counter(now) - Counter(was)).elements()]
    lost = [name(old, each) for each in (Counter(was) - Counter(now)).elements()]
    if was != now and not (gained or lost):
        names = _some([name(new, each) for each in now])
        return f"{capitalized(verb)} the same in another order: {names}."
    return " ".join(
        f"{when} {verb} {_some(names)}."
        for when, names in (("Now", gained), ("No longer", lost))
        if names
    )


def _some(names: Sequence[str]) -> str:
    """Join names, with semicolons if one has a comma, as "Silk vest, 10 layers" has."""
    if len(names) <= _MOST_NAMES and any("," in name for name in names):
        return "; ".join(names)
    return some_of(names, _MOST_NAMES)
