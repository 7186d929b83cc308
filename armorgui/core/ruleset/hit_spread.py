"""The house rule for where hits land."""

import random
from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.core.gear.body import Facing, Location, Place
from armorgui.core.values.model import Amount, Frozen
from armorgui.core.values.numbers import exact, percent

PLACES: dict[str, Place] = {
    "chest": (Location.TORSO, Facing.FRONT),
    "back": (Location.TORSO, Facing.BACK),
    "arms": (Location.ARMS, Facing.FRONT),
    "legs": (Location.LEGS, Facing.FRONT),
    "head": (Location.HEAD, Facing.FRONT),
}


class HitSpread(Frozen):
    """A weight for each place. They need not add up to 100."""

    chest: Amount = Field(default=0, ge=0, le=limits.NUMBER)
    back: Amount = Field(default=0, ge=0, le=limits.NUMBER)
    arms: Amount = Field(default=0, ge=0, le=limits.NUMBER)
    legs: Amount = Field(default=0, ge=0, le=limits.NUMBER)
    head: Amount = Field(default=0, ge=0, le=limits.NUMBER)

    @model_validator(mode="after")
    def _check_that_hits_land(self) -> Self:
        if not any(weight for _, weight in self):
            raise InputError("hits must land somewhere; give at least one place more than 0")
        return self

    def shares(self) -> dict[str, float]:
        """Return each place's share of all hits, leaving out the places that get none."""
        total = sum(weight for _, weight in self)
        return {name: weight / total for name, weight in self if weight}

    def chances(self) -> dict[Place, Fraction]:
        """Return the exact chance of each place that a hit can land on."""
        total = sum(exact(weight) for _, weight in self)
        return {PLACES[name]: exact(weight) / total for name, weight in self if weight}

    def roll(self, rng: random.Random) -> Place:
        shares = self.shares()
        return PLACES[rng.choices(list(shares), list(shares.values()))[0]]

    def __str__(self) -> str:
        shares = self.shares()
        if len(shares) == 1:
            return f"always the {next(iter(shares))}"
        return ", ".join(f"{percent(share)} {name}" for name, share in shares.items())


USUAL_SPREAD = HitSpread(chest=60, back=10, arms=12, legs=12, head=6)
ALWAYS_THE_CHEST = HitSpread(chest=100)
