"""Taking a campaign from one rule system to another, and back."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Pin
from armorgui.core.campaign.edits import allows_class, keep_the_known
from armorgui.core.gear.entries import Gear
from armorgui.core.ruleset.parts import Rules

T = TypeVar("T")


def switch_rules(campaign: Campaign, rules: Rules) -> Campaign:
    """The same characters, with the pieces, weapons and threats that exist under other rules."""
    if rules is campaign.rules:
        return campaign
    return keep_the_known(
        replace(campaign, rules=rules, house_rules=rules.house_rules_model(), custom=Gear())
    )


def switch_back(campaign: Campaign, earlier: Campaign, via: Iterable[Rules] = ()) -> Campaign:
    """Return to the rules of `earlier`, with all that had to stay behind on leaving them.

    `via` has any other rules that it has been under since, which may have dropped more.
    """
    now = keep_the_known(
        replace(
            campaign, rules=earlier.rules, house_rules=earlier.house_rules, custom=earlier.custom
        )
    )
    route = [campaign.rules, *via]
    # Only these could make the whole trip, so only their absence is the user's own doing.
    went = set.intersection(*({e.id for e in rules.catalog.gear.entries} for rules in route))
    # Nothing is let in under rules whose own setting has it.
    stayed_let_in = frozenset.intersection(*(rules.catalog.other_setting for rules in route))

    def restored(member: Member) -> Member:
        if (was := earlier.member(member.key)) is None:
            return member
        has, had = member.character, was.character
        weapons = _with_lost(has.weapons, had.weapons, went)
        keep = _with_lost(has.tailor.keep, had.tailor.keep, went)
        layers = _with_lost(member.layers, was.layers, went, lambda layer: layer.item)
        character = has.but(
            weapons=weapons[: limits.CARRIED_WEAPONS],
            tailor=has.tailor.but(keep=keep[: limits.LAYERS]),
            pins=list(_whole_pins(has.pins, had.pins, went)),
        )
        if not has.character_class and not all(allows_class(each, had) for each in route):
            character = character.but(character_class=had.character_class)
        return replace(member, character=character, layers=layers[: limits.LAYERS])

    return replace(
        now,
        members=tuple(map(restored, now.members)),
        threats=_with_lost(now.threats, earlier.threats, went),
        left_out=now.left_out | (earlier.left_out - went),
        let_in=now.let_in | (earlier.let_in - stayed_let_in - now.left_out),
    )


def _with_lost(
    now: Sequence[T], earlier: Sequence[T], went: set[str], id_of: Callable[[T], str] = str
) -> tuple[T, ...]:
    """Put back in their old places those that could not go along."""
    together, not_lost = list(now), went.union(map(id_of, now))
    for place, each in enumerate(earlier):
        if id_of(each) not in not_lost:
            together.insert(place, each)
    return tuple(together)


def _whole_pins(now: Sequence[Pin], earlier: Sequence[Pin], went: set[str]) -> Iterator[Pin]:
    """Each pin as it was before it lost any pieces. Two pins may have one name."""

    def trimmed(pin: Pin) -> Pin:
        return pin.but(layers=[layer for layer in pin.layers if layer.item in went])

    originals = defaultdict(list)
    for pin in earlier:
        originals[trimmed(pin)].append(pin)
    for pin in now:
        alike = originals[trimmed(pin)]
        yield alike.pop(0) if alike else pin
