"""Readers of typed numbers and dice, for every box and option: all of the text, or none."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.values.fields import Bounds, FieldSpec
from armorgui.core.values.notation import Notation, tidied
from armorgui.core.values.numbers import exact, signed, written
from armorgui.core.values.units import DEFAULT_UNITS, Measure, Units

_LONGEST_NUMBER = 60
_WHOLE = Notation("a whole number", coarse=True)


class Style(NamedTuple):
    """How this user writes numbers."""

    units: Units = DEFAULT_UNITS
    decimal_comma: bool = False


SCRIPT = Style()
"""The command line's style, so that a script means the same in every country."""


class Reader(Protocol):
    def read(self, text: str, style: Style) -> Any:
        """Parse typed text, or raise InputError with the cause and a good example."""

    def write(self, value: Any, style: Style) -> str:
        """Format a value as text that `read` accepts."""


@dataclass(frozen=True)
class WholeReader:
    bounds: Bounds
    signed: bool = False
    penalty: bool = False

    def read(self, text: str, style: Style) -> int:
        try:
            number = _number(text, _WHOLE, style)
            number = abs(number) if self.penalty else number
            if not number.is_integer():
                raise InputError("is not a whole number")
            _check(number, self.bounds, _WHOLE)
        except InputError as cause:
            low, high = self.bounds.ge or 0, self.bounds.le
            example = self.write(
                int(min(max(2, low), 2 if high is None else max(high, low))), style
            )
            raise _refusal(text, cause, f"one whole number, such as {example}") from None
        return int(number)

    def write(self, value: int, style: Style) -> str:
        return signed(value) if self.signed else written(value).replace(",", "")


@dataclass(frozen=True)
class AmountReader:
    """A reader for a number that may have decimals and a unit."""

    bounds: Bounds
    kind: Measure | Notation = field(default_factory=Notation)

    def read(self, text: str, style: Style) -> float:
        notation = self.notation(style)
        try:
            return _check(_number(text, notation, style), self.bounds, notation)
        except InputError as cause:
            raise _refusal(text, cause, f"one like {notation.example}") from None

    def write(self, value: float, style: Style) -> str:
        notation = self.notation(style)
        # A measure may have been typed in another unit: 6.5 m is 21.33 ft, not 21.3255.
        converted = isinstance(self.kind, Measure) and value >= 1 and round(value, 4) != value
        fine = notation.bare == 1 and not converted
        shown = round(exact(value) / notation.bare, 4 if fine else 2)
        digits = f"{float(shown):.4f}".replace(".", "," if style.decimal_comma else ".")
        short = digits.rstrip("0").rstrip(".,")
        if self.kind is Measure.MONEY and short[-2:-1] in (".", ","):
            short += "0"
        # Without its zeros it may read as something else: 19,685 as thousands, 410 as a .410.
        same = notation.read(short, style.decimal_comma) == shown * notation.bare
        return notation.pattern.format(short if same else digits)

    def notation(self, style: Style) -> Notation:
        return style.units.notation(self.kind) if isinstance(self.kind, Measure) else self.kind


class DiceReader:
    """A reader for typed dice.

    It takes more spellings than a file does, but refuses "2-12", which in a file is a sum.
    """

    def read(self, text: str, style: Style) -> Dice:
        tidy = tidied(text).replace("d%", "d100").replace("w", "d")  # 2W6 is German.
        if "/" in tidy:
            raise _refusal(text, "is two rolls", "one, such as 1d8")
        if "d" not in tidy and re.search(r"\d ?(-|\+|to) ?\d", tidy):
            raise _refusal(text, "does not say which dice to roll", "them, such as 2d6")
        if re.match(r"\d+ ?(-|to) ?\d* ?d", tidy):  # "1-4d8" is from one die to four.
            raise _refusal(text, "is a span of dice", "one roll, such as 2d8")
        # Where every die has six sides, players write 2d-1.
        tidy = re.sub(r"(?<=\d)d(?= ?([+-]|$))", "d6", tidy)
        if not re.fullmatch(r"[\dd +-]+", tidy):
            raise _refusal(text, "is not dice", "them like 1d6+3")
        return Dice.parse(tidy)

    def write(self, value: Dice, style: Style) -> str:
        return str(value)


def reader_for(spec: FieldSpec) -> Reader | None:
    """Return the reader for a field, or None if the field is neither a number nor dice."""
    if spec.kind is int:
        return WholeReader(spec.bounds, spec.signed, spec.penalty)
    if spec.kind is float:
        return AmountReader(spec.bounds, spec.measure or spec.notation or Notation())
    return DiceReader() if spec.kind is Dice else None


def _number(text: str, notation: Notation, style: Style) -> float:
    if len(tidy := tidied(text)) > _LONGEST_NUMBER:
        raise InputError("is too long")
    return float(notation.read(tidy, style.decimal_comma))


def _check(number: float, bounds: Bounds, notation: Notation) -> float:
    def shown(bound: float) -> str:
        return notation.pattern.format(written(bound / notation.bare))

    if bounds.ge is not None and number < bounds.ge:
        raise InputError(f"is too low: it must be {shown(bounds.ge)} or more")
    if bounds.gt is not None and number <= bounds.gt:
        raise InputError(f"is too low: it must be more than {shown(bounds.gt)}")
    if bounds.le is not None and number > bounds.le:
        raise InputError(f"is past the limit of {shown(bounds.le)}")
    if bounds.lt is not None and number >= bounds.lt:
        raise InputError(f"is too high: it must be under {shown(bounds.lt)}")
    return number


def _refusal(text: str, cause: object, wanted: str) -> InputError:
    fault = f"{quote(text)} {cause}" if text.strip() else "it is empty"
    return InputError(f"{fault}; type {wanted}")
