"""Everything that the search knows about one brief: the cuts, the picks and their figures."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from armorgui.analysis.tailor.brief import Brief
from armorgui.analysis.tailor.cuts import Cut, Place, allowed_cuts
from armorgui.analysis.tailor.drafts import Draft, Outlook
from armorgui.analysis.tailor.gauge import Attacker, Damage, Gauge
from armorgui.analysis.tailor.ladders import Ladders
from armorgui.analysis.tailor.picks import Pick, Tape
from armorgui.analysis.tailor.wardrobe import Wardrobe
from armorgui.core.campaign.loadout import Loadout


class Rank(NamedTuple):
    """The lower, the better. No outfit made from a draft ranks better than the draft does."""

    damage: Damage
    cost: int
    weight: int
    pieces: int
    ids: tuple[str, ...]


class _Stage(NamedTuple):
    """What is common to the drafts of one cut with the same slots filled."""

    outlooks: list[Outlook]
    least_cost: int
    least_weight: int
    pieces: int


class Workshop:
    def __init__(self, loadout: Loadout, brief: Brief) -> None:
        shares = brief.attacks(loadout)
        cuts = allowed_cuts(loadout, brief, shares)
        # An attack from out of range would only make useless armor look useful.
        attacks = [a for a in shares if any(rolls[a].hit_chance for rolls in cuts.values())]
        attackers = {a: Attacker(loadout, a, shares[a] * len(brief.threats)) for a in attacks}
        self.keep = brief.keep
        self.tape = Tape(loadout, brief, attacks)
        self.wardrobe = Wardrobe(self.tape, brief.kept(loadout), brief.on_offer(loadout))
        self.ladders = [
            Ladders(self.wardrobe, attack, self.tape.load.is_limited)
            for attack in range(len(attacks))
        ]
        self._turn = cache(self._turn_of)
        self._outlook = cache(self._new_outlook)
        self._stage = cache(self._new_stage)
        self.gauges: dict[Cut, list[Gauge]] = {
            tuple(sorted(cut, key=self._turn)): [attackers[a].gauge(rolls[a]) for a in attacks]
            for cut, rolls in cuts.items()
        }
        """For each allowed cut, one to an attack."""

    def draft(self, cut: Cut, picks: Iterable[Pick] = (), settled: int = 0) -> Draft:
        nothing = (0,) * len(self.ladders)
        draft = Draft(cut, nothing, nothing, settled=settled)
        for pick in picks:
            draft = draft.adding(pick)
        return draft

    def rank(self, draft: Draft, budget: int) -> Rank | None:
        """Exact for a finished outfit. None if it cannot be finished within the limits."""
        outlooks, cost, weight, pieces = self._stage(draft.cut, len(draft.picks))
        money, load = budget - draft.cost, self.tape.load.for_armor - draft.weight
        if money < cost or load < weight:
            return None
        damage: Damage = 0
        for outlook, points, traits in zip(outlooks, draft.points, draft.traits, strict=True):
            hope = outlook.hope(draft, points, traits, money, load)
            if hope is None:
                return None
            damage += hope.damage
            if hope.cost > cost:
                cost = hope.cost
        return Rank(damage, draft.cost + cost, draft.weight + weight, pieces, draft.ids)

    def _turn_of(self, place: Place) -> tuple[int, int, int]:
        """Vests come first, for their many traits; then the slots that make the most difference."""
        strongest = max(sum(pick.points) for pick in self.wardrobe.singles(place.slot))
        return -place.slot.capacity, -strongest, place.slot.order

    def _new_stage(self, cut: Cut, filled: int) -> _Stage:
        empty = cut[filled:]
        # An understudy may be lighter, but only by costing more, and cost ranks first.
        choices = [self.wardrobe.front_runners(place) for place in empty]
        return _Stage(
            [self._outlook(attack, gauge, empty) for attack, gauge in enumerate(self.gauges[cut])],
            sum(min(pick.cost for pick in picks) for picks in choices),
            sum(min(pick.weight for pick in picks) for picks in choices),
            sum(place.pieces for place in cut),
        )

    def _new_outlook(self, attack: int, gauge: Gauge, empty: Cut) -> Outlook:
        return Outlook(gauge, self.ladders[attack].strongest(empty))
