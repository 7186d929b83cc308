"""Something wrong with an outfit, and the one rule that holds in every system."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armorgui.core.gear.body import Slot
from armorgui.core.gear.outfit import Worn, positions
from armorgui.core.values.model import Choice


class Severity(Choice):
    ERROR = "error"
    """The outfit cannot be worn, so no damage is worked out for it."""
    PENALTY = "penalty"
    """It can be worn, at a cost that the stats show."""
    WARNING = "warning"
    """Changes no number."""


class Problem(NamedTuple):
    code: str
    severity: Severity
    message: str
    layers: tuple[int, ...]
    """The positions of the pieces that cause it, counted from the skin."""
    asks_for: tuple[Slot, ...] = ()
    """The clothing that its message asks for. No other is offered as a fix."""
    cost: str = ""
    """A penalty in a word or two. Each layer shows it, so a number would seem to add up."""
    size: int = 1
    """How large the problem is. A fix is anything that makes it smaller."""

    def __str__(self) -> str:
        return f"{self.severity.capitalize()}: {self.message}"


def full_slots(outfit: Sequence[Worn]) -> Iterator[Problem]:
    for slot in dict.fromkeys(worn.piece.slot for worn in outfit):
        layers = positions(outfit, slot)
        if len(layers) > slot.capacity:
            name = outfit[layers[0]].piece.slot_name
            room = f"one {name}" if slot.capacity == 1 else f"two {name}s"
            message = f"There is room for only {room}."
            yield Problem("slot-full", Severity.ERROR, message, layers)
