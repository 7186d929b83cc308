"""The classic fantasy rules, as the rest of the program sees them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from armorgui.core.attack import Attack
from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.campaign.stats import summed_stat
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.odds import odds
from armorgui.core.dice.outcome import Step
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.parts import WeaponFacts
from armorgui.core.ruleset.problem import Problem
from armorgui.core.ruleset.protection import ProtectionTable, by_place
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import average
from armorgui.core.values.units import DEFAULT_UNITS, Units, in_gold
from armorgui.rules import bulk
from armorgui.rules.classic_fantasy import damage
from armorgui.rules.classic_fantasy.gear import (
    RESISTANCES,
    FantasyHouseRules,
    FantasyLoadout,
    FantasyPiece,
    FantasyWeapon,
    Shape,
)
from armorgui.rules.classic_fantasy.table_hints import TABLE_HINTS

_SHORT = {Shape.PIERCING: "Pierce", Shape.CUTTING: "Cut", Shape.BLUDGEONING: "Blunt"}


class ClassicFantasy(RuleSet[FantasyPiece, FantasyWeapon, FantasyHouseRules]):
    id = "classic-fantasy"
    name = "Classic fantasy"
    piece_model = FantasyPiece
    weapon_model = FantasyWeapon
    house_rules_model = FantasyHouseRules
    default_weapon = "arming-sword"
    how_to_attack = (
        "There is no roll to hit. Add each of the weapon's levels, and any Strength, to the roll."
    )
    legend = "Armor resists piercing, cutting and blunt blows."
    protection_heading = "Resistance"
    ill_fitting = frozenset({bulk.CODE})
    extras = (TABLE_HINTS,)

    def units(self, preferred: Units = DEFAULT_UNITS) -> Units:
        return in_gold(preferred)

    def piece_summary(self, piece: FantasyPiece) -> str:
        figures = ", ".join(f"{_SHORT[each].lower()} {piece.resistance(each)}" for each in Shape)
        return self.catalog.mark(figures.capitalize(), piece, *RESISTANCES.values())

    def piece_details(self, piece: FantasyPiece) -> tuple[str, ...]:
        return tuple(
            f"{field.replace('_', ' ').capitalize()} "
            + self.catalog.mark(piece.resistance(shape), piece, field)
            for shape, field in RESISTANCES.items()
        )

    def problems(self, loadout: FantasyLoadout) -> Iterable[Problem]:
        return bulk.problems(loadout, loadout.house_rules.most_layers)

    def own_stats(self, loadout: FantasyLoadout) -> tuple[Stat, ...]:
        return tuple(summed_stat(loadout, _SHORT[s], field) for s, field in RESISTANCES.items())

    def protection(self, loadout: FantasyLoadout) -> ProtectionTable:
        def cell(shape: Shape, location: Location, facing: Facing) -> str:
            pieces = [w.piece for w in loadout.outfit if w.piece.protects(location, facing)]
            total = sum(piece.resistance(shape) for piece in pieces)
            source = self.catalog.source_of_sum(pieces, RESISTANCES[shape])
            return source.mark(str(total)) if total else "0"

        rows = {shape.capitalize(): partial(cell, shape) for shape in Shape}
        note = (
            "A piercing blow either gets through for its full damage, or does none. For other "
            "blows, subtract the resistance from the damage."
        )
        return ProtectionTable("Resistance", *by_place(rows), (note,))

    def weapon_facts(self, weapon: FantasyWeapon) -> WeaponFacts:
        levels = (
            f"{field.removesuffix('_level')} {self.catalog.mark(level, weapon, field)}"
            for field, level in weapon.levels.items()
        )
        return WeaponFacts(
            weapon.shape.capitalize(),
            ", ".join((weapon.shape, *levels)),
            protection_row=weapon.shape.capitalize(),
        )

    def attack_options(self, weapon: FantasyWeapon) -> frozenset[str]:
        return frozenset({"extra_damage", "strength"})

    def defense(self, loadout: FantasyLoadout, attack: Attack) -> Defense:
        return damage.defense(loadout, attack)

    def steps(
        self, loadout: FantasyLoadout, attack: Attack, totals: Mapping[str, int], units: Units
    ) -> Iterable[Step]:
        return damage.steps(loadout, attack, totals)

    def house_rule_example(self, name: str, house_rules: FantasyHouseRules, units: Units) -> str:
        if name == "most_layers":
            stack = "gambeson", "hauberk", "brigandine", "boiled-leather"
            pieces = [self.catalog.gear.pieces[id_] for id_ in stack]
            return bulk.example(pieces, house_rules.most_layers)
        mailed = replace(
            self.new_loadout(), house_rules=house_rules, layers=(Layer(item="hauberk"),)
        )
        mean = odds(self.defense(mailed, Attack(weapon=self.default_weapon))).mean_damage
        return f"An arming sword does {average(mean)} damage on average through a hauberk."
