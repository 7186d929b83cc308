"""Will the armor be noticed?"""

from typing import NamedTuple

from armorgui.core.values.model import Choice


class Shows(Choice):
    """From the least to the most."""

    HIDDEN = "hidden"
    NOTICEABLE = "noticeable"
    OBVIOUS = "obvious"


class Notice(NamedTuple):
    shows: Shows
    reasons: tuple[str, ...]
    """In sentences, the most telling first."""
    layers: tuple[int, ...] = ()
    """The positions of the pieces that give it away."""
