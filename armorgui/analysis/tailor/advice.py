"""The best outfits for some constraints, whatever armor is worn now."""

from collections.abc import Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from armorgui.analysis.shot import check_wearable
from armorgui.analysis.tailor.binding import binding_limit
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import Constraints, dressed
from armorgui.analysis.tailor.search import search
from armorgui.analysis.tailor.trials import Trial, Trials
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import DEFAULT_UNITS, Units

MOST_OUTFITS = 1_000


class Suggestion(NamedTuple):
    loadout: Loadout
    """The loadout that was asked about, with the new layers."""
    attacks_to_down: float
    cards: tuple[Card, ...] = ()


class Advice(NamedTuple):
    picks: Mapping[Card, Suggestion] = MappingProxyType({})
    """Each card's pick. `recommendation.recommend` weighs them against what is worn."""
    ranking: tuple[Suggestion, ...] = ()
    """The longest lasting outfits, in order, without any that lasts as long with a piece off."""
    tried: int = 0
    exact: bool = True
    """Every outfit was tried. If not, these are the best found."""
    binding: str = ""
    """Which limit is in the way, if no armor fits."""


def suggest(loadout: Loadout, constraints: Constraints, units: Units = DEFAULT_UNITS) -> Advice:
    """Choose armor from `loadout.offered` for the loadout's clothing, which must be legal."""
    check_wearable(dressed(loadout))
    trials = Trials(loadout, constraints, units)
    exact = search(trials)
    tried = sorted(trials.done.values(), key=Trial.rank)

    def suggestion(trial: Trial) -> Suggestion:
        return Suggestion(trials.outfit(trial.armor), trial.attacks_to_down)

    ranking = islice(filter(trials.needs_every_piece, tried), constraints.top)
    return Advice(
        picks={
            card: suggestion(pick)
            for card in _cards_that_apply(loadout)
            for pick in card.leaders(tried, 1)[:1]
        },
        ranking=tuple(map(suggestion, ranking)),
        tried=len(tried),
        exact=exact,
        binding=binding_limit(trials),
    )


def _cards_that_apply(loadout: Loadout) -> list[Card]:
    applies = {
        Card.MOVES_FREELY: loadout.rules.dexterity_penalty(loadout) is not None,
        Card.UNNOTICED: loadout.rules.notice(loadout) is not None,
    }
    return [card for card in Card if applies.get(card, True)]
