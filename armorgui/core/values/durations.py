"""A length of time, which is stored in minutes."""

from fractions import Fraction

from armorgui.core.values.notation import Notation, spellings
from armorgui.core.values.words import counted, listed

_MINUTES_IN = {"day": 24 * 60, "hour": 60, "minute": 1}
DURATION = Notation(
    "a length of time",
    "10 min, 8 h or 2 days",
    (
        spellings(
            {
                "w week weeks": Fraction(7 * _MINUTES_IN["day"]),
                "d day days": _MINUTES_IN["day"],
                "h hr hrs hour hours": _MINUTES_IN["hour"],
                "m min mins minute minutes": 1,
            }
        ),
    ),
    pattern="{} min",
)


def duration_text(minutes: int) -> str:
    """Word a length of time, such as "1 day and 8 hours"."""
    parts = []
    for unit, size in _MINUTES_IN.items():
        count, minutes = divmod(minutes, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts) or counted(0, "minute")
