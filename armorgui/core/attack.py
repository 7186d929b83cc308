"""An attack to ask about (weapon, range, place and bonuses), and its roll to hit."""

from fractions import Fraction
from typing import Annotated, NamedTuple, Self, TypedDict, Unpack

from pydantic import Field, field_validator

from armorgui.core import limits
from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.body import Facing, Location, Place
from armorgui.core.values.fields import Signed
from armorgui.core.values.model import Amount, Choice, Frozen, Id
from armorgui.core.values.units import Measure

BONUSES = "attack_bonus", "strength"
"""The fields of `Attack` that come from the attacker."""


class Powder(Choice):
    BLACK = "black"
    SMOKELESS = "smokeless"


class Attack(Frozen):
    """A rule system reads the fields that it uses (`HitRules.attack_options`) and no others."""

    weapon: Id
    range_ft: Annotated[Amount | None, Measure.DISTANCE] = Field(
        default=None, title="Range", ge=0, le=limits.NUMBER
    )
    """None for one range increment."""
    location: Location = Field(default=Location.TORSO, title="Hit location")
    facing: Facing = Field(default=Facing.FRONT, title="Facing")
    powder: Powder | None = Field(default=None, title="Smokeless")
    """None for the weapon's own."""
    critical: bool = Field(default=False, title="Critical")
    flat_footed: bool = Field(default=False, title="Flat-footed")
    attack_bonus: Annotated[int, Signed] = Field(default=0, title="Attack bonus", ge=-999, le=999)
    strength: Annotated[int, Signed] = Field(default=0, title="Their Strength", ge=-999, le=999)
    to_hit: Annotated[int, Signed] = Field(default=0, title="To hit", ge=-999, le=999)
    """A modifier, as for cover. `Loadout.attack_roll` adds it to the attack bonus."""
    extra_damage: Dice | None = Field(default=None, title="Extra damage")
    anywhere: bool = Field(default=False, title="Anywhere")
    """The place is rolled, so the odds mix the places. One hit is still at the place given."""

    @field_validator("extra_damage")
    @classmethod
    def _check_extra_damage(cls, dice: Dice | None) -> Dice | None:
        return dice if dice and check_extra_damage(dice).highest else None

    def changed(self, **changes: Unpack["AttackChanges"]) -> Self:
        """Return a checked copy. A new weapon starts with its own powder, unless one is given."""
        if changes.get("weapon", self.weapon) != self.weapon:
            changes.setdefault("powder", None)
        return self.but(**changes)

    @property
    def place(self) -> Place:
        return self.location, self.facing

    def at(self, place: Place) -> Self:
        """Return a copy that lands on this place."""
        return self.model_copy(update={"location": place[0], "facing": place[1]})

    def distance(self, increment_ft: float) -> float:
        """The range in feet, for a weapon with this range increment."""
        return increment_ft if self.range_ft is None else self.range_ft


def check_extra_damage(dice: Dice) -> Dice:
    if dice.lowest < 0:
        raise InputError(f"{quote(str(dice))} can take damage away; give one such as 3 or 2d6")
    return dice


class AttackChanges(TypedDict, total=False):
    """Some of an `Attack`'s fields, so that a mistyped one is a type error."""

    weapon: str
    range_ft: float | None
    location: Location
    facing: Facing
    powder: Powder | None
    critical: bool
    flat_footed: bool
    attack_bonus: int
    strength: int
    to_hit: int
    extra_damage: Dice | None
    anywhere: bool


class HitDie(NamedTuple):
    """The roll to hit, for settling one attack at the table."""

    dice: Dice
    needs: int
    """The lowest total that hits."""
    critical_from: int
    """From this total on, the hit is critical if a second roll hits too."""
    modifier: int
    against: str
    """What the roll is made against, such as "AC 11"."""
    naturals: str = ""
    """What its lowest and highest faces do, in sentences for the look-up card."""

    def hits(self, total: int) -> bool:
        return total >= self.needs

    def threatens(self, total: int) -> bool:
        return total >= self.critical_from


class AttackRoll(NamedTuple):
    """The chance that an attack lands, and the roll for it. Hits include critical hits."""

    hit_chance: Fraction = Fraction(1)
    critical_chance: Fraction = Fraction(0)
    target: int | None = None
    """What the die must reach, even past its highest face. None where no roll is made."""
    summary: str = ""
    """The roll in words, such as "hits on 14 or more"; empty where there is no roll to hit."""
    reason: str = ""
    die: HitDie | None = None
    needs: str = ""
    """What hits and why, such as "11 or more on a d20, counting −2 for the range"."""

    @property
    def chances(self) -> tuple[float, float]:
        """The chance of an ordinary hit, and the chance of a critical one."""
        critical = float(self.critical_chance)
        return float(self.hit_chance) - critical, critical


class RangeBreak(NamedTuple):
    """A range at which the outfit's defense against a weapon changes."""

    feet: float
    what: str
    """Completes "… from 20 ft", as in "vest works"."""
    nearer: str
    """Completes "Up close, …", as in "the vest does nothing"."""
    distance: str
    """The range as it is shown, with its unit and its mark."""
