"""Pydantic's findings, as messages for people."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from armorgui.core.errors import MISSING, FieldError, InputError, quote

M = TypeVar("M", bound=BaseModel)

_WORDING = {
    "missing": MISSING,
    "int_parsing": "{given} is not a whole number",
    "int_from_float": "{given} is not a whole number",
    "int_type": "must be a whole number",
    "float_parsing": "{given} is not a number",
    "float_type": "must be a number",
    "finite_number": "must be a number",
    "bool_parsing": "{given} is not true or false",
    "bool_type": "must be true or false",
    "string_type": "must be text, in quotes",
    "string_unicode": "{given} holds a broken character",
    "string_too_short": "cannot be empty",
    "string_too_long": "is past the limit of {max_length:,} characters",
    "too_short": "cannot be empty",
    "too_long": "is past the limit of {max_length:,} entries",
    "tuple_type": "must be a list, in [ ]",
    "model_type": "must be an object, in {{ }}",
    "dict_type": "must be an object, in {{ }}",
    "greater_than": "must be more than {gt:,.10g}, not {given}",
    "greater_than_equal": "must be {ge:,.10g} or more, not {given}",
    "less_than": "must be under the limit of {lt:,.10g}, not {given}",
    "less_than_equal": "must be within the limit of {le:,.10g}, not {given}",
}


class Finding(NamedTuple):
    path: tuple[int | str, ...]
    message: str


def findings(error: ValidationError) -> list[Finding]:
    return [_finding(details) for details in error.errors(include_url=False)]


def checked(model: type[M], data: object, prefix: str = "") -> M:
    """Validate, or raise the first finding with its place, such as `layers[2].item`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        path, message = findings(error)[0]
        place = prefix + _place(path, data)
        raise InputError(f"{place.lstrip('.')}: {message}" if place else message) from error


def _finding(details: ErrorDetails) -> Finding:
    context = details.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, FieldError):
        return Finding((*details["loc"], cause.field), str(cause))
    if isinstance(cause, InputError):
        return Finding(details["loc"], str(cause))
    if wording := _WORDING.get(details["type"]):
        typed = details["input"]
        if isinstance(typed, float):
            typed = str(typed).removesuffix(".0")  # A form's box hands on 3 as 3.0.
        given = quote(typed) if "{given}" in wording else ""
        return Finding(details["loc"], wording.format(given=given, **context))
    return Finding(details["loc"], details["msg"].removeprefix("Input "))


def _place(path: tuple[int | str, ...], data: Any) -> str:
    """Write a path into the data, with the name of the entry that it leads through."""
    place = entry = ""
    for step in path:
        place += f"[{step}]" if isinstance(step, int) else f".{step}"
        if isinstance(data, Mapping):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            if isinstance(data, Mapping) and (name := data.get("id") or data.get("name")):
                entry = f" (in {quote(name)})"
    return place + entry
