"""One-click fixes, found by trying small edits and asking the rules about the result."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.changes import LOOKS, stat_changes
from armorgui.analysis.endurance import gain_text, rounded
from armorgui.core import edits, limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.words import listed
from armorgui.core.work import checkpoint


class Fix(NamedTuple):
    name: str
    result: Loadout


class OfferedFix(NamedTuple):
    fix: Fix
    consequence: str


def offered_fixes(loadout: Loadout) -> list[OfferedFix | None]:
    """Return the best fix for each of the loadout's concerns, or None where there is none."""
    fixes = (best_fix(loadout, problem) for problem in loadout.concerns)
    return [fix and OfferedFix(fix, consequence(loadout, fix)) for fix in fixes]


def best_fix(loadout: Loadout, problem: Problem) -> Fix | None:
    """The edit that ends the problem, takes off and then adds least, and lasts longest."""
    known = {each.code for each in loadout.concerns}

    # Ending an error is that error's own fix.
    fewest_errors = 0 if problem.severity is Severity.ERROR else _errors(loadout)

    def effort(fix: Fix) -> tuple[int, int]:
        added = len(fix.result.layers) - len(loadout.layers)
        return max(0, -added), added

    def drawbacks(fix: Fix) -> tuple[int, tuple[int, int], int]:
        new = sum(each.code not in known for each in fix.result.concerns)
        return max(_errors(fix.result), fewest_errors), effort(fix), new

    def weakness(fix: Fix) -> tuple[float, int, Fraction]:
        result = fix.result
        attacks = rounded(lasts_against_threats(result)) if result.legal else 0
        return -attacks, len(result.problems), -result.cost_usd

    candidates: dict[tuple[Layer, ...], Fix] = {}
    for fix in _candidates(loadout, problem):
        candidates.setdefault(fix.result.layers, fix)
    size, working = _count(loadout, problem), []
    for _, alike in groupby(sorted(candidates.values(), key=effort), effort):
        checkpoint()
        working += [fix for fix in alike if _count(fix.result, problem) < size]
        if any(_errors(fix.result) <= fewest_errors for fix in working):
            break  # The rest take more effort, and can have no fewer errors.
    least = min(map(drawbacks, working), default=None)
    best = [fix for fix in working if drawbacks(fix) == least]
    return min(best, key=weakness) if len(best) > 1 else next(iter(best), None)


def consequence(loadout: Loadout, fix: Fix) -> str:
    """Say what a fix leads to, such as "Then: Armor Class 15, lasts 21% longer."."""
    parts = [
        f"{change.label} {change.after}" if change.label != LOOKS else change.after
        for change in stat_changes(loadout, fix.result)
    ]
    if loadout.legal and fix.result.legal:
        parts.append(gain_text(lasts_against_threats(loadout), lasts_against_threats(fix.result)))
    return f"Then: {', '.join(parts)}." if parts else ""


def _errors(loadout: Loadout) -> int:
    return sum(each.severity is Severity.ERROR for each in loadout.problems)


def _count(loadout: Loadout, problem: Problem) -> int:
    return sum(each.size for each in loadout.concerns if each.code == problem.code)


def _candidates(loadout: Loadout, problem: Problem) -> Iterator[Fix]:
    yield Fix("Put the layers in order", edits.in_wearing_order(loadout))
    if len(loadout.layers) < limits.LAYERS:
        filled = {worn.piece.slot for worn in loadout.outfit}
        for plain in loadout.rules.catalog.gear.pieces.values():
            if (
                plain.slot in set(problem.asks_for) - filled
                and plain.id not in loadout.not_in_setting
            ):
                piece = loadout.piece(plain.id)
                yield Fix(f"Put on {piece.name}", edits.put_on(loadout, piece))
    for slot in dict.fromkeys(loadout.outfit[index].piece.slot for index in problem.layers):
        involved = [index for index in problem.layers if loadout.outfit[index].piece.slot is slot]
        spare = len(involved) - slot.capacity
        # The newest piece of a slot is its outermost, so the inner ones are tried first.
        choices = [[index] for index in involved] if spare <= 1 else [involved[:spare]]
        # One piece may only uncover another of its slot, with no clothing to put over that.
        whole_slot = [i for i, worn in enumerate(loadout.outfit) if worn.piece.slot is slot]
        for positions in [
            *choices,
            *(each for each in (involved, whole_slot) if each not in choices),
        ]:
            names = listed(dict.fromkeys(loadout.outfit[index].piece.name for index in positions))
            yield Fix(f"Take off {names}", edits.take_off(loadout, positions))
    # Bulk may take several pieces of different slots to end.
    for kept in range(1, len(problem.layers) - 1):
        outer = problem.layers[kept:]
        names = listed(dict.fromkeys(loadout.outfit[index].piece.name for index in outer))
        yield Fix(f"Take off {names}", edits.take_off(loadout, outer))
