"""Real armor-piercing rounds, what their test results can answer, and an estimate for the rest."""

import tomllib
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import cos, radians
from typing import Annotated, NamedTuple

from pydantic import Field

from armorgui.core import limits
from armorgui.core.gear.catalog import LEGEND, Source
from armorgui.core.resources import RESOURCES, shipped_text
from armorgui.core.values.model import Amount, Choice, Frozen
from armorgui.core.values.notation import Notation, spellings
from armorgui.core.values.numbers import written
from armorgui.core.values.units import DEFAULT_UNITS, METER, Measure
from armorgui.core.values.words import capitalized, listed

_MILLIMETERS = Notation(
    "a thickness",
    "20 mm or 0.5 in",
    (spellings({"mm": 1, "cm": 10, 'in inch inches "': Fraction("25.4")}),),
    pattern="{} mm",
)
_DEGREES = Notation("an angle", "30°", (spellings({"° deg degree degrees": 1}),), pattern="{}°")
_FEET = DEFAULT_UNITS.notation(Measure.DISTANCE)
_METERS = replace(
    _FEET,
    example="500 m or 700 yd",
    units=tuple({unit: feet / METER for unit, feet in each.items()} for each in _FEET.units),
    pattern="{} m",
)
_LEEWAY = 2
"""An estimate: how many times thicker or thinner a plate must be to outweigh its range."""
ESTIMATE_NOTE = (
    f"{LEGEND}, from the range and the plate's thickness along the line of fire. "
    "Kinds of steel are not told apart."
)


class Plate(Frozen):
    thickness_mm: Annotated[Amount, _MILLIMETERS] = Field(
        default=20, title="Thickness", ge=0, le=limits.NUMBER
    )
    angle: Annotated[Amount, _DEGREES] = Field(default=0, title="Angle from head-on", ge=0, le=90)
    range_m: Annotated[Amount, _METERS] = Field(default=500, title="Range", ge=0, le=limits.NUMBER)


class Verdict(Choice):
    PIERCES = "pierces"
    CANNOT_TELL = "cannot-tell"
    DOES_NOT = "does-not"


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str
    estimate: Verdict | None = None
    """What is probable, where the verdict is that the listed test cannot tell."""

    def label(self, capital: bool = False) -> str:
        """Return the verdict in words, such as "does not" or "≈probably pierces"."""
        words = f"probably {self.estimate.label}" if self.estimate else self.verdict.label
        words = capitalized(words) if capital else words
        return Source.ESTIMATE.mark(words) if self.estimate else words


class Round(Frozen):
    name: str
    thickness_mm: Amount
    perhaps_mm: Amount | None = None
    """The most that it might pierce, where the listed thickness is uncertain."""
    steel: str
    angle: Amount = 0
    range_m: Amount
    note: str = ""

    @property
    def thickness(self) -> str:
        perhaps = f", perhaps {written(self.perhaps_mm)}" if self.perhaps_mm else ""
        return f"{written(self.thickness_mm)} mm{perhaps}"

    def against(self, plate: Plate) -> Judgement:
        """Judge whether this round pierces a plate, from its listed test.

        A test says nothing of a plate that is harder in one way and easier in another.
        """
        most = self.perhaps_mm or self.thickness_mm
        harder = _that_hold(
            thicker=plate.thickness_mm > self.thickness_mm,
            more_angled=plate.angle > self.angle,
            farther=plate.range_m > self.range_m,
        )
        easier = _that_hold(
            less_angled=plate.angle < self.angle, nearer=plate.range_m < self.range_m
        )
        if not harder:
            return Judgement(Verdict.PIERCES, "Within what it is listed to pierce")
        if plate.thickness_mm > most and not easier:
            return Judgement(Verdict.DOES_NOT, "Thicker than listed, at no easier angle or range")
        if plate.thickness_mm <= self.thickness_mm:
            reason = f"no thicker, but {listed(harder)} than listed"
        elif easier:
            reason = f"thicker, but {listed(easier)} than listed"
        else:
            reason = f"the listed thickness is uncertain: {self.thickness}"
        return Judgement(Verdict.CANNOT_TELL, capitalized(reason), self._estimate(plate))

    def _estimate(self, plate: Plate) -> Verdict | None:
        def ratio(listed_mm: float) -> float:
            ours, theirs = (
                _in_line(listed_mm, self.angle),
                _in_line(plate.thickness_mm, plate.angle),
            )
            return round(theirs / ours, 9)  # The cosine of 60° is not quite a half in floats.

        most, least = ratio(self.thickness_mm), ratio(self.perhaps_mm or self.thickness_mm)
        if most <= 1 and plate.range_m <= self.range_m:
            return Verdict.PIERCES
        if most <= 1 / _LEEWAY and plate.range_m <= _LEEWAY * self.range_m:
            return Verdict.PIERCES
        if least > _LEEWAY or (least > 1 and plate.range_m >= self.range_m):
            return Verdict.DOES_NOT
        return None


def _in_line(thickness: float, angle: float) -> float:
    """A plate's thickness along the line of fire."""
    return thickness / cos(radians(angle))


def _that_hold(**facts: bool) -> list[str]:
    return [name.replace("_", " ") for name, holds in facts.items() if holds]


@cache
def rounds() -> tuple[Round, ...]:
    with shipped_text(RESOURCES / "catalogs" / "heavy-ammunition.toml") as text:
        return tuple(Round.model_validate(row) for row in tomllib.loads(text)["rounds"])
