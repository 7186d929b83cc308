"""What only some rule systems have. Each lists its own in `extras`, and the window offers those."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from armorgui.core.gear.body import Slot


class CharacterClass(NamedTuple):
    name: str
    base_bonus: int


class ClassTable(NamedTuple):
    """Suggests a character's Defense Bonus from their class and level."""

    classes: Mapping[str, CharacterClass]
    """By the id that a file holds."""
    levels_per_point: int
    note: str

    def suggest(self, class_id: str, level: int) -> int:
        return self.classes[class_id].base_bonus + level // self.levels_per_point


class LostTable(NamedTuple):
    """Figures that the rules once gave as a table, for the user to fill in as one."""

    title: str
    note: str
    pieces: tuple[str, ...]
    fields: tuple[str, ...]


class Soaking(NamedTuple):
    """Pieces in these slots protect differently when they are wet."""

    slots: frozenset[Slot]


class HeavyAmmunition(NamedTuple):
    """The table of armor-piercing rounds is part of these rules."""


Extra: TypeAlias = ClassTable | LostTable | Soaking | HeavyAmmunition
