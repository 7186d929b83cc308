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
    has_armor: bool = True

    @property
    def word(self) -> str:
        """The word that completes "Her armor is": how much it shows, or "None"."""
        return self.shows.capitalize() if self.has_armor else "None"

    @property
    def answer(self) -> str:
        """The word that answers "Will it be noticed?"."""
        return self.word if self.has_armor else "No"
