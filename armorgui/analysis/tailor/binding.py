"""Which limit is in the way, when no armor fits."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.tailor.brief import Brief, dexterity_penalty, dressed, is_hidden
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.numbers import exact, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed
from armorgui.core.work import checkpoint


class _Limit(NamedTuple):
    name: str
    most: Fraction
    measure: Callable[[Loadout], Fraction | int]
    write: Callable[[Fraction | int], str]

    def __str__(self) -> str:
        return f"the {self.name} of {self.write(self.most)}"

    def allows(self, outfit: Loadout) -> bool:
        return self.measure(outfit) <= self.most


def binding_limit(loadout: Loadout, brief: Brief, units: Units) -> str:
    """A sentence, or nothing if some armor for the chest fits."""
    limits = list(_limits(brief.limits, units))
    least = dressed(loadout, *brief.kept(loadout))
    if not least.legal:
        return f"The pieces to keep cannot be worn together. {least.problems[0].message}"
    if broken := [limit for limit in limits if not limit.allows(least)]:
        what = "with the pieces to keep, the outfit" if brief.keep else "the clothing alone"
        over = (f"{limit} (at {limit.write(limit.measure(least))})" for limit in broken)
        return f"Nothing fits: {what} is over {listed(over)}."
    if brief.unnoticed and not is_hidden(least):
        return "Nothing fits: the pieces to keep will be noticed."
    if brief.keep:
        return ""

    lightly_armored = []
    for piece in brief.on_offer(loadout):
        checkpoint()
        if piece.protects(Location.TORSO, Facing.FRONT) and (worn := dressed(loadout, piece)).legal:
            if all(limit.allows(worn) for limit in limits):
                return ""
            lightly_armored.append(worn)
    if not lightly_armored:
        return "No armor for the chest is left to choose from."
    if hopeless := [limit for limit in limits if not any(map(limit.allows, lightly_armored))]:
        needs = (
            f"{limit} (it takes at least {limit.write(min(map(limit.measure, lightly_armored)))})"
            for limit in hopeless
        )
        return f"No armor for the chest fits {listed(needs, 'or')}."
    together = (str(limit) for limit in limits if not all(map(limit.allows, lightly_armored)))
    return f"No armor for the chest fits {listed(together)} at once."


def _limits(limits: Limits, units: Units) -> Iterator[_Limit]:
    if (cost := limits.max_cost_usd) is not None:
        yield _Limit("budget", exact(cost), lambda worn: worn.cost_usd, units.dollars)
    if (weight := limits.max_weight_lb) is not None:
        yield _Limit("weight limit", exact(weight), lambda worn: worn.weight_lb, units.pounds)
    if (penalty := limits.max_dex_penalty) is not None:
        yield _Limit("Dexterity penalty limit", Fraction(penalty), dexterity_penalty, written)
