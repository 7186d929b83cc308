"""Dice as a file holds them: `1d6+3`, `d8`, `2D4 + 1d6 − 1`, `5`."""

import random
import re
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from armorgui.core import limits
from armorgui.core.errors import InputError, as_typed, quote
from armorgui.core.values.numbers import written

# A space can match in only one place, or a long sum with a typo would take years to refuse.
_TERM = r"(?:(?:(\d++)\s*)?d\s*(\d++)|(\d++))"
_SIGNED_TERM = re.compile(rf"([+-]?)\s*{_TERM}")
_EXPRESSION = re.compile(rf"(?:[+-]\s*)?{_TERM}(?:\s*[+-]\s*{_TERM})*")
_DASHES = str.maketrans("−–—", "---")
_LONGEST_TEXT = 1_000


class Dice(NamedTuple):
    """A sum of dice and a number. Each group is (count, sides); a negative count subtracts."""

    groups: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > _LONGEST_TEXT:
            raise InputError(f"{quote(text)} is too long; the limit is {limits.DICE} dice")
        tidy = " ".join(text.lower().translate(_DASHES).split())
        if not _EXPRESSION.fullmatch(tidy):
            raise InputError(f"{quote(text)} is not dice; write them like 1d6+3")
        counts: Counter[tuple[int, int]] = Counter()
        bonus = 0
        for minus, count, sides, number in _SIGNED_TERM.findall(tidy):
            sign = -1 if minus == "-" else 1
            if number:
                bonus += sign * int(number)
            elif int(count or 1) and int(sides):
                counts[sign, int(sides)] += int(count or 1)
            else:
                raise InputError(f"{quote(text)} cannot be rolled: it has no dice, or no sides")
        if counts.total() > limits.DICE:
            raise InputError(f"{quote(text)} is past the limit of {limits.DICE} dice")
        if sum(count * sides for (_, sides), count in counts.items()) > limits.DICE_SIDES:
            raise InputError(f"{quote(text)} is past the limit of {limits.DICE_SIDES} sides in all")
        if abs(bonus) > limits.NUMBER:
            raise InputError(f"{quote(text)} adds more than the limit of {limits.NUMBER:,}")
        return cls(tuple((sign * count, sides) for (sign, sides), count in counts.items()), bonus)

    def __str__(self) -> str:
        terms = "".join(f"{count:+d}d{sides}" for count, sides in self.groups)
        if self.bonus or not terms:
            terms += f"{self.bonus:+d}"
        return terms.removeprefix("+")

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(count, count * sides) for count, sides in self.groups)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(count, count * sides) for count, sides in self.groups)

    @property
    def span(self) -> str:
        """The totals that it can show, such as "4–9"."""
        low, high = self.lowest, self.highest
        if low == high:
            return written(low)
        return f"{written(low)} to {written(high)}" if low < 0 else f"{low}–{high}"

    def weights(self) -> tuple[tuple[int, int], ...]:
        """Each total, lowest first, with the number of ways to roll it."""
        return tuple(enumerate(_ways(self.groups), start=self.lowest))

    def roll(self, rng: random.Random) -> int:
        return self.bonus + sum(
            rng.randint(1, sides) * (1 if count > 0 else -1)
            for count, sides in self.groups
            for _ in range(abs(count))
        )

    @classmethod
    def _read(cls, value: object) -> Self:
        return value if isinstance(value, cls) else cls.parse(as_typed(value))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._read,
            json_schema_input_schema=core_schema.union_schema(
                [core_schema.str_schema(), core_schema.int_schema()]
            ),
            serialization=core_schema.to_string_ser_schema(),
        )


@lru_cache(maxsize=512)
def _ways(groups: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    """Count the ways to roll each total, lowest first. A die is symmetric, so signs are ignored."""
    ways = [1]
    for count, sides in groups:
        for _ in range(abs(count)):
            # With one more die, a total is reached from any of the `sides` totals below it.
            running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [upto - before for before, upto in zip(running, running[sides:], strict=False)]
    return tuple(ways)
