"""Dexterity and Armor Class. Armor never raises either."""

from typing import NamedTuple

from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import signed, written
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.wearing import dexterity_penalties, keeps_defense_bonus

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
    penalties = dexterity_penalties(loadout.outfit, loadout.house_rules.dexterity_penalties)
    penalty = sum([each.points for each in penalties if each.counts])
    dexterity = max(0, character.dexterity - penalty)
    dodge = min(0, modifier(dexterity)) if flat_footed else modifier(dexterity)
    keeps = keeps_defense_bonus(loadout.outfit)
    bonus = character.defense_bonus if keeps else 0
    return Agility(
        penalty, dexterity, _BASE + dodge + character.defensive_adjustment + bonus, keeps
    )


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
    note = f"{signed(-penalty)} in armor" if penalty else "no penalty"
    return Stat("Dexterity", dexterity, str(dexterity), note, reasons, alarming=penalty > 0)


def armor_class_stat(loadout: VictorianLoadout) -> Stat:
    character = loadout.character
    _, dexterity, armor_class, keeps = agility(loadout)
    bonus = signed(character.defense_bonus)
    reasons = (
        f"{_BASE} to start with",
        f"{signed(modifier(dexterity))} for Dexterity {dexterity}",
        f"{signed(character.defensive_adjustment)} Defensive Adjustment (magic included)",
        f"{bonus} Defense Bonus"
        + ("" if keeps else " (not counted: it needs no armor, or one vest alone)"),
        f"Flat-footed: {written(agility(loadout, flat_footed=True).armor_class)}",
        "Armor never raises it, so it is the same against touch attacks.",
    )
    note = f"{bonus} bonus {'kept' if keeps else 'lost'}" if character.defense_bonus else "no bonus"
    lost = character.defense_bonus > 0 and not keeps
    return Stat("Armor Class", armor_class, written(armor_class), note, reasons, alarming=lost)
