"""Trying outfits on: whether the tailor may suggest each, and how long it lasts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from armorgui.analysis.attackers import Scorer
from armorgui.analysis.endurance import rounded
from armorgui.analysis.tailor.brief import Brief, dexterity_penalty, dressed, is_hidden
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.numbers import exact
from armorgui.core.work import checkpoint

Armor = tuple[int, ...]
"""What the tailor adds to the clothing and the kept pieces, as sorted places in its list."""


class Trial(NamedTuple):
    armor: Armor
    attacks_to_down: float
    cost: Fraction
    weight: Fraction
    moves_freely: bool
    hidden: bool

    def rank(self) -> tuple[object, ...]:
        """The longest lasting first, then the cheaper, the lighter, and the fewer pieces."""
        return -self.attacks_to_down, self.cost, self.weight, len(self.armor), self.armor


class Trials:
    """Every judgement comes from asking the rules about the whole outfit."""

    def __init__(self, loadout: Loadout, brief: Brief) -> None:
        self.pieces = brief.on_offer(loadout)
        self.done: dict[Armor, Trial] = {}
        self.score = Scorer(loadout, brief.attackers)
        self.with_no_armor = rounded(self.score(dressed(loadout)))
        self._loadout, self._brief, self._kept = loadout, brief, brief.kept(loadout)
        self._allowed: dict[Armor, bool] = {}
        self._filled = Counter(piece.slot for piece in self._kept)
        unavoidable = {problem.code for problem in self.outfit(()).problems}
        self._avoided = loadout.rules.ill_fitting - unavoidable

    @property
    def asked(self) -> int:
        """How many outfits the rules have been asked about."""
        return len(self._allowed)

    def outfit(self, armor: Armor) -> Loadout:
        return dressed(self._loadout, *self._kept, *[self.pieces[place] for place in armor])

    def allows(self, armor: Armor) -> bool:
        if armor not in self._allowed:
            checkpoint()
            self._allowed[armor] = self._allows(self.outfit(armor))
        return self._allowed[armor]

    def of(self, armor: Armor) -> Trial:
        """For armor that is allowed."""
        if armor not in self.done:
            outfit = self.outfit(armor)
            self.done[armor] = Trial(
                armor,
                rounded(self.score(outfit)),
                outfit.cost_usd,
                outfit.weight_lb,
                not dexterity_penalty(outfit),
                is_hidden(outfit),
            )
        return self.done[armor]

    def with_one_more(self, armor: Armor, places: Iterable[int]) -> Iterator[Armor]:
        """With each of these pieces whose slot has room."""
        filled = self._filled + Counter(self.pieces[place].slot for place in armor)
        full = {slot for slot, count in filled.items() if count >= slot.capacity}
        return (tuple(sorted((*armor, new))) for new in places if self.pieces[new].slot not in full)

    def has_a_spare_piece(self, trial: Trial) -> bool:
        lighter = (self.of(less) for less in with_one_less(trial.armor) if self.allows(less))
        return any(each.attacks_to_down >= trial.attacks_to_down for each in lighter)

    def _allows(self, outfit: Loadout) -> bool:
        most = self._brief.limits
        return (
            outfit.legal
            and self._avoided.isdisjoint([problem.code for problem in outfit.problems])
            and (most.max_cost_usd is None or outfit.cost_usd <= exact(most.max_cost_usd))
            and (most.max_weight_lb is None or outfit.weight_lb <= exact(most.max_weight_lb))
            and (most.max_dex_penalty is None or dexterity_penalty(outfit) <= most.max_dex_penalty)
            and (not self._brief.unnoticed or is_hidden(outfit))
        )


def with_one_less(armor: Armor) -> list[Armor]:
    return [armor[:index] + armor[index + 1 :] for index in range(len(armor))]


def bargains(
    trials: Iterable[Trial], price: Callable[[Trial], Fraction] = attrgetter("cost")
) -> list[Trial]:
    """Each outfit that nothing as cheap outlasts, the cheapest first."""
    found: list[Trial] = []
    for trial in sorted(trials, key=Trial.rank):
        if not found or price(trial) < price(found[-1]):
            found.append(trial)
    return found[::-1]
