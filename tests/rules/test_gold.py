"""Classic fantasy prices are gold pieces, one to the saved dollar."""

import pytest

from armorgui.core.errors import InputError
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import AmountReader, Style
from armorgui.core.values.units import Measure, Units
from armorgui.rules import ruleset

FANTASY = ruleset("classic-fantasy")
PRICE = AmountReader(Bounds(), Measure.MONEY)


@pytest.mark.parametrize("money", ["dollars", "pounds-sterling"])
def test_gold_overrules_the_preference_for_prices_and_no_other(money):
    units = FANTASY.units(Units(money=money, distance="yards"))
    assert (units.dollars(1200), units.feet(30)) == ("1,200 gp", "10 yd")
    assert {PRICE.read(text, Style(units)) for text in ("50", "50 gp", "50GP", "$50")} == {50}


def test_the_other_rules_know_no_gold():
    with pytest.raises(InputError, match='"gp"'):
        PRICE.read("50 gp", Style(ruleset("victorian").units()))
