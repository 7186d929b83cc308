"""What an edit would change, for showing before it is made."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Slot
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.numbers import average


class Change(NamedTuple):
    label: str
    before: str
    after: str
    better: bool | None
    """None if the figure stays as it is."""


class Preview(NamedTuple):
    changes: tuple[Change, ...]
    clashes: tuple[Problem, ...]
    """The problems that the edit would bring, errors first."""


def stat_changes(before: Loadout, after: Loadout) -> list[Change]:
    """For the rule system's own stats, which leaves out weight and cost."""
    pairs = zip(before.rules.own_stats(before), after.rules.own_stats(after), strict=True)
    return [
        Change(old.label, old.text, new.text, _better(new.value - old.value)) for old, new in pairs
    ]


def preview(before: Loadout, after: Loadout, attack: Attack) -> Preview:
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
        old, new = (shot(each, attack).damage_per_attack for each in (before, after))
        weapon = before.weapon(attack.weapon)
        per = "shot" if before.rules.weapon_facts(weapon).shot else "attack"
        label = f"{weapon.name}, per {per}"
        changes.append(Change(label, average(old), average(new), _better(old - new)))
    return Preview(tuple(changes), clashes)


def _slots(loadout: Loadout, problem: Problem) -> Counter[Slot]:
    return Counter(loadout.outfit[index].piece.slot for index in problem.layers)


def _better(gain: int | Fraction) -> bool | None:
    return None if gain == 0 else gain > 0
