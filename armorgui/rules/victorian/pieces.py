"""Victorian clothing and armor: Damage Resistance by kind of attack, or a vest's dice."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, model_validator

from armorgui.core import limits
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import FieldGroup, Piece
from armorgui.core.values.model import Amount
from armorgui.rules.victorian.bores import CALIBER
from armorgui.rules.victorian.slots import SLOTS

Resistance = Annotated[int, Field(ge=0, le=limits.NUMBER)]

_VEST_DR = {"dr_hand": 1, "dr_arrows": 1}
_AGAINST_GUNS = frozenset(
    {
        "dr_pistol",
        "large_pistol_over",
        "dr_large_pistol",
        "dr_shotgun",
        "dr_rifle",
        "halved_by_smokeless",
    }
)


class VictorianPiece(Piece):
    GROUP = FieldGroup(
        "DR against everything",
        ("dr_hand", "dr_arrows", "dr_pistol", "dr_large_pistol", "dr_shotgun", "dr_rifle"),
        "Set it for each kind of weapon",
        details=("large_pistol_over", "halved_by_smokeless"),
        replaced_by="vest_dice",
    )

    slot: Annotated[Slot, SLOTS] = Field(title="Worn as")
    vest_dice: Dice | None = Field(
        default=None,
        title="Dice against bullets",
        description="Rolled in place of a DR against pistol rounds and shot; no use against "
        "rifles. Leave it empty for a fixed DR.",
    )
    dr_hand: Resistance = Field(
        default=0, title="DR, hand weapons", description="Also thrown weapons and some spells."
    )
    dr_arrows: Resistance = Field(default=0, title="DR, arrows")
    dr_pistol: Resistance = Field(default=0, title="DR, pistols")
    large_pistol_over: Annotated[Amount | None, CALIBER] = Field(
        default=None,
        title="Large means a caliber above",
        description="With .32, a .38 is a large pistol. Leave it empty if all pistols are alike.",
        gt=0,
        lt=2,
    )
    dr_large_pistol: Resistance = Field(default=0, title="DR, large pistols")
    dr_shotgun: Resistance = Field(default=0, title="DR, shotguns")
    dr_rifle: Resistance = Field(
        default=0, title="DR, rifles", description="Also carbines, and any rifle cartridge."
    )
    halved_by_smokeless: bool = Field(default=False, title="Halved by smokeless powder")

    @classmethod
    def unused_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        if values.get("slot") != Slot.VEST:
            unused = {"vest_dice"}
        elif values.get("vest_dice") is not None:
            return _AGAINST_GUNS
        else:
            unused = set()
        if values.get("large_pistol_over") is None:
            unused.add("dr_large_pistol")
        return frozenset(unused)

    @classmethod
    def suggestions(cls, values: Mapping[str, Any]) -> Mapping[str, object]:
        rolled = values.get("slot") == Slot.VEST and values.get("vest_dice") is not None
        return {
            **super().suggestions(values),
            **(_VEST_DR if rolled else dict.fromkeys(_VEST_DR, 0)),
            "made_to_order": rolled,
        }

    @model_validator(mode="before")
    @classmethod
    def _fill_in_a_vests_defaults(cls, data: Any) -> Any:
        if isinstance(data, Mapping) and data.get("vest_dice") is not None:
            return {**_VEST_DR, "made_to_order": True, **data}
        return data
