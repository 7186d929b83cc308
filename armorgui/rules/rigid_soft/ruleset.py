"""The rigid-and-soft rules, as the rest of the program sees them."""

from collections.abc import Iterable, Mapping
from functools import partial

from armorgui.core.attack import Attack
from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.campaign.stats import summed_stat
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.outcome import Step
from armorgui.core.gear.body import CLOTHING, Facing, Location, Slot
from armorgui.core.ruleset.extras import HeavyAmmunition
from armorgui.core.ruleset.parts import WeaponFacts
from armorgui.core.ruleset.problem import Problem
from armorgui.core.ruleset.protection import ProtectionTable, Reduction, by_place
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.units import Units
from armorgui.rules import bulk
from armorgui.rules.rigid_soft import damage
from armorgui.rules.rigid_soft.gear import (
    Kind,
    Material,
    RigidSoftHouseRules,
    RigidSoftLoadout,
    RigidSoftPiece,
    RigidSoftWeapon,
)
from armorgui.rules.rigid_soft.table_hints import TABLE_HINTS

_GROUPS = {
    Kind.MELEE: "Hand weapons",
    Kind.THROWN: "Thrown weapons and bows",
    Kind.BOW: "Thrown weapons and bows",
    Kind.FIREARM: "Firearms",
}
_ROWS = {False: "Most weapons", True: "Points and arrows"}
"""The protection table's rows, by whether a weapon halves woven armor."""


class RigidSoft(RuleSet[RigidSoftPiece, RigidSoftWeapon, RigidSoftHouseRules]):
    id = "rigid-soft"
    name = "Rigid and soft"
    piece_model = RigidSoftPiece
    weapon_model = RigidSoftWeapon
    house_rules_model = RigidSoftHouseRules
    default_weapon = "38-special"
    how_to_attack = "There is no roll to hit. Roll the weapon's dice, and add any Strength."
    legend = "AV is the damage that a piece stops."
    protection_heading = "Damage stopped (AV)"
    ill_fitting = frozenset({bulk.CODE})
    extras = (HeavyAmmunition(), TABLE_HINTS)

    def piece_group(self, piece: RigidSoftPiece) -> str:
        if piece.slot in CLOTHING or piece.slot is Slot.HELMET:
            return super().piece_group(piece)
        return f"{piece.material.capitalize()} armor"

    def piece_summary(self, piece: RigidSoftPiece) -> str:
        return f"AV {self.catalog.mark(piece.armor_value, piece, 'armor_value')} {piece.material}"

    def problems(self, loadout: RigidSoftLoadout) -> Iterable[Problem]:
        return bulk.problems(loadout, loadout.house_rules.most_layers)

    def own_stats(self, loadout: RigidSoftLoadout) -> tuple[Stat, ...]:
        return (summed_stat(loadout, "Armor value", "armor_value"),)

    def protection(self, loadout: RigidSoftLoadout) -> ProtectionTable:
        def cell(halves: bool, location: Location, facing: Facing) -> Reduction:
            pieces = [w.piece for w in loadout.outfit if w.piece.protects(location, facing)]
            total = sum(damage.armor_value(piece, halves, loadout.house_rules) for piece in pieces)
            rigid = any(piece.material is Material.RIGID for piece in pieces)
            value = self.catalog.source_of_sum(pieces, "armor_value").mark(str(total))
            return Reduction(value, "rigid" if rigid else "soft") if total else Reduction("0")

        rows = {title: partial(cell, halves) for halves, title in _ROWS.items()}
        note = (
            "An attack is stopped if it does no more than the armor value, or if that is above "
            "its maximum penetration. Soft armor still lets 1 point of buffeting through when the "
            "damage is at least half of the armor value."
        )
        return ProtectionTable("Armor value", *by_place(rows), (note,))

    def weapon_facts(self, weapon: RigidSoftWeapon) -> WeaponFacts:
        parts = [self.catalog.mark(weapon.damage, weapon, "damage")]
        if weapon.penetration is not None:
            limit = self.catalog.mark(weapon.penetration, weapon, weapon.penetration_field)
            parts.append(f"pierces AV {limit}")
        if weapon.halves_woven:
            parts.append("halves woven")
        return WeaponFacts(
            _GROUPS[weapon.kind],
            ", ".join(parts),
            shot=not weapon.uses_strength,
            protection_row=_ROWS[weapon.halves_woven],
        )

    def attack_options(self, weapon: RigidSoftWeapon) -> frozenset[str]:
        return frozenset({"extra_damage", "strength"} if weapon.uses_strength else {"extra_damage"})

    def defense(self, loadout: RigidSoftLoadout, attack: Attack) -> Defense:
        return damage.defense(loadout, attack)

    def steps(
        self, loadout: RigidSoftLoadout, attack: Attack, totals: Mapping[str, int], units: Units
    ) -> Iterable[Step]:
        return damage.steps(loadout, attack, totals)

    def house_rule_example(self, name: str, house_rules: RigidSoftHouseRules, units: Units) -> str:
        if name == "most_layers":
            stack = "kevlar-vest", "ceramic-plates", "resistweave"
            pieces = [self.catalog.gear.pieces[id_] for id_ in stack]
            return bulk.example(pieces, house_rules.most_layers)
        piece = self.catalog.gear.pieces["resistweave"]
        halved = damage.armor_value(piece, True, house_rules)
        return f"Resistweave, AV {piece.armor_value}, counts as {halved} against a dagger."
