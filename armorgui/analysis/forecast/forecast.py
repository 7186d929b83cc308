"""The forecast: how often the party wins, by the better of two tactics, and who goes down."""

from collections.abc import Sequence
from contextlib import closing
from operator import attrgetter
from typing import NamedTuple

from armorgui.analysis.forecast.matchups import Matchups
from armorgui.analysis.forecast.ranges import USUAL_FT, range_by_round
from armorgui.analysis.forecast.simulation import Simulation
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.character import Character
from armorgui.core.errors import InputError
from armorgui.core.work import checkpoint

MOST_ROUNDS = 100
FEWEST_FIGHTS = 2_000
_FIGHTERS_IN_ALL = 24_000
"""A small fight is played more often, until this many fighters have taken part."""
_NO_BEARING = {"appearance", "calling", "note", "tailor", "owns", "outfits", "worn_outfit"}
_stats_of = attrgetter(*Character.model_fields.keys() - _NO_BEARING - {"last_attack"})


class Forecast(NamedTuple):
    """All but `party_wins_at_random` is by the better tactic."""

    party_wins: float
    party_wins_at_random: float
    first_target: Member | None
    """The foe for the whole party to attack first. None if targets at random do better."""
    undecided: float
    """The chance that both sides still stand after the last round."""
    rounds: float
    down: tuple[tuple[Member, float], ...]
    """Everyone who is standing now, with their chance to go down."""
    fights: int


class Unwearable(NamedTuple):
    member: Member
    cause: str


class Finished(NamedTuple):
    winner: Side | None
    """None if everyone is down."""


class Stalemate(NamedTuple):
    """A fight that neither side can win within the most rounds."""


Prospect = Forecast | Unwearable | Finished | Stalemate


def has_two_sides(campaign: Campaign) -> bool:
    return all(map(campaign.here, Side))


def inputs_of(campaign: Campaign) -> object:
    """Return a value that is equal for two campaigns only if they have the same forecast."""
    here = [(m.name, m.side, m.layers, _stats_of(m.character)) for m in campaign.here()]
    return campaign.rules, campaign.house_rules, campaign.custom, here


def forecast(campaign: Campaign, range_ft: float = USUAL_FT) -> Prospect:
    """Work out how the fight would go from here, or why there is no telling."""
    for side, who in ((Side.PARTY, "nobody of the party is"), (Side.FOES, "no foe is")):
        if not campaign.here(side):
            raise InputError(f"a forecast needs two sides, and {who} in this fight")
    party, foes = campaign.standing(Side.PARTY), campaign.standing(Side.FOES)
    if not (party and foes):
        return Finished(Side.PARTY if party else Side.FOES if foes else None)
    members = party + foes
    fighters = [campaign.loadout(member) for member in members]
    for member, fighter in zip(members, fighters, strict=True):
        checkpoint()
        if not fighter.legal:
            return Unwearable(member, fighter.problems[0].message)
    ranges = range_by_round(campaign.rules, range_ft, MOST_ROUNDS)
    with closing(Matchups(fighters, ranges[-1])) as matchups:
        return _simulated(matchups, party, foes, ranges)


def _simulated(
    matchups: Matchups, party: list[Member], foes: list[Member], ranges: Sequence[float]
) -> Forecast | Stalemate:
    members = party + foes
    ours, theirs = range(len(party)), range(len(party), len(members))
    if not (_can_win(matchups, ours, theirs, ranges) or _can_win(matchups, theirs, ours, ranges)):
        return Stalemate()
    left = [member.character.hit_points_left for member in members]
    priority = _by_priority(matchups, ours, theirs, left, ranges[-1])
    simulation = Simulation(matchups, left, len(party), ranges)
    fights = max(FEWEST_FIGHTS, _FIGHTERS_IN_ALL // len(members))
    focused = simulation.run(fights, priority)
    at_random = simulation.run(fights) if len(foes) > 1 else focused
    better = max(focused, at_random, key=lambda tally: tally.wins)
    if not (better.wins or better.losses):
        return Stalemate()
    return Forecast(
        party_wins=better.wins / fights,
        party_wins_at_random=at_random.wins / fights,
        first_target=members[priority[0]] if better is focused else None,
        undecided=(fights - better.wins - better.losses) / fights,
        rounds=better.rounds / fights,
        down=tuple(zip(members, (count / fights for count in better.down), strict=True)),
        fights=fights,
    )


def _can_win(matchups: Matchups, side: range, others: range, ranges: Sequence[float]) -> bool:
    """Return whether every one of the others can be hurt by somebody, at some range."""
    nearest_first = sorted(set(ranges))
    return all(
        any(matchups.best(each, target, feet).hurts for feet in nearest_first for each in side)
        for target in others
    )


def _by_priority(
    matchups: Matchups, party: range, foes: range, left: Sequence[int], feet: float
) -> list[int]:
    """Sort the foes by how fast each drops the party, times how fast the party drops him."""

    def pace(attacker: int, target: int) -> float:
        return 1 / matchups.best(attacker, target, feet).attacks_to_down(left[target])

    def urgency(foe: int) -> tuple[float, float]:
        checkpoint()
        frailty = sum(pace(each, foe) for each in party)
        return frailty * sum(pace(foe, each) for each in party), frailty

    return sorted(foes, key=urgency, reverse=True)
