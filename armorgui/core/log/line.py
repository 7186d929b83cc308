"""One line of the log. It holds words and no gear's ids, so no later edit can change its story."""

from typing import Annotated, Self

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from armorgui.core import limits
from armorgui.core.dice.outcome import Effect
from armorgui.core.errors import FieldError
from armorgui.core.values.model import Choice, Frozen, Name, Note

LogId = Annotated[int, Field(ge=1, le=10**9)]
LogIds = Annotated[tuple[LogId, ...], Field(max_length=limits.CHARACTERS, fail_fast=True)]
SavedStep = tuple[Note, Note, Note, Annotated[int, Field(ge=0, le=10**15)]]


class Event(Choice):
    HIT = "hit"
    MISS = "miss"
    DAMAGE = "damage"
    """Damage with no attack, as from a fall."""
    HEALING = "healing"
    REST = "rest"
    CORRECTION = "correction"
    """Wounds or bruises were found changed by some other means."""
    FIGHT = "fight"
    """The heading of a new fight, and of its first round."""
    ROUND = "round"
    """The heading of a later round."""


_HEADINGS = Event.FIGHT, Event.ROUND


class Line(Frozen):
    """Something that happened, and what it adds to each target's wounds and bruises."""

    event: Event
    attacker: LogId | None = Field(default=None, description="Absent for just someone.")
    targets: LogIds = ()
    shot: bool = Field(default=False, description="The attack was a shot.")
    detail: Note = Field(
        default="", description="The weapon, range and place, the reason, or the fight's name."
    )
    to_hit: Name = Field(default="", description="The roll to hit, in words.")
    effect: Effect | None = None
    wounds: int = Field(default=0, ge=-limits.NUMBER, le=limits.NUMBER)
    bruises: int = Field(default=0, ge=-limits.NUMBER, le=limits.NUMBER)
    downed: LogIds = Field(default=(), description="The targets whom it brought down.")
    left: tuple[Annotated[int, Field(ge=-2 * limits.NUMBER, le=limits.NUMBER)], ...] = Field(
        default=(),
        max_length=limits.CHARACTERS,
        fail_fast=True,
        description="Each target's hit points afterwards, which may be below 0.",
    )
    round: int | None = Field(default=None, ge=1, le=10**9, description="A round's number.")
    struck_out: bool = False
    steps: tuple[SavedStep, ...] = Field(
        default=(),
        max_length=2 * limits.LAYERS,
        fail_fast=True,
        description="Each step's name, its reason, its change and the damage left.",
    )
    changes: SkipJsonSchema[tuple[tuple[int, int], ...]] = Field(default=(), exclude=True)
    """What each target's wounds and bruises really changed by, since totals stop at 0.

    The log works it out for a line with no `effect`, such as a rest. It is not saved.
    """

    @property
    def is_heading(self) -> bool:
        return self.event in _HEADINGS

    @model_validator(mode="after")
    def _check_targets(self) -> Self:
        if len(set(self.targets)) < len(self.targets):
            raise FieldError("targets", "has someone twice")
        if self.is_heading and self.targets:
            raise FieldError("targets", "must be empty in a heading")
        if self.left and len(self.left) != len(self.targets):
            raise FieldError("left", "must have one number for each target")
        return self
