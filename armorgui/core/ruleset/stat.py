"""A stat of the outfit, with the reasons for its value."""

from fractions import Fraction
from typing import NamedTuple


class Stat(NamedTuple):
    label: str
    value: float | Fraction
    text: str
    """The value as it is shown, with its unit and its mark."""
    note: str
    """A few words to go under it, or none."""
    reasons: tuple[str, ...]
    alarming: bool = False
    """The note reports a loss."""
    layers: tuple[int, ...] = ()
    """The positions of the pieces that cause the loss."""
    brief_note: str = ""
    """A shorter note, for where the full one has no room."""
