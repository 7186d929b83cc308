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
        """The card's pick, which is the cheapest that is good enough, and then its near rivals."""
        admitted = list(filter(self._admits, trials))
        best = max((trial.attacks_to_down for trial in admitted), default=0)
        enough = rounded(self._enough(best, with_no_armor))
        good = [trial for trial in admitted if trial.attacks_to_down >= enough]
        if self is Card.BEST_VALUE:
            return nsmallest(most, good, key=_cheapness)
        return [*nsmallest(1, good, key=_cheapness), *nsmallest(most, admitted, key=Trial.rank)]

    def _admits(self, trial: Trial) -> bool:
        if self is Card.MOVES_FREELY:
            return trial.moves_freely
        return trial.hidden or self is not Card.UNNOTICED

    def _enough(self, best: float, with_no_armor: float) -> float:
        if self is not Card.BEST_VALUE or best == NEVER:
            return best * _AS_GOOD
        # A piece that must be kept can make even the best outfit worse than none.
        return best - (1 - _SHARE_OF_THE_GAIN) * max(0, best - with_no_armor)


def _cheapness(trial: Trial) -> tuple[object, ...]:
    return trial.cost, trial.rank()
