"""The forecast of a whole fight, in words."""

from typing import NamedTuple

from armorgui.analysis.forecast import ranges
from armorgui.analysis.forecast.forecast import (
    MOST_ROUNDS,
    Finished,
    Forecast,
    Prospect,
    Stalemate,
    Unwearable,
)
from armorgui.core.campaign.campaign import Campaign, Side
from armorgui.core.values.numbers import percent
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted

_STEP = 5
_FINISHED = {
    Side.PARTY: "The party has won: every foe is down.",
    Side.FOES: "The party has lost: all of them are down.",
    None: "Everyone is down.",
}


class ForecastText(NamedTuple):
    headline: str
    details: tuple[str, ...] = ()
    """Two sentences at most."""


def rough_percent(chance: float) -> int:
    """Round a chance to the nearest 5%, since a forecast is no finer than that."""
    return int(chance * 100 / _STEP + 0.5) * _STEP


def describe(prospect: Prospect, *, rough: bool) -> ForecastText:
    """Word a forecast, or the reason that there is none. `rough` rounds chances to 5%."""
    match prospect:
        case Unwearable(member, cause):
            return ForecastText(
                "There is no forecast.", (f"{member.title}'s outfit cannot be worn.", cause)
            )
        case Finished(winner):
            return ForecastText(_FINISHED[winner])
        case Stalemate():
            why = f"Neither side can bring all of the other down in {MOST_ROUNDS} rounds."
            return ForecastText("Nobody can win this fight.", (why,))
    headline = f"The party {_does('wins', prospect.party_wins, rough)}."
    return ForecastText(headline, (_tactic(prospect, rough), _casualty(prospect, rough)))


def length(forecast: Forecast) -> str:
    return f"It takes about {counted(round(forecast.rounds), 'round')}."


def assumptions(campaign: Campaign, range_ft: float, units: Units) -> list[str]:
    """List what the simulation takes for granted, a sentence to a line."""
    lines = [
        "Everyone attacks once a round with their best weapon, from the hit points that they have.",
        "Foes pick targets at random. Nobody takes cover, heals or runs.",
        f"Hits land by the house rule: {campaign.house_rules.hit_spread}.",
    ]
    if ranges.has_range(campaign.rules) and range_ft > ranges.USUAL_FT:
        lines.append(
            f"The sides close by ≈{units.feet(ranges.CLOSING_FT)} a round to "
            f"{units.feet(ranges.USUAL_FT)}, and hand weapons count within "
            f"≈{units.feet(ranges.HAND_WEAPONS_FT)}."
        )
    return lines


def _percent(chance: float, rough: bool) -> str:
    if not rough:
        return percent(chance)
    return {0: "under 5%", 100: "over 95%"}.get(share := rough_percent(chance), f"{share}%")


def _does(verb: str, chance: float, rough: bool) -> str:
    """Say how often, as in "wins about 35% of the time". No simulation can say always or never."""
    share = rough_percent(chance) if rough else round(chance * 100)
    if share in (0, 100):
        return f"almost {'always' if share else 'never'} {verb}"
    return f"{verb} about {share}% of the time"


def _tactic(forecast: Forecast, rough: bool) -> str:
    if rough_percent(forecast.undecided):
        share = _percent(forecast.undecided, rough)
        return f"In {share} of fights, nobody has won after {MOST_ROUNDS} rounds."
    if sum(member.side is Side.FOES for member, _ in forecast.down) == 1:
        return length(forecast)
    if forecast.first_target is None:
        if rough_percent(forecast.party_wins) not in (0, 100):
            return "That is with targets at random; ganging up does no better."
    elif rough_percent(forecast.party_wins) > rough_percent(forecast.party_wins_at_random):
        spread = _percent(forecast.party_wins_at_random, rough)
        first = forecast.first_target.title
        return f"That is if they go for {first} first; at random, {spread}."
    return f"{length(forecast)} Whom they go for first hardly matters."


def _casualty(forecast: Forecast, rough: bool) -> str:
    party = [each for each in forecast.down if each[0].side is Side.PARTY]
    member, chance = max(party, key=lambda each: each[1])
    if len(party) == 1:
        return f"{member.title} {_does('goes down', chance, rough)}."
    if not rough_percent(chance):
        return "Nobody in the party is likely to go down."
    return f"{member.title} is the likeliest to go down: {_percent(chance, rough)} of fights."
