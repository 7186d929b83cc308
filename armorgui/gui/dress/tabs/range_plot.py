"""The chart of mean damage against range, for one outfit or several."""

from collections.abc import Sequence
from dataclasses import replace

from armorgui.analysis.by_range import damage_by_range, without_armor
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.numbers import average
from armorgui.core.values.units import Measure, Units
from armorgui.gui.widgets.look.colors import Ink
from armorgui.gui.widgets.plot import Axis, Dot, Note, Plot, Series, staircase

_LineStyle = tuple[Ink, tuple[float, ...]]
"""A color, and a pattern of dashes."""
_INCREMENTS_SHOWN = 3
_HEADROOM = 1.3
_STYLES: tuple[_LineStyle, ...] = (
    ("accent", ()),
    ("bad", (5, 2)),
    ("violet", (1.5, 1.5)),
    ("warn", (6, 2, 1.5, 2)),
    ("good", (3, 3)),
)
_BARE: _LineStyle = ("muted", (4, 3))


def compared_by_range(
    outfits: Sequence[tuple[str, Loadout]], attack: Attack, units: Units
) -> Plot | None:
    """Named legal outfits, the last being the one with no armor. None if range plays no part."""
    rules, weapon = outfits[0][1].rules, outfits[0][1].weapon(attack.weapon)
    facts = rules.weapon_facts(weapon)
    if facts.range_increment_ft is None:
        return None
    curves = [damage_by_range(loadout, attack) for _, loadout in outfits]
    farthest = max(attack.range_ft or 0, *(curve[-1].from_ft for curve in curves))
    end_ft = max(facts.range_increment_ft * _INCREMENTS_SHOWN, farthest * 1.5)
    end = units.shown(Measure.DISTANCE, min(end_ft, facts.reach_ft or end_ft))
    series, told = [], []
    for index, ((name, _), curve) in enumerate(zip(outfits, curves, strict=True)):
        ink, dashes = _BARE if index == len(outfits) - 1 else _STYLES[index % len(_STYLES)]
        starts = [(units.shown(Measure.DISTANCE, s.from_ft), float(s.mean_damage)) for s in curve]
        series.append(Series(staircase(starts, end), ink, dashes, filled=index == 0, legend=name))
        stretches = (f"{average(s.mean_damage)} from {units.feet(s.from_ft)}" for s in curve)
        told.append(f"{name}: {', '.join(stretches)}.")
    highest = max(float(stretch.mean_damage) for curve in curves for stretch in curve)
    return Plot(
        across=Axis(end, units.pattern(Measure.DISTANCE)),
        up=Axis(max(1, highest) * _HEADROOM),
        description=f"Mean damage of a hit, by range. {' '.join(told)}",
        series=tuple(series),
    )


def own_by_range(loadout: Loadout, attack: Attack, units: Units) -> Plot | None:
    """One outfit against its clothing alone, with notes in place of a legend."""
    outfits = [("This outfit", loadout), ("Clothes only", without_armor(loadout))]
    if (plot := compared_by_range(outfits, attack, units)) is None:
        return None
    own, bare = (series._replace(legend="") for series in plot.series)

    def on_the_line(feet: float) -> tuple[float, float]:
        x = units.shown(Measure.DISTANCE, feet)
        return x, next(y for start, y in reversed(own.points) if start <= x)

    armored = outfits[1][1].layers != loadout.layers
    same = {y for _, y in own.points} == {bare.points[0][1]}
    words = "no better than clothes" if same else "clothes only"
    notes = [Note(bare.points[-1], words)] if armored else []
    for change in loadout.rules.range_breaks(loadout, attack, units):
        text = f"{change.what} from {change.figure}"
        if on_the_line(change.feet)[0] <= plot.across.end:
            notes.append(Note(on_the_line(change.feet), text, "accent", below=True))
    increment = loadout.rules.weapon_facts(loadout.weapon(attack.weapon)).range_increment_ft
    here = on_the_line(attack.distance(increment or 0))
    dots = (Dot(here),) if here[0] <= plot.across.end else ()
    return replace(plot, series=(bare, own), notes=tuple(notes), dots=dots)
