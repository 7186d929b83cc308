"""The curve of "how long do I last?"."""

from armorgui.analysis.endurance import how_long
from armorgui.core.values.numbers import percent
from armorgui.gui.widgets.plot import Axis, Dot, Plot, Series
from armorgui.gui.widgets.text import tip

_FEWEST_ATTACKS = 5
_AS_GOOD_AS_CERTAIN = 0.995


def endurance_plot(down: list[float]) -> Plot:
    certain = (attacks for attacks, chance in enumerate(down) if chance >= _AS_GOOD_AS_CERTAIN)
    shown = down[: max(_FEWEST_ATTACKS, next(certain, len(down))) + 1]
    points = tuple((float(attacks), chance * 100) for attacks, chance in enumerate(shown))
    told = [f"after {attacks}: {percent(chance)}" for attacks, chance in enumerate(shown)][1:]
    likely = [point for point in points if point[1] >= 50][:1]
    return Plot(
        across=Axis(len(shown) - 1, whole=True),
        up=Axis(100, "{}%"),
        description=f"{how_long(down)} The chance to be down {'; '.join(told)}.",
        series=(Series(points, "bad", filled=True),),
        dots=tuple(Dot(point, "bad", tip(how_long(down))) for point in likely),
    )
