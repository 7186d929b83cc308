"""A whole rule system in one file: each piece of armor soaks up a roll of its dice.

After `armorgui.rules.register(Soak())`, the window, the commands and the sheets all offer it.
"""

from typing import NamedTuple

from pydantic import Field

from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import AtLeast, Minus, Total
from armorgui.core.dice.outcome import STOPPED, Effect, Outcome, Step
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import WeaponFacts
from armorgui.core.ruleset.protection import ProtectionTable, by_place
from armorgui.core.values.numbers import signed

# A system that ships keeps this in resources/catalogs/<id>.toml.
CATALOG = """
pieces = [
  { id = "shirt", name = "Shirt", slot = "shirt", soak = 0 },
  { id = "jerkin", name = "Jerkin", slot = "jacket", soak = 1, weight_lb = 5, cost_usd = 10 },
  { id = "pot", name = "Iron pot", slot = "helmet", covers = ["head"], soak = 2, cost_usd = 1 },
]
weapons = [
  { id = "club", name = "Club", damage = "1d6" },
  { id = "maul", name = "Maul", damage = "2d6", estimates = ["damage"] },
]
"""


class SoakPiece(Piece):
    soak: int = Field(title="Soak", description="How many d4 it rolls.", ge=0, le=9)


class SoakWeapon(Weapon):
    damage: Dice = Field(title="Damage")


class SoakHouseRules(HouseRules):
    least: int = Field(
        default=0, title="Least damage", description="Every hit does this much.", ge=0, le=9
    )


class SoakDefense(NamedTuple):
    """The numbers that decide one hit. The odds, the grid and the tailor all come from it."""

    damage: Dice
    soak: Dice
    least: int

    @property
    def rolls(self):
        return Roll("damage", self.damage), Roll("soak", self.soak)

    def outcome(self, totals):
        damage = max(self.least, totals[0] - totals[1])
        return Outcome(Effect.WOUND, damage) if damage else STOPPED

    def formula(self):
        return AtLeast(Minus(Total(self.damage), Total(self.soak)), self.least)


def soak_dice(count):
    return Dice.parse(f"{count}d4" if count else "0")


def soak_at(loadout, location, facing):
    return soak_dice(sum(p.soak for p, _ in loadout.outfit if p.protects(location, facing)))


class Soak(RuleSet[SoakPiece, SoakWeapon, SoakHouseRules]):
    id = "soak"
    name = "Soak"
    piece_model = SoakPiece
    weapon_model = SoakWeapon
    house_rules_model = SoakHouseRules
    default_weapon = "club"
    character_fields = ("hit_points", "level", "wounds")

    def catalog_text(self):
        return CATALOG

    def piece_summary(self, piece):
        return f"Soaks {self.catalog.mark(soak_dice(piece.soak), piece, 'soak')}"

    def protection(self, loadout):
        rows = {"Any blow": lambda location, facing: str(soak_at(loadout, location, facing))}
        return ProtectionTable("Soak", *by_place(rows))

    def weapon_facts(self, weapon):
        summary = self.catalog.mark(weapon.damage, weapon, "damage")
        return WeaponFacts("Weapons", summary, protection_row="Any blow")

    def defense(self, loadout, attack):
        soak = soak_at(loadout, attack.location, attack.facing)
        return SoakDefense(loadout.weapon(attack.weapon).damage, soak, loadout.house_rules.least)

    def steps(self, loadout, attack, totals, units):
        weapon, soak = loadout.weapon(attack.weapon), loadout.defense(attack).soak
        yield Step(weapon.name, f"rolled on {weapon.damage}", "", totals["damage"])
        left = max(0, totals["damage"] - totals["soak"])
        yield Step("Armor", f"rolled on {soak}", signed(-totals["soak"]), left)
        if left < (least := loadout.house_rules.least):
            yield Step("House rule", "every hit does some damage", f"={least}", least)

    def house_rule_example(self, name, house_rules, units):
        return f"A club does at least {house_rules.least} through any armor."
