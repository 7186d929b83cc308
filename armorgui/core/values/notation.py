"""How each kind of number is typed: its digits, its fractions and its units."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from armorgui.core.errors import InputError, quote

_VULGAR = "½⅓⅔¼¾⅛⅜⅝⅞"
_NUMBER = (
    rf"[+-]?(?:(?:\d+ )?\d+/\d+|(?:\d+ ?)?[{_VULGAR}]"
    r"|\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d*)?"
    r"|[\d.,]*\d[.,]?(?:e[+-]?\d{1,2})?)"
)
_TERM = re.compile(rf"(?:([$£×x]) ?)?({_NUMBER})(?:[ -]?([a-z]+)\.?| ?([$£¢°×'\"]))? ?")
_LOOKALIKES = str.maketrans("−–—‐‑’‘′´”“″⁄º", "-----''''\"\"\"/°", "≈†")  # noqa: RUF001
_NEAR_MISSES = {
    r".*\dd\d.*|d\d.*": "is dice",
    r"[^/]*\d[^/]*/.*\d.*": "is two numbers",
    r".*\d.*(-| to | or ).*\d.*": "is two numbers, or a sum",
    r".*\d ?[+*x×] ?\d.*": "is a sum",
}


def tidied(text: str) -> str:
    """Return text in lower case and plain punctuation, without ≈, † or a footnote's star."""
    return " ".join(text.lower().translate(_LOOKALIKES).split()).rstrip("* ")


@dataclass(frozen=True)
class Notation:
    """One kind of number. It can mark a model's field, for forms and options to go by."""

    noun: str = "a number"
    example: str = "2 or 1.5"
    units: tuple[Mapping[str, Fraction], ...] = ()
    """The size of each spelling, in families whose members add up, as in "2 lb 4 oz"."""
    bare: Fraction = Fraction(1)
    """The size of a number with no unit."""
    pattern: str = "{}"
    """Where such a number goes beside its unit."""
    coarse: bool = False
    """Nobody means thousandths of it, so "1,050" is over a thousand in every country."""
    coarse_units: tuple[str, ...] = ()
    """The same for some of its units alone, such as grams."""
    slashes: bool = False
    """Whether "1/2" is a half. As a range or a price it would be two numbers."""

    def read(self, text: str, decimal_comma: bool) -> Fraction:
        """Parse tidied text. Raise InputError with a cause that can follow it in a sentence."""
        terms: list[tuple[str, str]] = []
        rest = text
        while term := _TERM.match(rest):
            before, number, word, sign = term.groups(default="")
            terms.append((number, before + word + sign))
            rest = rest[term.end() :]
        signed_part = len(terms) > 1 and any(number[0] in "+-" for number, _ in terms)
        if rest or not terms or signed_part:
            raise self.refusal(text)
        numbers = [self.number(number, decimal_comma, unit) for number, unit in terms]
        sizes = self._sizes([unit for _, unit in terms], text)
        return sum((n * size for n, size in zip(numbers, sizes, strict=True)), Fraction(0))

    def refusal(self, text: str) -> InputError:
        causes = (cause for shape, cause in _NEAR_MISSES.items() if re.fullmatch(shape, text))
        return InputError(next(causes, f"is not {self.noun}"))

    def number(self, text: str, decimal_comma: bool, unit: str = "") -> Fraction:
        sign, text = -1 if text[0] == "-" else 1, text.lstrip("+-")
        if text[-1] in _VULGAR:
            part = Fraction(unicodedata.numeric(text[-1])).limit_denominator(8)
            return sign * (int(text[:-1] or 0) + part)
        if "/" in text:
            *whole, over, under = map(int, re.split("[ /]", text))
            if not (self.slashes and 0 < over < under):
                raise InputError("is two numbers")
            return sign * (sum(whole) + Fraction(over, under))
        coarse = self.coarse or unit in self.coarse_units
        return sign * self._decimal(re.sub("[ ']", "", text), decimal_comma, coarse)

    def _decimal(self, text: str, decimal_comma: bool, coarse: bool) -> Fraction:
        # The app's own way, 1,050.5, is read in every country, and 1.050,5 where it is usual.
        for group, point in (",.", ".,") if decimal_comma else (",.",):
            if re.fullmatch(rf"[1-9]\d{{0,2}}([{group}]\d{{3}})+([{point}]\d*)?", text):
                one_mark = len(re.findall("[.,]", text)) == 1
                if coarse or not (decimal_comma and one_mark):
                    return Fraction(text.replace(group, "").replace(point, "."))
        try:
            return Fraction(text.replace(",", ".") if decimal_comma else text.removesuffix(","))
        except ValueError:
            raise InputError("has a comma or a point out of place") from None

    def _sizes(self, units: list[str], text: str) -> list[Fraction]:
        if units == [""]:
            return [self.bare]
        for family in self.units:
            sizes = [family[unit] for unit in units if unit in family]
            if len(sizes) == len(units) and sizes == sorted(set(sizes), reverse=True):
                return sizes
        if len(units) == 1 and self.units:
            raise InputError(f"has a unit that is not known here, {quote(units[0])}")
        raise self.refusal(text)


def spellings(sizes: Mapping[str, Fraction | int]) -> dict[str, Fraction]:
    """Build a family of units from keys that each list the ways to write one."""
    return {word: Fraction(size) for words, size in sizes.items() for word in words.split()}
