"""What one hit does, and how it came to that."""

from typing import NamedTuple

from armorgui.core.values.model import Choice


class Effect(Choice):
    """From the mildest to the worst."""

    STOPPED = "stopped"
    BRUISE = "bruise"
    BUFFETING = "buffeting"
    WOUND = "wound"


class Outcome(NamedTuple):
    effect: Effect
    damage: int = 0

    @property
    def lethal(self) -> int:
        return 0 if self.effect is Effect.BRUISE else self.damage

    @property
    def label(self) -> str:
        if self.effect is Effect.STOPPED:
            return "Stopped"
        return f"{self.effect.capitalize()} of {self.damage:,}"


STOPPED = Outcome(Effect.STOPPED)


class Step(NamedTuple):
    """One line of a hit's way through the layers."""

    name: str
    reason: str
    change: str
    """What the step does, such as "−4" or "×1.5"; empty for the roll itself."""
    left: int
    layer: int | None = None
    obvious: bool = False
    """The reason only repeats the change, so a table that is short of room can leave it out."""
    needless: bool = False
    """It changes nothing and nobody would ask why, as with a shirt that has no DR."""
