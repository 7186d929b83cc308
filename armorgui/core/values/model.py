"""The base of every value that a user can type or save, and the field types that they share."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    PlainSerializer,
    StringConstraints,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from armorgui.core import limits
from armorgui.core.errors import FieldError, InputError, quote, unknown
from armorgui.core.values.numbers import plain


class Frozen(BaseModel):
    """An immutable, hashable value that refuses whatever it does not understand."""

    # Deferred, so that a launch pays only for the rule system that it opens.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            fields = cls.model_fields
            for key, value in data.items():
                if key not in fields:
                    raise unknown("key", key, fields)
                # Python counts True as 1, and so would pydantic.
                if isinstance(value, bool) and fields[key].annotation not in (bool, bool | None):
                    raise FieldError(key, "cannot be true or false")
        return data

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. Unlike `model_copy`, it is checked."""
        return self.model_validate({**dict(self), **changes})


class Choice(StrEnum):
    """One of a few fixed words, read in any letter case."""

    @property
    def label(self) -> str:
        return self.value.replace("-", " ")

    @classmethod
    def read(cls, value: object) -> Self:
        try:
            return cls(str(value).strip().lower())
        except ValueError:
            raise unknown("value", value, cls) from None

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(cls.read, handler(source))


def clean_id(text: str) -> str:
    return text.strip().lower()


def _checked_id(text: str) -> str:
    cleaned = clean_id(text)
    # The command line writes a threat as ID@RANGE.
    if not cleaned or re.search(r"[@\x00-\x1f]", cleaned):
        raise InputError(f"{quote(text)} is not an id: it needs some text, on one line, with no @")
    if len(cleaned) > limits.NAME_LENGTH:  # In lower case, İ is two characters.
        raise InputError(f"is past the limit of {limits.NAME_LENGTH} characters")
    return cleaned


Id = Annotated[str, StringConstraints(max_length=limits.NAME_LENGTH), AfterValidator(_checked_id)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NOTE_LENGTH)]
Amount = Annotated[float, PlainSerializer(plain, return_type=int | float)]
"""A number that may have decimals, and is saved without them when it has none."""
