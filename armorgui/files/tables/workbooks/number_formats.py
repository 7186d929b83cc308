"""A number as an Excel format shows it: with its unit, and rounded.

openpyxl gives the format's code, and does not apply it.
"""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from armorgui.files.tables.grids import Content, Number, Spoiled

_TOKEN = re.compile(
    r"""(?P<quoted>"[^"]*") | \\(?P<escaped>.) | [_*].? | \[\$(?P<currency>[^]-]*)[^]]*\]
    | (?P<condition>\[[<>=][^]]*\]) | \[[^]]*\]
    | (?P<digits>general|@|[0\#?.][0\#?.,]*(?:\ [0\#?]+)?(?:/[0\#?\d]+|e[+-]0+)?) | (?P<other>.)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_PRECISE = Context(prec=400)


class _Section(NamedTuple):
    before: str = ""
    digits: str = ""
    after: str = ""
    is_understood: bool = True


def general(value: float) -> str:
    """Format a number to the 15 significant digits that a spreadsheet keeps."""
    return f"{value:.15g}"


def as_shown(value: float, code: str) -> Content:
    """Apply an Excel format to a number, with a decimal point and no thousands separators."""
    sections = _sections(code)
    place = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    before, digits, after, is_understood = sections[place]
    if not is_understood or digits.endswith(","):
        return Spoiled(general(value), "has a number format that changes what it shows")
    if not digits.strip("?"):
        return f"{before}{general(abs(value)) if digits and value else ''}{after}"
    number = _rounded(abs(value) * (100 if "%" in before + after else 1), digits)
    return Number(f"{'-' if value < 0 and not place else ''}{before}{number}{after}".strip())


def _rounded(value: float, digits: str) -> str:
    if "/" in digits:
        under = digits.rpartition("/")[2]
        if under.isdecimal() and int(under):
            return general(round(value * int(under)) / int(under))
        return general(float(Fraction(value).limit_denominator(10 ** len(under) - 1)))
    if not re.fullmatch(r"[0#?.,]+", digits):
        return general(value)
    whole, _, decimals = digits.partition(".")
    step = Decimal(1).scaleb(-len(decimals))
    text = f"{Decimal(general(value)).quantize(step, ROUND_HALF_UP, _PRECISE):f}"
    if "." in text:
        least = text.index(".") + 1 + len(decimals.rstrip("#?"))
        text = (text[:least] + text[least:].rstrip("0")).removesuffix(".")
    return text[1:] if text.startswith("0.") and "0" not in whole else text


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    """Parse a format's sections: for positive numbers, negative ones and 0, if it has them."""
    sections = [_Section()]
    for token in _TOKEN.finditer(code):
        now = sections[-1]
        literal = (token["quoted"] or "").strip('"') or token["escaped"] or token["currency"]
        if token["other"] == ";":
            sections.append(_Section())
        elif token["condition"] or (token["digits"] and now.digits):
            sections[-1] = now._replace(is_understood=False)
        elif token["digits"]:
            sections[-1] = now._replace(digits=token["digits"])
        elif text := literal or token["other"]:
            if now.digits:
                sections[-1] = now._replace(after=now.after + text)
            else:
                sections[-1] = now._replace(before=now.before + text)
    if not sections[0].is_understood:  # Its condition decides which of them holds.
        return sections[:1]
    return sections
