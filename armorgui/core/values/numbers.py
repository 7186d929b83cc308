"""Exact arithmetic on numbers as people typed them, and how numbers are written."""

from fractions import Fraction
from functools import lru_cache

MINUS = "−"
_LEAST_WRITTEN = Fraction(1, 200)


@lru_cache(maxsize=8192)
def exact(number: float) -> Fraction:
    """Return the decimal that was typed, exactly: 1.1 is eleven tenths, which no float is."""
    return Fraction(str(number))


def plain(number: float | Fraction) -> int | float:
    """The number as JSON should carry it: 2, not 2.0."""
    return int(number) if number == int(number) else float(number)


def written(number: float | Fraction, places: int = 2) -> str:
    """Format a number with thousands commas, a true minus sign and no trailing zeros."""
    text = f"{float(number):,.{places}f}"
    if places:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else text.replace("-", MINUS)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", MINUS)


def average(number: float | Fraction) -> str:
    """Format a mean damage: two decimals below 1, one above, and never 0 unless it is."""
    if 0 < number < _LEAST_WRITTEN:
        return "<0.01"
    return written(number, 2 if number < 1 else 1)


def percent(chance: float | Fraction, places: int = 0) -> str:
    """Format a chance as a percentage. Only a certainty is 100%, and only an impossibility 0%."""
    text, step = written(chance * 100, places), 10**-places
    if text == "0" and chance > 0:
        return f"<{written(step, places)}%"
    if text == "100" and chance < 1:
        return f">{written(100 - step, places)}%"
    return f"{text}%"
