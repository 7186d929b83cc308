"""What an open file remembers of who attacks whom. It is in no file and no undo step."""

from dataclasses import dataclass, field
from typing import Literal

from armorgui.core.attack import Attack


@dataclass
class Attackers:
    """Everyone is a `Member.key`."""

    current: int | None = None
    """None for just someone."""
    attacks: dict[int, Attack] = field(default_factory=dict)
    targets: dict[int, int] = field(default_factory=dict)
    chosen_first: Literal["attacker", "target"] | None = None
    """Since the last attack was applied."""
    in_view: bool = False
    """The Fight view is showing, where to turn to someone is to aim at them."""
