"""What an edit would change, for showing before it is made."""

from collections import Counter
from typing import NamedTuple

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.endurance import hits_to_down, lasts_longer
from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import weight_stat
from armorgui.core.gear.body import Slot
from armorgui.core.ruleset.notice import Shows
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.units import Units

LOOKS = "The armor is"


class Change(NamedTuple):
    label: str
    before: str
    after: str
    gain: int
    """1 for a change that the wearer would welcome, −1 for one that they would not, or 0."""


class Preview(NamedTuple):
    clashes: tuple[Problem, ...]
    """The problems that the edit would bring, errors first."""
    changes: tuple[Change, ...] = ()
    attacks: tuple[float, float] | None = None
    """Attacks to down against the threats, before and after. None unless both can be worn."""
    hits: tuple[float, float] | None = None
    """Hits to down against the question, likewise."""
    bruises_more: bool = False
    """That question's hits would wound less, and yet drop the wearer sooner."""


def stat_changes(before: Loadout, after: Loadout) -> list[Change]:
    """Return the changes to the rule system's own stats, and to whether the armor is noticed."""
    pairs = zip(before.own_stats, after.own_stats, strict=True)
    changes = [
        Change(old.label, old.text, new.text, 1 if new.value > old.value else -1)
        for old, new in pairs
        if old.value != new.value
    ]
    was, will_be = before.rules.notice(before), after.rules.notice(after)
    if was and will_be and was.shows is not will_be.shows:
        less = list(Shows).index(will_be.shows) < list(Shows).index(was.shows)
        changes.append(Change(LOOKS, was.word.lower(), will_be.word.lower(), 1 if less else -1))
    return changes


def preview(before: Loadout, after: Loadout, attack: Attack, units: Units) -> Preview:
    # A problem that only shrinks, as when one of four vests comes off, is not a new one.
    clashes = tuple(
        new
        for new in after.problems
        if not any(
            old.code == new.code and _slots(after, new) <= _slots(before, old)
            for old in before.problems
        )
    )
    if any(problem.severity is Severity.ERROR for problem in clashes):
        return Preview(clashes)
    changes = stat_changes(before, after)
    if before.weight_lb != after.weight_lb:
        old, new = (weight_stat(each, units) for each in (before, after))
        changes.append(Change(old.label, old.text, new.text, 0))
    if not (before.legal and after.legal):
        return Preview(clashes, tuple(changes))
    was, will_be = shot(before, attack), shot(after, attack)
    hits = [hits_to_down(each, before.character.hit_points_left) for each in (was, will_be)]
    return Preview(
        clashes,
        tuple(changes),
        (lasts_against_threats(before), lasts_against_threats(after)),
        (hits[0], hits[1]),
        will_be.odds.mean_damage < was.odds.mean_damage and lasts_longer(*hits),
    )


def _slots(loadout: Loadout, problem: Problem) -> Counter[Slot]:
    return Counter(loadout.outfit[index].piece.slot for index in problem.layers)
