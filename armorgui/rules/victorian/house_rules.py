"""The Victorian rulings that a group may settle otherwise."""

from typing import Annotated, TypeAlias

from pydantic import Field

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.model import Amount, Choice
from armorgui.core.values.notation import Notation, spellings
from armorgui.core.values.units import Measure, Units
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.weapons import VictorianWeapon

_MULTIPLIER = Notation(units=(spellings({"× x": 1}),))


class Penalties(Choice):
    WORST = "worst"
    SUM = "sum"

    @property
    def label(self) -> str:
        return "only the worst" if self is Penalties.WORST else "all added up"


class VictorianHouseRules(HouseRules):
    ESTIMATES = frozenset({"critical_multiplier", "cutting_multiplier"})

    dexterity_penalties: Penalties = Field(
        default=Penalties.WORST,
        title="Dexterity penalties",
        description="When an outfit earns several combination penalties, these count.",
    )
    point_blank_ft: Annotated[Amount | None, Measure.DISTANCE] = Field(
        default=None,
        title="Point blank",
        description="Closer than this, a vest stops only light pistol rounds.",
        ge=0,
        le=limits.NUMBER,
    )
    critical_multiplier: Annotated[Amount, _MULTIPLIER] = Field(
        default=2,
        title="Critical multiplier",
        description="Damage that gets through on a critical hit is multiplied by this.",
        ge=1,
        le=100,
    )
    cutting_multiplier: Annotated[Amount, _MULTIPLIER] = Field(
        default=1,
        title="Cutting multiplier",
        description="Cutting damage that gets through is multiplied by this.",
        ge=1,
        le=100,
    )

    def setting(self, name: str, units: Units) -> str:
        if name == "point_blank_ft" and self.point_blank_ft is None:
            return "one range increment"
        return super().setting(name, units)


VictorianLoadout: TypeAlias = Loadout[VictorianPiece, VictorianWeapon, VictorianHouseRules]
