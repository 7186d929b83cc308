"""The one kind of error that a user is meant to read."""

import json
import re
from collections.abc import Iterable

MISSING = "is missing"
"""The cause for a value that is needed and not given. It follows the field's name."""

_LONGEST_QUOTE = 60
_LONGEST_LIST = 8
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class InputError(ValueError):
    """Bad input. Its text is complete: the place, where that is known, and the cause."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause, self.place = cause, place


class FieldError(InputError):
    """Bad input in one field of a model, found by looking at the other fields too."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def as_typed(value: object) -> str:
    """Return a value as a file spells it: null and true, not None and True."""
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value)


def quote(value: object) -> str:
    """A user's value in quotes, on one line, and cut short if it would swamp the message."""
    text = _UNPRINTABLE.sub("\ufffd", " ".join(as_typed(value).split()))
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def unknown(what: str, value: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the nearest that is."""
    from difflib import get_close_matches

    names = list(known)
    typed = str(value)[:_LONGEST_QUOTE].lower()
    message = f"unknown {what} {quote(value)}"
    # A short list is worth more than a far-fetched guess; a long one is not.
    short = len(names) <= _LONGEST_LIST
    if nearest := get_close_matches(typed, names, n=1, cutoff=0.5 if short else 0):
        return InputError(f'{message}; did you mean "{nearest[0]}"?')
    return InputError(f"{message}; choose from: {', '.join(names)}" if names else message)
