"""Small pieces of English that many messages need."""

from collections.abc import Iterable, Sequence


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """Join as a sentence would: "a, b and c"."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def some_of(names: Sequence[str], most: int = 3) -> str:
    """Join names into a list that stays short: "a, b and 12 more"."""
    if len(names) <= most:
        return listed(names)
    return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def capitalized(text: str) -> str:
    """Capitalize the first letter only. Unlike `str.capitalize`, it leaves "AC" alone."""
    return text[:1].upper() + text[1:]
