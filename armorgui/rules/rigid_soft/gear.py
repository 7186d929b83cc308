"""The pieces, weapons and house rules of the rigid-and-soft system."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from pydantic import Field

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.model import Choice
from armorgui.rules.bulk import MostLayers, slot_captions


class Material(Choice):
    RIGID = "rigid"
    SOFT = "soft"
    WOVEN = "woven"


class Kind(Choice):
    MELEE = "melee"
    THROWN = "thrown"
    BOW = "bow"
    FIREARM = "firearm"


class Rounding(Choice):
    UP = "up"
    DOWN = "down"

    @property
    def label(self) -> str:
        return f"round {self.value}"


_SLOTS = slot_captions(
    {
        Slot.CORSET: "armored corset",
        Slot.VEST: "ballistic vest",
        Slot.MAIL: "mail shirt",
        Slot.LEATHER: "layer of leather armor",
        Slot.PLATE: "layer of plates",
        Slot.JACKET: "armored jacket",
        Slot.CLOTHES: "set of clothes",
        Slot.COAT: "coat or cloak",
    }
)


class RigidSoftPiece(Piece):
    slot: Annotated[Slot, _SLOTS] = Field(title="Worn as")
    armor_value: int = Field(
        title="Armor value",
        description="The damage that it stops, against everything.",
        ge=0,
        le=limits.NUMBER,
    )
    material: Material = Field(
        title="Material",
        description="Soft and woven armor let a point of buffeting through. "
        "Points and arrows halve woven armor.",
    )


class RigidSoftWeapon(Weapon):
    kind: Kind = Field(title="Kind")
    damage: Dice = Field(title="Damage")
    halves_woven: bool = Field(
        default=False,
        title="Halves woven armor",
        description="Impaling hand weapons, arrows, bolts and thrown knives do. Bullets do not.",
    )
    max_penetration: int | None = Field(
        default=None,
        title="Maximum penetration",
        description="If empty: a melee weapon's highest roll, and no limit for the rest.",
        ge=0,
        le=limits.NUMBER,
    )

    @classmethod
    def suggestions(cls, values: Mapping[str, object]) -> Mapping[str, object]:
        return {"halves_woven": values.get("kind") in (Kind.BOW, Kind.THROWN)}

    @property
    def penetration(self) -> int | None:
        """The most armor that it can get through, if there is a limit."""
        if self.max_penetration is None and self.kind is Kind.MELEE:
            return max(0, self.damage.highest)
        return self.max_penetration

    @property
    def penetration_field(self) -> str:
        """The field that `penetration` comes from, whose mark it takes."""
        return "damage" if self.max_penetration is None else "max_penetration"

    @property
    def uses_strength(self) -> bool:
        return self.kind in (Kind.MELEE, Kind.THROWN)


class RigidSoftHouseRules(HouseRules):
    ESTIMATES = frozenset({"most_layers"})

    woven_rounding: Rounding = Field(
        default=Rounding.UP,
        title="Halving woven armor",
        description="Half of an odd armor value is rounded this way.",
    )
    most_layers: MostLayers = 2


RigidSoftLoadout: TypeAlias = Loadout[RigidSoftPiece, RigidSoftWeapon, RigidSoftHouseRules]
