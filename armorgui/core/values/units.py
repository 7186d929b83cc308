"""Units of display. Every stored value is in feet, pounds and dollars."""

from dataclasses import replace
from enum import Enum
from fractions import Fraction
from functools import cache

from pydantic import Field

from armorgui.core.values.model import Choice, Frozen
from armorgui.core.values.notation import Notation, spellings
from armorgui.core.values.numbers import written


class Measure(Enum):
    """A field marker for what a number measures, so that a form can show the user's unit."""

    DISTANCE = "distance"
    WEIGHT = "weight"
    MONEY = "money"


class Distance(Choice):
    FEET = "feet"
    YARDS = "yards"
    METERS = "meters"


class Weight(Choice):
    POUNDS = "pounds"
    KILOGRAMS = "kilograms"


class Money(Choice):
    DOLLARS = "dollars"
    STERLING = "pounds-sterling"


class Coin(Choice):
    """Money that a rule system imposes, which is no preference of the user's."""

    GOLD = "gold-pieces"


METER, _KILOGRAM, _STERLING = 1 / Fraction("0.3048"), 1 / Fraction("0.45359237"), Fraction(5)

# Each unit's pattern, and its size in the stored unit.
_UNITS: dict[Choice, tuple[str, Fraction]] = {
    Distance.FEET: ("{} ft", Fraction(1)),
    Distance.YARDS: ("{} yd", Fraction(3)),
    Distance.METERS: ("{} m", METER),
    Weight.POUNDS: ("{} lb", Fraction(1)),
    Weight.KILOGRAMS: ("{} kg", _KILOGRAM),
    Money.DOLLARS: ("${}", Fraction(1)),
    Money.STERLING: ("£{}", _STERLING),
    Coin.GOLD: ("{} gp", Fraction(1)),
}
# The single letters are there because typing or deleting a unit passes through them.
_NOTATIONS = {
    Measure.DISTANCE: Notation(
        "a distance",
        "20 ft, 7 yd or 6.5 m",
        (
            spellings({"y yd yds yard yards": 3, "f ft foot feet '": 1})
            | spellings({'in inch inches "': Fraction(1, 12)}),
            spellings({"km": METER * 1000, "m meter meters metre metres": METER}),
        ),
        coarse=True,
    ),
    Measure.WEIGHT: Notation(
        "a weight",
        "2 lb, 4 oz or 1.5 kg",
        (
            spellings({"l lb lbs pound pounds": 1, "oz ounce ounces": Fraction(1, 16)}),
            spellings({"k kg kgs kilo kilos kilogram kilograms": _KILOGRAM})
            | spellings({"g gram grams": _KILOGRAM / 1000}),
        ),
        coarse_units=("g", "gram", "grams"),
        slashes=True,
    ),
    Measure.MONEY: Notation(
        "a price",
        "$150, £30 or £2 10s",
        (
            spellings({"$ usd dollar dollars": 1, "¢ cent cents": Fraction(1, 100)}),
            spellings({"£ gbp pound pounds": _STERLING, "s shilling shillings": _STERLING / 20})
            | spellings({"d penny pence": _STERLING / 240}),
        ),
        coarse=True,
    ),
}
_CHOICES = {Measure.DISTANCE: Distance, Measure.WEIGHT: Weight, Measure.MONEY: Money}
_GOLD = replace(
    _NOTATIONS[Measure.MONEY],
    example="150 gp",
    units=(spellings({"g gp gold": 1}), *_NOTATIONS[Measure.MONEY].units),
)


class Units(Frozen):
    distance: Distance = Field(default=Distance.FEET, title="Distances")
    weight: Weight = Field(default=Weight.POUNDS, title="Weights")
    money: Money = Field(default=Money.DOLLARS, title="Prices")

    def unit(self, measure: Measure) -> Choice:
        unit: Choice = getattr(self, measure.value)
        return unit

    def pattern(self, measure: Measure) -> str:
        """Where the number goes beside its unit, such as "{} ft" or "${}"."""
        return _UNITS[self.unit(measure)][0]

    def symbol(self, measure: Measure) -> str:
        return self.pattern(measure).format("").strip()

    def symbols(self, measure: Measure) -> tuple[str, ...]:
        """Return the symbol of each unit that a table may give a measure in."""
        units = dict.fromkeys([*_CHOICES[measure], self.unit(measure)])
        return tuple(_UNITS[unit][0].format("").strip() for unit in units)

    def shown(self, measure: Measure, stored: float | Fraction) -> float:
        return float(stored / _UNITS[self.unit(measure)][1])

    def notation(self, measure: Measure) -> Notation:
        """Return the notation for a measure, in which a bare number is in the user's unit."""
        pattern, size = _UNITS[self.unit(measure)]
        usual = _GOLD if self.unit(measure) is Coin.GOLD else _NOTATIONS[measure]
        return replace(usual, bare=size, pattern=pattern)

    def text(self, measure: Measure, stored: float | Fraction) -> str:
        shown = self.shown(measure, stored)
        # A conversion is no more exact than what was converted.
        rough = measure is not Measure.MONEY and shown != float(stored) and shown >= 1
        number = written(shown, 1 if rough else 2)
        if measure is Measure.MONEY and number[-2:-1] == ".":
            number += "0"
        if not _NOTATIONS[measure].coarse:
            # Typed back in Germany, "1,250 kg" would be a kilogram and a quarter.
            number = number.replace(",", "")
        return self.pattern(measure).format(number)

    def feet(self, feet: float | Fraction) -> str:
        return self.text(Measure.DISTANCE, feet)

    def pounds(self, pounds: float | Fraction) -> str:
        return self.text(Measure.WEIGHT, pounds)

    def dollars(self, dollars: float | Fraction) -> str:
        return self.text(Measure.MONEY, dollars)


class GoldUnits(Units):
    """Units with prices in gold pieces, one to the stored dollar, whatever `money` says."""

    def unit(self, measure: Measure) -> Choice:
        return Coin.GOLD if measure is Measure.MONEY else super().unit(measure)


DEFAULT_UNITS = Units()


@cache
def in_gold(units: Units) -> Units:
    return GoldUnits(**dict(units))
