"""Tidies a damage formula, so that it reads as a person would write it.

In a tidy formula a `Total` is the bare sum of its dice: any clamp that it needs is written out.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil, floor

from armorgui.core.dice.defense import Roll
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


def tidy_formula(whole: Formula, rolls: Iterable[Roll], fixed: Mapping[str, int]) -> Formula:
    """Simplify a formula. `fixed` has totals rolled at the table, which replace their dice."""
    unused = list(rolls)

    def tidy(node: Formula) -> Formula:
        return _settled(rebuilt(node))

    def rebuilt(node: Formula) -> Formula:
        match node:
            case int():
                return node
            case Total(dice):
                # Two rolls may have the same dice. They come in the same order as in the formula.
                roll = next(roll for roll in unused if roll.dice == dice)
                unused.remove(roll)
                return _at_least(roll.check(fixed[roll.name]) if roll.name in fixed else node, 0)
            case Plus(value, number):
                return plus(tidy(value), number)
            case Sum(value, added):
                return _sum(tidy(value), tidy(added))
            case Product(value, by):
                return _product(tidy(value), tidy(by))
            case Minus(value, taken):
                first, second = tidy(value), tidy(taken)
                return plus(first, -second) if isinstance(second, int) else Minus(first, second)
            case AtLeast(value, least):
                return _at_least(tidy(value), least)
            case Times(value, factor, round_up):
                return _times(tidy(value), factor, round_up)
            case Reaches(value, target):
                return Reaches(_unclamped(tidy(value), target - 1), target)
            case Outside(value, low, high):
                return Outside(tidy(value), low, high)

    return tidy(whole)


def bounds(node: Formula) -> tuple[int, int]:
    """Return a lower and an upper bound on the result of a tidy formula."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Total):
        return node.dice.lowest, node.dice.highest
    low, high = bounds(node.value)
    match node:
        case Plus(_, number):
            return low + number, high + number
        case Sum(_, added):
            least, most = bounds(added)
            return low + least, high + most
        case Product(_, by):
            least, most = bounds(by)
            return low * least, high * most
        case Minus(_, taken):
            least, most = bounds(taken)
            return low - most, high - least
        case AtLeast(_, least):
            return max(low, least), max(high, least)
        case Times(_, factor, round_up):
            rounded = ceil if round_up else floor
            return rounded(low * factor), rounded(high * factor)
        case Reaches(_, target):
            return int(low >= target), int(high >= target)
        case Outside(_, first, last):
            if first <= low and high <= last:
                return 0, 0
            return (low, high) if high < first or last < low else (min(low, 0), max(high, 0))


def plus(value: Formula, number: int) -> Formula:
    """Add a number to a tidy formula, merging it with any constant: 1d6+3 less 2 is 1d6+1."""
    match value:
        case int():
            return value + number
        case Total(dice):
            return Total(dice._replace(bonus=dice.bonus + number))
        case Sum(first, added):
            return Sum(plus(first, number), added)
        case AtLeast(inner, least):
            return AtLeast(plus(inner, number), least + number)
        case _:
            return Plus(value, number) if number else value


def _sum(first: Formula, second: Formula) -> Formula:
    if isinstance(second, int):
        return plus(first, second)
    return plus(second, first) if isinstance(first, int) else Sum(first, second)


def _product(first: Formula, second: Formula) -> Formula:
    if isinstance(second, int):
        return _times(first, Fraction(second), round_up=False)
    return _product(second, first) if isinstance(first, int) else Product(first, second)


def _settled(node: Formula) -> Formula:
    low, high = bounds(node)
    return low if low == high else node


def _at_least(value: Formula, least: int) -> Formula:
    if bounds(value)[0] >= least:
        return value
    return AtLeast(_unclamped(value, least), least)


def _unclamped(value: Formula, alike: int) -> Formula:
    """Remove the clamps that change nothing when all results up to `alike` count the same."""
    match value:
        case AtLeast(inner, least) if least <= alike:
            return inner
        case Minus(first, taken):
            return Minus(_unclamped(first, alike + bounds(taken)[0]), taken)
        case _:
            return value


def _times(value: Formula, factor: Fraction, round_up: bool) -> Formula:
    if isinstance(value, Times) and value.factor.denominator == 1:
        return _times(value.value, value.factor * factor, round_up)
    return value if factor == 1 else Times(value, factor, round_up)
