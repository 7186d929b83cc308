"""Victorian weapons."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, model_validator

from armorgui.core import limits
from armorgui.core.attack import Attack, Powder
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.model import Amount, Choice, clean_id
from armorgui.core.values.units import Measure
from armorgui.rules.victorian.bores import CALIBER, GAUGE, bore_of_gauge


class Kind(Choice):
    PISTOL = "pistol"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"
    MELEE = "melee"
    THROWN = "thrown"
    BOW = "bow"
    SPELL = "spell"


class DamageType(Choice):
    IMPALING = "impaling"
    CUTTING = "cutting"
    CRUSHING = "crushing"


class Ammunition(Choice):
    LIGHT_PISTOL = "light-pistol"
    PISTOL = "pistol"
    SHOT = "shot"
    SLUG = "slug"
    RIFLE = "rifle"


GUNS = frozenset({Kind.PISTOL, Kind.RIFLE, Kind.SHOTGUN})
MUSCLE_POWERED = frozenset({Kind.MELEE, Kind.THROWN})

_USUAL_TYPE: dict[str, DamageType] = {
    **dict.fromkeys([*GUNS, Kind.BOW], DamageType.IMPALING),
    Kind.SPELL: DamageType.CRUSHING,
}
_GUN_FIELDS = frozenset({"range_increment_ft", "ammunition", "powder"})
_FIELDS_BY_KIND: dict[object, frozenset[str]] = {
    Kind.PISTOL: _GUN_FIELDS | {"caliber"},
    Kind.RIFLE: _GUN_FIELDS | {"caliber"},
    Kind.SHOTGUN: _GUN_FIELDS | {"gauge"},
    Kind.MELEE: frozenset(),
    Kind.THROWN: frozenset({"range_increment_ft"}),
    Kind.BOW: frozenset({"range_increment_ft"}),
    Kind.SPELL: frozenset({"ignores_armor"}),
}
_KIND_FIELDS = frozenset[str]().union(*_FIELDS_BY_KIND.values())


def _usual_ammunition(kind: str, caliber: float | None, name: str) -> Ammunition | None:
    """Guess a gun's ammunition from its kind, caliber and name.

    It is None for a pistol from .26 to .32, where light and full rounds are both common, unless
    the name says which.
    """
    if kind == Kind.RIFLE and re.search(r"\b(44-40|38-40|32-20|44 henry)\b", name.lower()):
        return Ammunition.PISTOL  # Revolvers fire these too, and a vest works against them.
    if kind != Kind.PISTOL:
        return {Kind.RIFLE.value: Ammunition.RIFLE, Kind.SHOTGUN.value: Ammunition.SHOT}.get(kind)
    if caliber is None:
        return None
    if caliber < 0.26:
        return Ammunition.LIGHT_PISTOL
    if caliber > 0.32:
        return Ammunition.PISTOL
    if re.search(r"\d\d\W*(s&w |rimfire )?short\b", name.lower()):
        return Ammunition.LIGHT_PISTOL
    if re.search(r"\d\d(mm)?\W*(s&w )?(long|acp|auto|automatic|mauser)\b|32-20", name.lower()):
        return Ammunition.PISTOL
    return None


class VictorianWeapon(Weapon):
    kind: Kind = Field(title="Kind", description="A carbine is a rifle.")
    damage: Dice = Field(title="Damage")
    damage_type: DamageType = Field(title="Damage type")
    range_increment_ft: Annotated[Amount | None, Measure.DISTANCE] = Field(
        default=None, title="Range increment", gt=0, le=limits.NUMBER // 10
    )
    caliber: Annotated[Amount | None, CALIBER] = Field(
        default=None,
        title="Caliber",
        description="In inches, such as .32, or with its unit, such as 9 mm.",
        gt=0,
        lt=2,
    )
    gauge: Annotated[Amount | None, GAUGE] = Field(
        default=None, title="Gauge", description="Such as 12. A .410 is 67 gauge.", ge=2, le=1_000
    )
    ammunition: Ammunition | None = Field(
        default=None,
        title="Ammunition",
        description="Light pistol is .22 Short to .32 Short; pistol is .32 Long and up.",
    )
    powder: Powder = Field(default=Powder.BLACK, title="Powder")
    ignores_armor: bool = Field(default=False, title="Ignores armor")
    nonlethal: bool = Field(
        default=False,
        title="Nonlethal",
        description="Whatever gets through is a bruise, as with a punch.",
    )

    @classmethod
    def needed_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        fields = _FIELDS_BY_KIND.get(values.get("kind"), frozenset())
        # No rule asks how wide a rifle's bullet is.
        return fields - {"caliber"} if values.get("ammunition") == Ammunition.RIFLE else fields

    @classmethod
    def unused_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        return _KIND_FIELDS - _FIELDS_BY_KIND.get(values.get("kind"), frozenset())

    @classmethod
    def suggestions(cls, values: Mapping[str, Any]) -> Mapping[str, object]:
        kind = str(values.get("kind"))
        return {
            "damage_type": _USUAL_TYPE.get(kind),
            "ammunition": _usual_ammunition(kind, values.get("caliber"), values.get("name") or ""),
        }

    @model_validator(mode="before")
    @classmethod
    def _usual_damage_type(cls, data: Any) -> Any:
        if isinstance(data, Mapping) and (
            usual := _USUAL_TYPE.get(clean_id(str(data.get("kind"))))
        ):
            return {"damage_type": usual, **data}
        return data

    @property
    def bore(self) -> float:
        """A gun's bore in inches, whether it is named by caliber or by gauge."""
        return bore_of_gauge(self.gauge) if self.gauge else self.caliber or 0

    @property
    def most_increments(self) -> int:
        return 5 if self.kind is Kind.THROWN else 10

    @property
    def reach_ft(self) -> float | None:
        if self.range_increment_ft is None:
            return None
        return self.range_increment_ft * self.most_increments

    def distance(self, attack: Attack) -> float:
        """The attack's range in feet; 0 for a weapon that ignores range."""
        if self.range_increment_ft is None:
            return 0
        return attack.distance(self.range_increment_ft)

    def is_smokeless(self, attack: Attack) -> bool:
        return self.kind in GUNS and (attack.powder or self.powder) is Powder.SMOKELESS
