"""The tailor's named picks."""

from collections.abc import Sequence
from heapq import nsmallest

from armorgui.analysis.endurance import NEVER, rounded
from armorgui.analysis.tailor.trials import Trial
from armorgui.core.values.model import Choice

_AS_GOOD = 0.99
_SHARE_OF_THE_GAIN = 2 / 3


class Card(Choice):
    LASTS_LONGEST = "lasts-longest"
    BEST_VALUE = "best-value"
    MOVES_FREELY = "moves-freely"
    UNNOTICED = "unnoticed"

    @property
    def label(self) -> str:
        return super().label.capitalize()

    def leaders(self, trials: Sequence[Trial], with_no_armor: float, most: int) -> list[Trial]:
        """The few outfits that come nearest to what this card asks for."""
        if self is Card.BEST_VALUE:
            return nsmallest(most, self._good_enough(trials, with_no_armor), key=_cheapness)
        return nsmallest(most, filter(self._admits, trials), key=Trial.rank)

    def pick(self, trials: Sequence[Trial], with_no_armor: float) -> Trial | None:
        return min(self._good_enough(trials, with_no_armor), key=_cheapness, default=None)

    def _admits(self, trial: Trial) -> bool:
        if self is Card.MOVES_FREELY:
            return trial.moves_freely
        return trial.hidden or self is not Card.UNNOTICED

    def _good_enough(self, trials: Sequence[Trial], with_no_armor: float) -> list[Trial]:
        admitted = list(filter(self._admits, trials))
        best = max((trial.attacks_to_down for trial in admitted), default=0)
        enough = best * _AS_GOOD
        if self is Card.BEST_VALUE and best != NEVER:
            # A piece that must be kept can make even the best outfit worse than none.
            enough = best - (1 - _SHARE_OF_THE_GAIN) * max(0, best - with_no_armor)
        enough = rounded(enough)
        return [trial for trial in admitted if trial.attacks_to_down >= enough]


def _cheapness(trial: Trial) -> tuple[object, ...]:
    return trial.cost, trial.rank()
