"""What an open file remembers of who attacks whom. It is in no file and no undo step.

Once an attack is applied, it is also saved as the character's `last_attack`.
"""

from dataclasses import dataclass, field
from typing import Literal

from armorgui.core.attack import Attack


@dataclass
class AttackerMemory:
    """Everyone is a `Member.key`."""

    current: int | None = None
    """None for just someone."""
    attacks: dict[int, Attack] = field(default_factory=dict)
    targets: dict[int, int] = field(default_factory=dict)
    chosen_first: Literal["attacker", "target"] | None = None
    """Since the last attack was applied."""
