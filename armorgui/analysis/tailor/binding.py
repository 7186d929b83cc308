"""Which limit is in the way, when no armor fits."""

from armorgui.analysis.tailor.trials import Trials
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.words import listed


def binding_limit(trials: Trials) -> str:
    """Say, after a search, which limit is in the way; "" if some armor for the chest fits."""
    if not trials.done:
        return _why_nothing_fits(trials)
    chest = {i for i, p in enumerate(trials.pieces) if p.protects(Location.TORSO, Facing.FRONT)}
    if trials.constraints.keep or any(chest.intersection(armor) for armor in trials.done):
        return ""
    singles = list(filter(trials.suits, (trials.outfit((index,)) for index in chest)))
    if not singles:
        return "No armor for the chest is left to choose from."
    if hopeless := [limit for limit in trials.limits if not any(map(limit.allows, singles))]:
        needs = (
            f"{limit} (it takes at least {limit.write(min(map(limit.measure, singles)))})"
            for limit in hopeless
        )
        return f"No armor for the chest fits {listed(needs, 'or')}."
    together = (str(limit) for limit in trials.limits if not all(map(limit.allows, singles)))
    return f"No armor for the chest fits {listed(together)} at once."


def _why_nothing_fits(trials: Trials) -> str:
    least = trials.outfit(())
    if not least.legal:
        return f"The pieces to keep cannot be worn together. {least.problems[0].message}"
    if broken := [limit for limit in trials.limits if not limit.allows(least)]:
        what = (
            "with the pieces to keep, the outfit"
            if trials.constraints.keep
            else "the clothing alone"
        )
        over = (f"{limit} (at {limit.write(limit.measure(least))})" for limit in broken)
        return f"Nothing fits: {what} is over {listed(over)}."
    return "Nothing fits: the pieces to keep will be noticed."
