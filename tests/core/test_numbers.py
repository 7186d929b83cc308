from fractions import Fraction

import pytest

from armorgui.core.values.numbers import average, exact, percent, plain, signed, written


def test_typed_decimals_add_up_exactly():
    assert exact(0.1) + exact(0.2) == Fraction(3, 10)


def test_a_whole_number_is_saved_without_decimals():
    assert [repr(plain(n)) for n in (2.0, Fraction(4, 2), Fraction(5, 2))] == ["2", "2", "2.5"]


@pytest.mark.parametrize(
    ("number", "text"),
    [(0, "0"), (100, "100"), (1050, "1,050"), (2.5, "2.5"), (-3, "−3"), (-0.001, "0")],
)
def test_numbers_have_commas_a_true_minus_and_no_trailing_zeros(number, text):
    assert written(number) == text


def test_a_modifier_shows_its_sign():
    assert [signed(number) for number in (3, 0, -2)] == ["+3", "+0", "−2"]


@pytest.mark.parametrize(
    ("mean", "text"), [(0, "0"), (0.001, "<0.01"), (0.638, "0.64"), (3.04, "3"), (3.26, "3.3")]
)
def test_a_mean_is_never_written_as_0_unless_it_is(mean, text):
    assert average(mean) == text


@pytest.mark.parametrize(
    ("chance", "whole", "finer"),
    [
        (0, "0%", "0%"),
        (0.0001, "<1%", "<0.1%"),
        (Fraction(1, 6), "17%", "16.7%"),
        (0.9999, ">99%", ">99.9%"),
        (1, "100%", "100%"),
    ],
)
def test_only_certainties_are_0_or_100_percent(chance, whole, finer):
    assert (percent(chance), percent(chance, 1)) == (whole, finer)
