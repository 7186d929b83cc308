"""Whether an outfit's armor will be noticed, and why."""

from typing import NamedTuple

from armorgui.core.values.model import Choice


class Shows(Choice):
    """How much armor shows, from the least to the most."""

    HIDDEN = "hidden"
    NOTICEABLE = "noticeable"
    OBVIOUS = "obvious"


class Notice(NamedTuple):
    shows: Shows
    reasons: tuple[str, ...]
    """In sentences, the most telling first."""
    layers: tuple[int, ...] = ()
    """The positions of the pieces that give it away."""
