"""Taking a campaign from one rule system to another, and back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.edits import keep_the_known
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


def switch_back(campaign: Campaign, earlier: Campaign) -> Campaign:
    """Return to the rules of `earlier`, with all that had to stay behind on leaving them."""
    now, away = switch_rules(campaign, earlier.rules), campaign.rules.catalog.gear

    def restored(member: Member) -> Member:
        if (was := earlier.member(member.key)) is None:
            return member
        has, had = member.character, was.character
        as_left = (
            switch_rules(replace(earlier, members=(was,)), campaign.rules).members[0].character
        )
        pins = dict(zip(as_left.pins, had.pins, strict=True))
        weapons = _with_lost(has.weapons, had.weapons, away.weapons.__contains__)
        keep = _with_lost(has.tailor.keep, had.tailor.keep, away.pieces.__contains__)
        layers = _with_lost(member.layers, was.layers, lambda layer: layer.item in away.pieces)
        character = has.but(
            weapons=weapons[: limits.CARRIED_WEAPONS],
            tailor=has.tailor.but(keep=keep[: limits.LAYERS]),
            pins=[pins.get(pin, pin) for pin in has.pins],
        )
        return replace(member, character=character, layers=layers[: limits.LAYERS])

    return replace(
        now,
        members=tuple(map(restored, now.members)),
        house_rules=earlier.house_rules,
        custom=earlier.custom,
        threats=_with_lost(now.threats, earlier.threats, away.weapons.__contains__),
        left_out=now.left_out | {id_ for id_ in earlier.left_out if not away.find(id_)},
    )


def _with_lost(now: Sequence[T], earlier: Sequence[T], went: Callable[[T], bool]) -> tuple[T, ...]:
    """Put back in their old places those that could not go along."""
    together = list(now)
    for place, each in enumerate(earlier):
        if not went(each):
            together.insert(place, each)
    return tuple(together)
