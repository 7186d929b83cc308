"""Damage as arithmetic on dice, for writing out in the syntax of a dice roller."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from armorgui.core.dice.dice import Dice


@dataclass(frozen=True)
class Total:
    """The total of some dice, counted as 0 if it is below 0."""

    dice: Dice


@dataclass(frozen=True)
class Plus:
    value: "Formula"
    number: int


@dataclass(frozen=True)
class Sum:
    value: "Formula"
    added: "Formula"


@dataclass(frozen=True)
class Product:
    """One value times another, neither of which is ever below 0."""

    value: "Formula"
    factor: "Formula"


@dataclass(frozen=True)
class Minus:
    value: "Formula"
    taken: "Formula"


@dataclass(frozen=True)
class AtLeast:
    value: "Formula"
    floor: int


@dataclass(frozen=True)
class Times:
    """A value times a factor, rounded down unless `round_up` is set."""

    value: "Formula"
    factor: Fraction
    round_up: bool = False


@dataclass(frozen=True)
class Reaches:
    """1 if the value is the target or more, else 0."""

    value: "Formula"
    target: int


@dataclass(frozen=True)
class Outside:
    """The value, or 0 if it is from `low` to `high`."""

    value: "Formula"
    low: int
    high: int


Formula: TypeAlias = (
    int | Total | Plus | Sum | Product | Minus | AtLeast | Times | Reaches | Outside
)


@dataclass(frozen=True)
class Nonlethal:
    """A whole formula whose damage is a bruise, so that the hit's lethal damage is 0."""

    value: Formula
