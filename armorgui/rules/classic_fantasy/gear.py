"""The pieces, weapons and house rules of the classic fantasy system."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from pydantic import Field

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import FieldGroup, Piece, Weapon
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.model import Choice
from armorgui.rules.bulk import MostLayers, slot_captions

Level = Annotated[int, Field(ge=0, le=limits.NUMBER)]
MaybeLevel = Annotated[int | None, Field(ge=0, le=limits.NUMBER)]


class Shape(Choice):
    PIERCING = "piercing"
    CUTTING = "cutting"
    BLUDGEONING = "bludgeoning"


RESISTANCES = {
    Shape.PIERCING: "penetration_resistance",
    Shape.CUTTING: "cutting_resistance",
    Shape.BLUDGEONING: "bludgeoning_resistance",
}
LEVELS: dict[object, tuple[str, ...]] = {
    Shape.PIERCING: ("damage_level", "penetration_level"),
    Shape.CUTTING: ("damage_level",),
    Shape.BLUDGEONING: ("mass_level",),
}


_SLOTS = slot_captions(
    {
        Slot.CORSET: "armored corset",
        Slot.VEST: "padded undercoat",
        Slot.MAIL: "mail shirt",
        Slot.LEATHER: "layer of leather armor",
        Slot.PLATE: "layer of plate",
        Slot.JACKET: "armored jacket",
        Slot.CLOTHES: "set of clothes",
        Slot.COAT: "coat or cloak",
    }
)


class FantasyPiece(Piece):
    GROUP = FieldGroup(
        "Resistance to everything", tuple(RESISTANCES.values()), "Set it for each kind of blow"
    )

    slot: Annotated[Slot, _SLOTS] = Field(title="Worn as")
    penetration_resistance: Level = Field(default=0, title="Penetration resistance")
    cutting_resistance: Level = Field(default=0, title="Cutting resistance")
    bludgeoning_resistance: Level = Field(default=0, title="Bludgeoning resistance")

    def resistance(self, shape: Shape) -> int:
        return int(getattr(self, RESISTANCES[shape]))


class FantasyWeapon(Weapon):
    shape: Shape = Field(title="Shape")
    damage_level: MaybeLevel = Field(default=None, title="Damage level")
    penetration_level: MaybeLevel = Field(default=None, title="Penetration level")
    mass_level: MaybeLevel = Field(default=None, title="Mass level")

    @classmethod
    def needed_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        return frozenset(LEVELS.get(values.get("shape"), ()))

    @classmethod
    def unused_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        return frozenset[str]().union(*LEVELS.values()) - cls.needed_fields(values)

    @property
    def levels(self) -> dict[str, int]:
        """The levels that the weapon's shape adds to the roll, by field."""
        return {field: getattr(self, field) for field in LEVELS[self.shape]}


class FantasyHouseRules(HouseRules):
    ESTIMATES = frozenset({"roll", "most_layers"})

    roll: Dice = Field(
        default=Dice.parse("1d6"),
        title="The roll",
        description="Every blow adds these dice; the rules never say which.",
    )
    most_layers: MostLayers = 3


FantasyLoadout: TypeAlias = Loadout[FantasyPiece, FantasyWeapon, FantasyHouseRules]
