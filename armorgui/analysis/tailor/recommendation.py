"""The tailor's picks, weighed against each other and against what is worn now."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from armorgui.analysis.attackers import Scorer
from armorgui.analysis.endurance import gain, rounded
from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import Constraints, armor_of, dexterity_penalty, is_hidden
from armorgui.core.campaign.buying import not_owned, spend
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import DEFAULT_UNITS


class Recommendation(NamedTuple):
    cards: tuple[Suggestion, ...]
    """The cards' winners, the cheapest first. An outfit that wins several cards is here once."""
    worn: Suggestion | None
    """What is worn, but dry as every suggestion is. None if it has an error."""
    worn_fits: bool
    """What is worn is within the limits."""

    @property
    def keep(self) -> bool:
        """Whether the advice is to keep what is worn."""
        return self.worn_fits and not any(map(self._is_plainly_better, self.cards))

    @property
    def changes(self) -> tuple[Suggestion, ...]:
        """The cards worth showing: those that beat what is worn in some way, if it may stay on."""
        if not (worn := self.worn) or not self.worn_fits:
            return self.cards
        return tuple(
            each
            for each in self.cards
            if _has_an_edge(each, worn) or spend(each.loadout) < spend(worn.loadout)
        )

    def _is_plainly_better(self, card: Suggestion) -> bool:
        """Return whether it really lasts longer, or for no money is better and in nothing worse."""
        if (worn := self.worn) is None or gain(worn.attacks_to_down, card.attacks_to_down) > 0:
            return True
        is_free = not spend(card.loadout) and card.attacks_to_down >= worn.attacks_to_down
        return is_free and _has_an_edge(card, worn) and not _has_an_edge(worn, card)


def recommend(advice: Advice, loadout: Loadout, constraints: Constraints) -> Recommendation:
    """Turn the picks into cards. It is quick, so a change of armor needs no new search."""
    dry = replace(loadout, layers=tuple(layer.but(wet=False) for layer in loadout.layers))
    worn = Suggestion(dry, rounded(Scorer(dry, constraints.attackers)(dry))) if dry.legal else None
    picks = dict(advice.picks)
    if (free := picks.get(Card.FOR_NOTHING)) and not (
        gain(worn.attacks_to_down, free.attacks_to_down) > 0 if worn else armor_of(free.loadout)
    ):
        del picks[Card.FOR_NOTHING]
    return Recommendation(_cards(picks), worn, worn is not None and _fits(dry, constraints))


def _cards(picks: dict[Card, Suggestion]) -> tuple[Suggestion, ...]:
    """Give each card to its pick, or to a cheaper card that the pick has no edge on."""
    winners: list[tuple[Suggestion, set[Card]]] = []
    for card, pick in sorted(picks.items(), key=lambda each: spend(each[1].loadout)):
        for winner, won in winners:
            is_cheaper = spend(winner.loadout) < spend(pick.loadout)
            if winner.loadout.layers == pick.loadout.layers or (
                is_cheaper and not _has_an_edge(pick, winner)
            ):
                won.add(card)
                break
        else:
            winners.append((pick, {card}))
    return tuple(each._replace(cards=tuple(c for c in Card if c in won)) for each, won in winners)


def _has_an_edge(one: Suggestion, other: Suggestion) -> bool:
    """Return whether `one` really lasts longer, costs less Dexterity, or alone is hidden."""
    return (
        gain(other.attacks_to_down, one.attacks_to_down) > 0
        or dexterity_penalty(one.loadout) < dexterity_penalty(other.loadout)
        or is_hidden(one.loadout) > is_hidden(other.loadout)
    )


def _fits(outfit: Loadout, constraints: Constraints) -> bool:
    worn, kept = Counter(piece.id for piece in armor_of(outfit)), Counter(constraints.keep)
    to_order = {piece.id for piece in not_owned(outfit) if piece.made_to_order} - kept.keys()
    return (
        worn >= kept
        and constraints.leave_out.isdisjoint(worn - kept)
        and all(limit.allows(outfit) for limit in constraints.limits_in_force(DEFAULT_UNITS))
        and (is_hidden(outfit) or not constraints.unnoticed)
        and not (to_order and constraints.off_the_shelf)
    )
