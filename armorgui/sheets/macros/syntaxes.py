"""How each dice roller spells a tidy formula."""

from abc import ABC, abstractmethod
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import (
    AtLeast,
    Formula,
    Minus,
    Outside,
    Plus,
    Product,
    Reaches,
    Sum,
    Times,
    Total,
)
from armorgui.sheets.macros.simplify import bounds, plus

_LARGEST_EXACT_DOUBLE = 2**53


class UnsayableError(Exception):
    """An error for a formula that the roller's syntax cannot express."""


class Binding(IntEnum):
    """How tightly an expression holds together, which decides where it needs brackets."""

    COMPARISON = 0
    SUM = 1
    PRODUCT = 2


class Text(NamedTuple):
    text: str
    binding: Binding = Binding.PRODUCT


class Syntax(ABC):
    def write(self, node: Formula, within: Binding = Binding.COMPARISON) -> str:
        text, binding = self._text(node)
        return f"({text})" if binding < within else text

    def _text(self, node: Formula) -> Text:
        match node:
            case int():
                return Text(str(node))
            case Total(dice):
                return _dice(dice)
            case Plus(value, number):
                first = self.write(value, Binding.SUM)
                both = f"{number}{first}" if first.startswith("-") else f"{first}{number:+d}"
                return Text(both, Binding.SUM)
            case Sum(value, added):
                first, second = self.write(value, Binding.SUM), self.write(added, Binding.SUM)
                return Text(f"{first}+{second}", Binding.SUM)
            case Product(value, by):
                return Text("*".join(self.write(each, Binding.PRODUCT) for each in (value, by)))
            case Minus(value, taken):
                first, second = self.write(value, Binding.SUM), self.write(taken, Binding.PRODUCT)
                return Text(f"{first}-{second}", Binding.SUM)
            case AtLeast():
                return Text(self.at_least(node))
            case Times(value, factor) if factor.denominator == 1:
                return Text(f"{self.write(value, Binding.PRODUCT)}*{factor}")
            case Times():
                return Text(self.rounded(node))
            case Reaches():
                return self.reaches(node)
            case Outside():
                return self.outside(node)

    @abstractmethod
    def at_least(self, node: AtLeast) -> str: ...

    def rounded(self, node: Times) -> str:
        # The tabletops work in JavaScript's numbers.
        if bounds(node.value)[1] * node.factor.numerator >= _LARGEST_EXACT_DOUBLE:
            raise UnsayableError
        scaled = self.write(node.value, Binding.PRODUCT) + self.scale(node.factor)
        return f"{'ceil' if node.round_up else 'floor'}({scaled})"

    def scale(self, factor: Fraction) -> str:
        return f"{_multiply(factor)}/{factor.denominator}"

    def reaches(self, node: Reaches) -> Text:
        """Write a comparison as a division rounding to 0 or 1: a tabletop's `>` counts each die."""
        low, high = bounds(node.value)
        divisor = max(node.target, node.target - low, high - node.target + 1)
        return self._text(Times(plus(node.value, divisor - node.target), Fraction(1, divisor)))

    def outside(self, node: Outside) -> Text:
        """Raise UnsayableError, since plain arithmetic would have to use one roll twice."""
        raise UnsayableError


class Avrae(Syntax):
    """Avrae's `d20` package syntax: no functions, but whole division, comparisons and sets."""

    def at_least(self, node: AtLeast) -> str:
        return f"({self.write(node.value)},{node.floor})kh1"

    def rounded(self, node: Times) -> str:
        scaled = self.write(node.value, Binding.PRODUCT) + _multiply(node.factor)
        divisor = node.factor.denominator
        return f"({scaled}+{divisor - 1})//{divisor}" if node.round_up else f"{scaled}//{divisor}"

    def reaches(self, node: Reaches) -> Text:
        return Text(f"{self.write(node.value, Binding.SUM)}>={node.target}", Binding.COMPARISON)

    def outside(self, node: Outside) -> Text:
        """Write `Outside` as a set of one value, which is 0 unless it is kept.

        Selectors take no sign, hence the two minuses.
        """
        if node.high > 0:
            raise UnsayableError
        negated: Formula = Minus(0, node.value)
        if isinstance(node.value, Total):
            groups, bonus = node.value.dice
            negated = Total(Dice(tuple((-count, sides) for count, sides in groups), -bonus))
        return Text(f"-({self.write(negated)},)k<{-node.high}k>{-node.low}", Binding.SUM)


class Roll20(Syntax):
    def at_least(self, node: AtLeast) -> str:
        value = self.write(node.value)
        if "{" in value:
            raise UnsayableError
        # A group refuses another group, and a plain number beside dice; 0d0 counts as dice.
        return f"{{{value},0d0{f'{node.floor:+d}' if node.floor else ''}}}kh1"


class Foundry(Syntax):
    def at_least(self, node: AtLeast) -> str:
        return f"max({node.floor}, {self.write(node.value)})"

    def scale(self, factor: Fraction) -> str:
        # Halves and quarters are exact as decimals. 1.1 is not, and could round a point away.
        if factor > 1 and factor.denominator in (2, 4):
            return f"*{float(factor)}"
        return super().scale(factor)


def _multiply(factor: Fraction) -> str:
    return "" if factor.numerator == 1 else f"*{factor.numerator}"


def _dice(dice: Dice) -> Text:
    groups = sorted(dice.groups, key=lambda group: group[0] < 0)
    if groups[0][0] < 0:
        return Text(f"{dice.bonus}{Dice(tuple(groups))}", Binding.SUM)
    alone = len(groups) == 1 and not dice.bonus
    return Text(str(Dice(tuple(groups), dice.bonus)), Binding.PRODUCT if alone else Binding.SUM)
