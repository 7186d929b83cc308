"""The tailor's named picks."""

from collections.abc import Sequence
from heapq import nsmallest
from math import sqrt

from armorgui.analysis.endurance import REAL_GAIN, rounded
from armorgui.analysis.tailor.trials import Trial
from armorgui.core.values.model import Choice


class Card(Choice):
    FOR_NOTHING = "for-nothing"
    LASTS_LONGEST = "lasts-longest"
    BEST_VALUE = "best-value"
    MOVES_FREELY = "moves-freely"
    UNNOTICED = "unnoticed"

    @property
    def label(self) -> str:
        return super().label.capitalize()

    def leaders(self, trials: Sequence[Trial], most: int) -> list[Trial]:
        """Return the card's pick, if it has one, and then its near rivals."""
        admitted = self._admitted(trials)
        if not admitted:
            return []
        if self is Card.BEST_VALUE:
            thriftiest, longest = min(admitted, key=_cheapness), _nearly_best(admitted)
            middle = sqrt(thriftiest.attacks_to_down * longest.attacks_to_down)
            return nsmallest(most, _lasting(admitted, middle), key=_cheapness)
        return [_nearly_best(admitted), *nsmallest(most, admitted, key=Trial.rank)]

    def _admitted(self, trials: Sequence[Trial]) -> Sequence[Trial]:
        match self:
            case Card.FOR_NOTHING:
                return [trial for trial in trials if not trial.spend]
            case Card.MOVES_FREELY:
                return [trial for trial in trials if trial.moves_freely]
            case Card.UNNOTICED:
                return [trial for trial in trials if trial.hidden]
        return trials


def _nearly_best(trials: Sequence[Trial]) -> Trial:
    """Return the cheapest trial that the best is no real gain on."""
    best = max(trial.attacks_to_down for trial in trials)
    return min(_lasting(trials, best / REAL_GAIN), key=_cheapness)


def _lasting(trials: Sequence[Trial], attacks: float) -> list[Trial]:
    enough = rounded(attacks)
    return [trial for trial in trials if trial.attacks_to_down >= enough]


def _cheapness(trial: Trial) -> tuple[object, ...]:
    return trial.spend, trial.rank()
