"""The tailor's answer to a brief."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from armorgui.analysis.shot import check_wearable
from armorgui.analysis.tailor.binding import binding_limit
from armorgui.analysis.tailor.brief import Brief, dressed
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.search import search
from armorgui.analysis.tailor.trials import Trial, Trials, bargains, with_one_less
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import DEFAULT_UNITS, Units

MOST_OUTFITS = 1_000
_MOST_FURTHER_TRIALS = 400


class Suggestion(NamedTuple):
    loadout: Loadout
    """The loadout that was asked about, with the new layers."""
    attacks_to_down: float
    cards: tuple[Card, ...] = ()


class Advice(NamedTuple):
    cards: tuple[Suggestion, ...] = ()
    """The cheapest first. An outfit that wins several cards is here once."""
    ranking: tuple[Suggestion, ...] = ()
    bargains: tuple[Suggestion, ...] = ()
    """Each outfit that nothing as cheap outlasts, the cheapest first."""
    tried: int = 0
    exact: bool = True
    """Every outfit was tried. If not, these are the best found."""
    binding: str = ""
    """Which limit is in the way, if no armor fits."""


def suggest(loadout: Loadout, brief: Brief, units: Units = DEFAULT_UNITS) -> Advice:
    """Choose armor from `loadout.offered` for the loadout's clothing, which must be legal."""
    check_wearable(dressed(loadout))
    trials = Trials(loadout, brief)
    exact = search(trials)
    won = _cards(loadout, trials)
    best = list(islice(_ranking(trials), brief.top))

    def suggestions(chosen: list[Trial]) -> tuple[Suggestion, ...]:
        return tuple(
            Suggestion(trials.outfit(each.armor), each.attacks_to_down, tuple(won.get(each, ())))
            for each in chosen
        )

    return Advice(
        cards=suggestions(sorted(won, key=lambda trial: trial.cost)),
        ranking=suggestions(best),
        bargains=suggestions(bargains(trials.done.values())),
        tried=len(trials.done),
        exact=exact,
        binding=binding_limit(loadout, brief, units),
    )


def _cards(loadout: Loadout, trials: Trials) -> dict[Trial, list[Card]]:
    idle = {
        Card.MOVES_FREELY: "dexterity_penalty" not in loadout.rules.figures(loadout),
        Card.UNNOTICED: loadout.rules.notice(loadout) is None,
    }
    won = defaultdict(list)
    for card in (card for card in Card if not idle.get(card)):
        # After a bounded search, looking for a spare piece can turn up a better outfit.
        while trial := card.pick(list(trials.done.values()), trials.with_no_armor):
            tried = len(trials.done)
            trials.has_a_spare_piece(trial)
            if len(trials.done) == tried:
                won[trial].append(card)
                break
    return won


def _ranking(trials: Trials) -> Iterator[Trial]:
    """Without any outfit that lasts as long with a piece off."""
    most = len(trials.done) + _MOST_FURTHER_TRIALS
    for trial in sorted(trials.done.values(), key=Trial.rank):
        known = all(less in trials.done for less in with_one_less(trial.armor))
        if (known or len(trials.done) < most) and not trials.has_a_spare_piece(trial):
            yield trial
