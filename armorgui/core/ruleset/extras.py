"""What only some rule systems have. Each lists its own in `extras`, and the window offers those."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from armorgui.core.gear.body import Slot
from armorgui.core.values.model import Choice


class CharacterClass(NamedTuple):
    name: str
    base_bonus: int


class ClassTable(NamedTuple):
    """A table that suggests a character's Defense Bonus from their class and level."""

    classes: Mapping[str, CharacterClass]
    """By the id that a file holds."""
    levels_per_point: int
    note: str

    def suggest(self, class_id: str, level: int) -> int:
        return self.classes[class_id].base_bonus + level // self.levels_per_point


class LostTable(NamedTuple):
    """Stats that the rules once gave as a table, for the user to fill in as one."""

    title: str
    note: str
    pieces: tuple[str, ...]
    fields: tuple[str, ...]


class Soaking(NamedTuple):
    """The slots whose pieces protect differently when they are wet."""

    slots: frozenset[Slot]
    note: str = ""
    """What being wet does, and what drying takes."""


class HeavyAmmunition(NamedTuple):
    """A marker for rules that include the table of armor-piercing rounds."""


@dataclass(frozen=True)
class TableHints:
    """How gamers' tables write this system's gear, beyond the fields' own names and titles."""

    headers: Mapping[str, str] = field(default_factory=dict)
    """Other headers for a field, between commas."""
    words: Mapping[str, Mapping[Choice, str]] = field(default_factory=dict)
    """Other words for a field's choices, between commas."""
    shared: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Headers whose one value goes into several fields."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For a field, another whose column holds it wherever that other is unused."""
    in_name: Callable[[str, Mapping[str, object]], Mapping[str, str]] = lambda name, values: {}
    """What a name says, beside the values known so far: a value's text, or a likely `Choice`.

    A value is taken, and a choice is only offered as the answer to a question.
    """


Extra: TypeAlias = TableHints | ClassTable | LostTable | Soaking | HeavyAmmunition
