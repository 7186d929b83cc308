"""The person inside the outfit."""

from typing import Annotated

from pydantic import Field

from armorgui.core import limits
from armorgui.core.values.fields import Signed
from armorgui.core.values.model import Frozen


class Character(Frozen):
    dexterity: int = Field(
        default=10, title="Dexterity", ge=0, le=999, description="The score, before any armor."
    )
    defensive_adjustment: Annotated[int, Signed] = Field(
        default=0,
        title="Defensive Adjustment",
        ge=-999,
        le=999,
        description="Any further bonus to Armor Class, magic included.",
    )
    defense_bonus: Annotated[int, Signed] = Field(
        default=0,
        title="Defense Bonus",
        ge=-999,
        le=999,
        description="The Unarmored Defense Bonus, from class and level. Most armor loses it.",
    )
    hit_points: int = Field(
        default=10, title="Hit points", ge=1, le=limits.FIGURE, description="When unhurt."
    )
    wounds: int = Field(
        default=0, title="Wounds", ge=0, le=limits.FIGURE, description="Lethal damage taken."
    )
    bruises: int = Field(
        default=0, title="Bruises", ge=0, le=limits.FIGURE, description="Non-lethal damage taken."
    )

    @property
    def hit_points_left(self) -> int:
        return max(0, self.hit_points - self.wounds - self.bruises)

    @property
    def is_down(self) -> bool:
        return self.hit_points_left == 0
