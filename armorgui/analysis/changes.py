"""What an edit would change, for showing before it is made."""

from collections import Counter
from typing import NamedTuple

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.endurance import distinct_texts, lasts, with_unit
from armorgui.analysis.shot import weapon_at_range
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Slot
from armorgui.core.ruleset.notice import Shows
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.units import Units

LOOKS = "Looks"


class Change(NamedTuple):
    label: str
    before: str
    after: str
    gain: int
    """1 for a change that the wearer would welcome, −1 for one that they would not, or 0."""


class Preview(NamedTuple):
    changes: tuple[Change, ...]
    clashes: tuple[Problem, ...]
    """The problems that the edit would bring, errors first."""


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
        changes.append(Change(LOOKS, was.shows, will_be.shows, 1 if less else -1))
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
        return Preview((), clashes)
    changes = stat_changes(before, after)
    if before.legal and after.legal:
        character, both = before.character, (before, after)
        changes[:0] = [
            _lasting("Lasts, all threats", character.hit_points, *map(lasts_against_threats, both)),
            _lasting(
                weapon_at_range(before, attack, units),
                character.hit_points_left,
                *(lasts(each, attack) for each in both),
            ),
        ]
    return Preview(tuple(changes), clashes)


def _slots(loadout: Loadout, problem: Problem) -> Counter[Slot]:
    return Counter(loadout.outfit[index].piece.slot for index in problem.layers)


def _lasting(label: str, hit_points: int, old: float, new: float) -> Change:
    before, after = distinct_texts(old, new, hit_points, most=1)
    gain = 0 if before == after else 1 if new > old else -1
    return Change(label, before, with_unit(after), gain)
