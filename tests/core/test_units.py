import pytest

from armorgui.core.values.units import DEFAULT_UNITS, Measure, Units

METRIC = Units(distance="meters", weight="kilograms", money="pounds-sterling")


def test_figures_are_shown_in_the_chosen_units():
    def shown(units):
        return units.feet(20), units.pounds(12), units.dollars(1050)

    assert shown(DEFAULT_UNITS) == ("20 ft", "12 lb", "$1,050")
    assert shown(METRIC) == ("6.1 m", "5.4 kg", "£210")


@pytest.mark.parametrize(
    ("measure", "typed", "stored"),
    [(Measure.DISTANCE, 6.096, 20), (Measure.WEIGHT, 0.45359237, 1), (Measure.MONEY, 20, 100)],
)
def test_figures_are_stored_in_feet_pounds_and_dollars(measure, typed, stored):
    assert METRIC.shown(measure, stored) == pytest.approx(typed)
