"""Dexterity and Armor Class. Armor never raises either."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.gear.outfit import Worn, positions
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.words import some_of
from armorgui.rules.victorian.descriptions import piece_in_brief
from armorgui.rules.victorian.house_rules import Penalties, VictorianLoadout
from armorgui.rules.victorian.wearing import dexterity_penalties, keeps_defense_bonus, stiffness

_BASE = 10


class Agility(NamedTuple):
    dexterity_penalty: int
    dexterity: int
    armor_class: int
    keeps_defense_bonus: bool


def modifier(score: int) -> int:
    return (score - 10) // 2


def agility(loadout: VictorianLoadout, flat_footed: bool = False) -> Agility:
    character = loadout.character
    penalty, keeps = _hindrance(loadout.outfit, loadout.house_rules.dexterity_penalties)
    dexterity = max(0, character.dexterity - penalty)
    dodge = min(0, modifier(dexterity)) if flat_footed else modifier(dexterity)
    bonus = character.defense_bonus if keeps else 0
    return Agility(
        penalty, dexterity, _BASE + dodge + character.defensive_adjustment + bonus, keeps
    )


@lru_cache(maxsize=1)  # Every attack on one outfit asks, one after another.
def _hindrance(outfit: tuple[Worn, ...], ruling: Penalties) -> tuple[int, bool]:
    """The Dexterity that is lost, and whether the Defense Bonus is kept."""
    points = sum([each.points for each in dexterity_penalties(outfit, ruling) if each.counts])
    return points, keeps_defense_bonus(outfit)


def dexterity_stat(loadout: VictorianLoadout) -> Stat:
    penalty, dexterity, _, _ = agility(loadout)
    penalties = dexterity_penalties(loadout.outfit, loadout.house_rules.dexterity_penalties)
    reasons = (
        f"{loadout.character.dexterity} before armor",
        *(
            f"{signed(-each.points)} for {each.cause}"
            + ("" if each.counts else " (not counted: only the worst is)")
            for each in penalties
        ),
        f"Modifier {signed(modifier(dexterity))}",
    )
    note = f"{signed(-penalty)} for stiff armor" if penalty else ""
    return Stat("Dexterity", dexterity, str(dexterity), note, reasons, penalty > 0, _stiff(loadout))


def armor_class_stat(loadout: VictorianLoadout) -> Stat:
    character = loadout.character
    _, dexterity, armor_class, keeps = agility(loadout)
    bonus, outfit = signed(character.defense_bonus), loadout.outfit
    culprits = () if keeps else _beyond_one_vest(outfit)
    names = some_of([outfit[index].piece.name for index in culprits])
    reasons = (
        f"{_BASE} to start with",
        f"{signed(modifier(dexterity))} for Dexterity {dexterity}",
        f"{signed(character.defensive_adjustment)} Defensive Adjustment (magic included)",
        f"{bonus} Defense Bonus"
        + ("" if keeps else f", lost to {names}: it allows one vest and no other armor"),
        f"Flat-footed: {written(agility(loadout, flat_footed=True).armor_class)}",
        "Armor never raises it, so it is the same against touch attacks.",
    )
    lost = agility(replace(loadout, layers=())).armor_class - armor_class
    if lost <= 0:
        return Stat("Armor Class", armor_class, written(armor_class), "", reasons)
    culprits = culprits if character.defense_bonus > 0 else ()
    cause = "armor"
    if len(culprits) == 1:
        piece, catalog = outfit[culprits[0]].piece, loadout.rules.catalog
        cause = "a second vest" if piece.slot is Slot.VEST else piece_in_brief(catalog, piece)
    if modifier(dexterity) < modifier(character.dexterity):
        cause = "armor" if culprits else "stiff armor"
        culprits = tuple(sorted({*culprits, *_stiff(loadout)}))
    note, brief = (f"{signed(-lost)} for {each}" for each in (cause, "armor"))
    text = written(armor_class)
    return Stat("Armor Class", armor_class, text, note, reasons, True, culprits, brief)


def _stiff(loadout: VictorianLoadout) -> tuple[int, ...]:
    found = stiffness(loadout.outfit, loadout.house_rules.dexterity_penalties)
    return tuple(index for each in found for index in each.layers)


def _beyond_one_vest(outfit: Sequence[Worn]) -> tuple[int, ...]:
    free = positions(outfit, Slot.VEST)[:1]
    return tuple(index for index in positions(outfit, *ARMOR) if index not in free)
