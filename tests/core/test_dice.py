import random
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError
from tests.rules import second_reading

TERMS = st.lists(st.from_regex(r"[+-]([12]?d[1-6]|[0-9])", fullmatch=True), min_size=1, max_size=3)


@pytest.mark.parametrize(
    ("typed", "written", "lowest", "highest"),
    [
        ("1d6+3", "1d6+3", 4, 9),
        ("d8", "1d8", 1, 8),
        ("2D4 + 1d6 − 1", "2d4+1d6-1", 2, 13),
        ("5", "5", 5, 5),
        ("0", "0", 0, 0),
        (" 2 d 6\u00a0–\t1 ", "2d6-1", 1, 11),
        ("3 + d6 + d6", "2d6+3", 5, 15),
        ("1d6-1d4", "1d6-1d4", -3, 5),
        ("-d4", "-1d4", -4, -1),
        ("50d10", "50d10", 50, 500),
        ("1d500", "1d500", 1, 500),
    ],
)
def test_dice_are_read_as_people_type_them(typed, written, lowest, highest):
    dice = Dice.parse(typed)
    assert (str(dice), dice.lowest, dice.highest) == (written, lowest, highest)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (text, "is not dice")
            for text in ("", "d", "1d", "1d6+", "1d6 3", "1d6*2", "1.5", "six")
        ),
        ("0d6", "cannot be rolled"),
        ("1d0", "cannot be rolled"),
        ("51d2", "limit of 50 dice"),
        ("26d2-25d3", "limit of 50 dice"),
        ("999999999d999999999", "limit of 50 dice"),
        ("1d501", "limit of 500 sides"),
        ("25d10+1d251", "limit of 500 sides"),
        ("1d6+1000001", "limit of 1,000,000"),
        pytest.param("1+" * 600 + "1", "too long", id="1,201 characters"),
    ],
)
def test_impossible_dice_are_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        Dice.parse(typed)


def test_a_long_sum_with_a_typo_at_its_end_is_refused():
    # A pattern that backtracks over the spaces would never get to the end of this.
    with pytest.raises(InputError, match="is not dice"):
        Dice.parse("d6 + " * 50)


@given(TERMS.map("".join))
def test_the_weights_are_those_of_going_through_every_face(text):
    weights = Dice.parse(text).weights()
    chances = dict.fromkeys((max(0, total) for total, _ in weights), 0)
    for total, ways in weights:
        chances[max(0, total)] += Fraction(ways, sum(dict(weights).values()))
    assert chances == second_reading.totals(text)
    assert Dice.parse(str(Dice.parse(text))) == Dice.parse(text)


def test_the_largest_dice_are_counted_exactly():
    weights = dict(Dice.parse("50d10").weights())
    assert (weights[50], weights[51], sum(weights.values())) == (1, 50, 10**50)


def test_rolls_show_every_total_and_no_other():
    rng, dice = random.Random(0), Dice.parse("2d3-1d2+1")
    assert {dice.roll(rng) for _ in range(500)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("text", ["50d10", "2d250", "3d6-2d8+4", "d20+d1-7"])
def test_large_sums_agree_with_icepool(text):
    dice = Dice.parse(text)
    parts = (abs(n) @ (icepool.d(sides) * (1 if n > 0 else -1)) for n, sides in dice.groups)
    assert dice.weights() == tuple((sum(parts) + dice.bonus).items())


@pytest.mark.parametrize("text", ["1d6+" + "9" * 20, "9" * 20 + "d6", "1d" + "9" * 20])
def test_a_very_long_number_is_refused_by_naming_a_limit(text):
    with pytest.raises(InputError, match="limit"):
        Dice.parse(text)
