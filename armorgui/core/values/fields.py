"""What a model says about its fields, in the shape that a form or a sheet needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel

from armorgui.core.values.model import Choice
from armorgui.core.values.notation import Notation
from armorgui.core.values.units import Measure


class Signed:
    """A field marker for a modifier, which players write with its sign: +3."""


class PenaltySize:
    """A field marker for the size of a penalty, which may be typed as it is shown: −4 for 4."""


class Caption(NamedTuple):
    """What a choice is called, and what choosing it brings."""

    label: str
    effect: str = ""


@dataclass(frozen=True, eq=False)
class Captions:
    """A field marker for choices that this model calls by other words than the saved ones."""

    of: Mapping[Choice, Caption]


class Bounds(NamedTuple):
    """A field's lower and upper bounds, by pydantic's names."""

    ge: float | None = None
    le: float | None = None
    gt: float | None = None
    lt: float | None = None


@dataclass(frozen=True)
class FieldSpec:
    name: str
    title: str
    description: str
    kind: type
    """int, float, bool, str, Dice, or a Choice."""
    many: bool
    """Holds several of its kind."""
    optional: bool
    default: Any
    """None where the field has no default."""
    bounds: Bounds
    measure: Measure | None
    notation: Notation | None
    """For a number that is typed in a way of its own, such as a caliber."""
    signed: bool
    penalty: bool
    captions: Captions | None = None

    def caption(self, choice: Choice) -> Caption:
        usual = Caption(choice.label)
        return self.captions.of.get(choice, usual) if self.captions else usual

    def label(self, choice: Choice) -> str:
        return self.caption(choice).label


def field_specs(model: type[BaseModel]) -> dict[str, FieldSpec]:
    return _specs(model)


@cache
def _specs(model: type[BaseModel]) -> dict[str, FieldSpec]:
    specs = {}
    for name, info in model.model_fields.items():
        kind: Any = info.annotation
        optional = get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind)
        if optional:
            kind = get_args(kind)[0]
        if get_origin(kind) is Annotated:
            kind = get_args(kind)[0]
        many = get_origin(kind) is tuple
        marks = info.metadata
        specs[name] = FieldSpec(
            name=name,
            title=info.title or name.replace("_", " ").capitalize(),
            description=info.description or "",
            kind=get_args(kind)[0] if many else kind,
            many=many,
            optional=optional,
            default=None if info.is_required() else info.default,
            bounds=Bounds(*(_bound(marks, bound) for bound in Bounds._fields)),
            measure=next((mark for mark in marks if isinstance(mark, Measure)), None),
            notation=next((mark for mark in marks if isinstance(mark, Notation)), None),
            signed=Signed in marks,
            penalty=PenaltySize in marks,
            captions=next((mark for mark in marks if isinstance(mark, Captions)), None),
        )
    return specs


def _bound(marks: list[Any], name: str) -> float | None:
    return next((getattr(mark, name) for mark in marks if hasattr(mark, name)), None)
