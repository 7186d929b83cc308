"""A defense: the few numbers that decide what a hit does to one outfit."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import Formula, Nonlethal
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.errors import InputError


class Roll(NamedTuple):
    name: str
    dice: Dice
    sizes: Effect | None = None
    """If set, it is rolled only when that effect has no damage of its own, and gives it some."""

    def is_due(self, outcome: Outcome) -> bool:
        """Whether this outcome of the damage rule still waits for this roll."""
        return outcome.effect is self.sizes and not outcome.damage

    def check(self, total: int) -> int:
        if not self.dice.lowest <= total <= self.dice.highest:
            raise InputError(
                f"the {self.name} roll, {self.dice}, totals {self.dice.span}; it cannot be {total}"
            )
        return total


class Defense(Protocol):
    """The few numbers that decide what one hit does to one outfit.

    It is immutable and hashable, with no names or reasons, so that equal defenses share their odds.
    """

    def __hash__(self) -> int: ...

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Every roll that the hit may call for, the damage first."""

    def outcome(self, totals: tuple[int, ...], /) -> Outcome:
        """Apply the damage rule to the totals of the rolls that size no effect, none below 0."""

    def formula(self) -> Formula | Nonlethal | None:
        """Return the damage as one expression that uses each roll once, if there is one."""


def counted_totals(defense: Defense, totals: Mapping[str, int]) -> dict[str, int]:
    """The totals of this defense's rolls as they count: a total below 0 is 0."""
    return {roll.name: max(0, roll.check(totals[roll.name])) for roll in defense.rolls}


def due_rolls(defense: Defense, totals: Mapping[str, int]) -> list[Roll]:
    """The rolls that size an effect, if the totals of the others call for any."""
    outcome = _unsized(defense, counted_totals(defense, totals))
    return [roll for roll in defense.rolls if roll.is_due(outcome)]


def resolve(defense: Defense, totals: Mapping[str, int]) -> Outcome:
    """What one hit does, given the total of each of its rolls by name."""
    counted = counted_totals(defense, totals)
    outcome = _unsized(defense, counted)
    for roll in defense.rolls:
        if roll.is_due(outcome):
            return Outcome(outcome.effect, counted[roll.name])
    return outcome


def _unsized(defense: Defense, counted: Mapping[str, int]) -> Outcome:
    return defense.outcome(tuple(counted[r.name] for r in defense.rolls if r.sizes is None))
