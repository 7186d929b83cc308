"""The tailor's named picks."""

from collections.abc import Sequence
from heapq import nsmallest

from armorgui.analysis.endurance import NEVER, rounded
from armorgui.analysis.tailor.trials import Trial
from armorgui.core.values.model import Choice

_AS_GOOD = 0.99
_SHARE_OF_THE_GAIN, _LESSER_SHARE = 2 / 3, 1 / 2
_FAR_CHEAPER = 5
"""The lesser share will do, if the greater costs over this many times as much."""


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
        if self is Card.BEST_VALUE:
            return _good_value(admitted, best, with_no_armor, most)
        good = _lasting(admitted, best * _AS_GOOD)
        return [*nsmallest(1, good, key=_cheapness), *nsmallest(most, admitted, key=Trial.rank)]

    def _admits(self, trial: Trial) -> bool:
        if self is Card.MOVES_FREELY:
            return trial.moves_freely
        return trial.hidden or self is not Card.UNNOTICED


def _good_value(trials: list[Trial], best: float, with_no_armor: float, most: int) -> list[Trial]:
    # A piece that must be kept can make even the best outfit worse than none.
    gain = 0 if best == NEVER else max(0, best - with_no_armor)
    greater, lesser = (
        nsmallest(most, _lasting(trials, best - (1 - share) * gain), key=_cheapness)
        for share in (_SHARE_OF_THE_GAIN, _LESSER_SHARE)
    )
    return lesser if greater and greater[0].cost > _FAR_CHEAPER * lesser[0].cost else greater


def _lasting(trials: list[Trial], attacks: float) -> list[Trial]:
    enough = rounded(attacks)
    return [trial for trial in trials if trial.attacks_to_down >= enough]


def _cheapness(trial: Trial) -> tuple[object, ...]:
    return trial.cost, trial.rank()
