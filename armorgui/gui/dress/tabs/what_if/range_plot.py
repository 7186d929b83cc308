"""What the chart of damage by range shows."""

from armorgui.analysis.by_range import damage_by_range, without_armor
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.numbers import average
from armorgui.core.values.units import DEFAULT_UNITS, Measure, Units
from armorgui.gui.widgets.plot import Axis, Note, Plot, Series, staircase

_INCREMENTS_SHOWN = 3
_HEADROOM = 1.3
_LAST_LABEL = 0.8
_DASHES = 4, 3


def own_by_range(loadout: Loadout, attack: Attack, units: Units, held_ft: float = 0) -> Plot | None:
    """Plot the mean damage of a hit by range, to one outfit and to its clothing alone.

    `held_ft` keeps the chart's end where it is while its range is dragged.
    """
    if (end_ft := held_ft or _end_ft(loadout, attack)) is None:
        return None
    end, clothed = units.shown(Measure.DISTANCE, end_ft), without_armor(loadout)
    curves = [damage_by_range(each, attack) for each in (loadout, clothed)]
    own, bare = (
        staircase([(units.shown(Measure.DISTANCE, x), float(y)) for x, y in curve], end)
        for curve in curves
    )

    def on_the_line(feet: float) -> tuple[float, float]:
        x = units.shown(Measure.DISTANCE, feet)
        return x, next(y for start, y in reversed(own) if start <= x)

    same = {y for _, y in own} == {bare[0][1]}
    words = "no better than clothes" if same else "clothes only"
    notes = [Note(bare[-1], words)] if clothed.layers != loadout.layers else []
    starts = [(feet, mean) for feet, mean in curves[0] if feet <= end_ft]
    notes += [Note(on_the_line(feet), average(mean), "accent", below=True) for feet, mean in starts]
    breaks = [units.shown(Measure.DISTANCE, feet) for feet, _ in starts[1:]]
    clear_of_the_end = [x for x in breaks if x < end * _LAST_LABEL]
    increment = loadout.rules.weapon_facts(loadout.weapon(attack.weapon)).range_increment_ft
    here = on_the_line(attack.distance(increment or 0))
    stretches = (f"{average(y)} from {units.feet(x)}" for x, y in curves[0])
    return Plot(
        across=Axis(end, units.pattern(Measure.DISTANCE), labeled=(*clear_of_the_end, end)),
        top=max(1, *(y for _, y in own + bare)) * _HEADROOM,
        description=f"Average damage of a hit: {', '.join(stretches)}. "
        f"In clothes only: {average(bare[0][1])}. Drag to change the range.",
        series=(Series(bare, "muted", _DASHES), Series(own, filled=True)),
        handle=here if here[0] <= end else None,
        notes=tuple(notes),
    )


def _end_ft(loadout: Loadout, attack: Attack) -> float | None:
    rules = loadout.rules
    facts = rules.weapon_facts(loadout.weapon(attack.weapon))
    if facts.range_increment_ft is None:
        return None
    breaks = (each.feet for each in rules.range_breaks(loadout, attack, DEFAULT_UNITS))
    end_ft = max(facts.range_increment_ft * _INCREMENTS_SHOWN, 1.5 * max([0, *breaks]))
    end_ft = max(end_ft, attack.range_ft or 0)
    return min(end_ft, facts.reach_ft or end_ft)
