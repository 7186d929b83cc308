"""A whole rule system in one file: armor soaks up damage, point for point.

After `armorgui.rules.register(Soak())`, the window, the commands and the sheets all offer it.
"""

from typing import NamedTuple

from pydantic import Field

from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.campaign.stats import summed_stat
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import AtLeast, Plus, Total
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
  { id = "jerkin", name = "Jerkin", slot = "jacket", soak = 2, weight_lb = 5, cost_usd = 10 },
  { id = "pot", name = "Iron pot", slot = "helmet", covers = ["head"], soak = 3, cost_usd = 1 },
]
weapons = [
  { id = "club", name = "Club", damage = "1d6" },
  { id = "maul", name = "Maul", damage = "2d6", estimates = ["damage"] },
]
"""


class SoakPiece(Piece):
    soak: int = Field(title="Soak", ge=0, le=99)


class SoakWeapon(Weapon):
    damage: Dice = Field(title="Damage")


class SoakHouseRules(HouseRules):
    least: int = Field(
        default=0, title="Least damage", description="Every hit does this much.", ge=0, le=9
    )


class SoakDefense(NamedTuple):
    """The numbers that decide one hit. The odds, the grid and the tailor all come from it."""

    dice: Dice
    soak: int
    least: int

    @property
    def rolls(self):
        return (Roll("damage", self.dice),)

    def outcome(self, totals):
        damage = max(self.least, totals[0] - self.soak)
        return Outcome(Effect.WOUND, damage) if damage else STOPPED

    def formula(self):
        return AtLeast(Plus(Total(self.dice), -self.soak), self.least)


def soak_at(loadout, location, facing):
    return sum(piece.soak for piece, _ in loadout.outfit if piece.protects(location, facing))


class Soak(RuleSet[SoakPiece, SoakWeapon, SoakHouseRules]):
    id = "soak"
    name = "Soak"
    piece_model = SoakPiece
    weapon_model = SoakWeapon
    house_rules_model = SoakHouseRules
    default_weapon = "club"

    def catalog_text(self):
        return CATALOG

    def piece_summary(self, piece):
        return f"Soaks {self.catalog.mark(piece.soak, piece, 'soak')}"

    def own_stats(self, loadout):
        return (summed_stat(loadout, "Soak", "soak"),)

    def protection(self, loadout):
        rows = {"Any blow": lambda location, facing: str(soak_at(loadout, location, facing))}
        return ProtectionTable("Soak", *by_place(rows))

    def weapon_facts(self, weapon):
        return WeaponFacts("Weapons", self.catalog.mark(weapon.damage, weapon, "damage"))

    def defense(self, loadout, attack):
        soak = soak_at(loadout, attack.location, attack.facing)
        return SoakDefense(loadout.weapon(attack.weapon).damage, soak, loadout.house_rules.least)

    def steps(self, loadout, attack, totals, units):
        weapon, left = loadout.weapon(attack.weapon), totals["damage"]
        yield Step(weapon.name, f"rolled on {self.weapon_facts(weapon).summary}", "", left)
        for layer, (piece, _) in loadout.covering(attack):
            left = max(0, left - piece.soak)
            yield Step(piece.name, self.piece_summary(piece), signed(-piece.soak), left, layer)
        if left < (least := loadout.house_rules.least):
            yield Step("House rule", "every hit does some damage", f"={least}", least)

    def house_rule_example(self, name, house_rules, units):
        return f"A club does at least {house_rules.least} through any armor."
