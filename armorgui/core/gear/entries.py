"""Pieces and weapons, built in or homebrew. Each rule system adds its own stats to these."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self

from pydantic import (
    Field,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)
from typing_extensions import TypeVar

from armorgui.core import limits
from armorgui.core.errors import MISSING, FieldError, InputError, quote
from armorgui.core.gear.body import CLOTHING, Facing, Location, Slot
from armorgui.core.gear.palettes import ClothColor
from armorgui.core.gear.pictures import SLOT_PICTURES, Picture
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Amount, Frozen, Id, Name, Note
from armorgui.core.values.units import Measure

_LONGEST_ID = 60


class FieldGroup(NamedTuple):
    """Figures that are often all the same, and so have one box in a form."""

    title: str
    fields: tuple[str, ...]
    breakdown: str
    """The words on the tick that shows each figure's own box."""
    details: tuple[str, ...] = ()
    """Other fields that show only with those boxes."""
    replaced_by: str = ""
    """A field that takes the place of some of the figures once it is filled in."""


class Entry(Frozen):
    """Something with a name in a catalog."""

    GROUP: ClassVar[FieldGroup | None] = None

    id: Id
    name: Name = Field(title="Name", min_length=1)
    note: Note = Field(
        default="", title="Notes", description="Anyone who wears or carries it can read these."
    )

    def __hash__(self) -> int:
        """Hash the id alone, since entries are cache keys and pydantic would hash every field."""
        return hash(self.id)

    @classmethod
    def unused_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        """The fields that mean nothing beside these values, such as a sword's caliber.

        Forms hide them, files leave them out, and giving one a value is an error.
        """
        return frozenset()

    @classmethod
    def needed_fields(cls, values: Mapping[str, object]) -> frozenset[str]:
        """The fields that some entries may leave empty but one with these values may not."""
        return frozenset()

    @classmethod
    def suggestions(cls, values: Mapping[str, Any]) -> Mapping[str, object]:
        """Return the usual values of other fields, given these. None asks the user to choose."""
        return {}

    @property
    def as_saved(self) -> Self:
        """The entry as files and forms have it, whoever wears it."""
        return self

    def figures(self) -> list[str]:
        """The names of the fields that hold something for the rules to use."""
        idle = {"id", "name", "note", "picture", "color", "made_to_order"}
        idle |= self.unused_fields(self.__dict__)
        return [name for name, value in self if name not in idle and value is not None]

    @model_validator(mode="after")
    def _check_fields_in_use(self) -> Self:
        values, fields = self.__dict__, type(self).model_fields
        for name in sorted(self.unused_fields(values)):
            if values[name] and values[name] != fields[name].default:
                raise FieldError(name, "does not apply to this kind of entry; leave it out")
        for name in sorted(self.needed_fields(values)):
            if values[name] is None:
                raise FieldError(name, MISSING)
        return self

    @model_serializer(mode="wrap")
    def _leave_out_the_empty(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        values, fields = self.__dict__, type(self).model_fields
        idle = {name for name in self.unused_fields(values) if values[name] == fields[name].default}
        return {k: v for k, v in dump(self).items() if k not in idle and v not in (None, "")}


class Piece(Entry):
    """Something to wear."""

    slot: Slot = Field(title="Worn as")
    covers: tuple[Location, ...] = Field(default=(Location.TORSO,), title="Covers", min_length=1)
    front_only: bool = Field(default=False, title="Front only")
    weight_lb: Annotated[Amount, Measure.WEIGHT] = Field(
        default=0, title="Weight", ge=0, le=limits.NUMBER
    )
    cost_usd: Annotated[Amount, Measure.MONEY] = Field(
        default=0, title="Cost", ge=0, le=limits.NUMBER
    )
    made_to_order: bool = Field(
        default=False, title="Made to order", description="It cannot be bought off the shelf."
    )
    picture: Picture | None = Field(default=None, title="Picture")
    color: ClothColor | None = Field(default=None, title="Color")
    _saved: Self | None = PrivateAttr(default=None)

    @classmethod
    def suggestions(cls, values: Mapping[str, Any]) -> Mapping[str, object]:
        slot = values.get("slot")
        if slot in CLOTHING:
            return {"covers": (Location.TORSO, Location.ARMS, Location.LEGS)}
        return {"covers": (Location.HEAD if slot is Slot.HELMET else Location.TORSO,)}

    @field_validator("covers")
    @classmethod
    def _in_body_order(cls, covers: tuple[Location, ...]) -> tuple[Location, ...]:
        return tuple(location for location in Location if location in covers)

    @property
    def as_saved(self) -> Self:
        return self._saved or self

    def shown_as(self, name: str, picture: str, color: str | None) -> Self:
        """The same piece with the name, picture and color that it has on one wearer."""
        shown = self.model_copy(update={"name": name, "picture": picture, "color": color})
        shown._saved = self.as_saved
        return shown

    def but(self, **changes: object) -> Self:
        """Return a checked copy. It keeps a wearer's name and picture only if given a new id."""
        return Entry.but(self if "id" in changes else self.as_saved, **changes)

    @property
    def slot_name(self) -> str:
        """What its rules call its slot, such as "bullet-resistant vest"."""
        return field_specs(type(self))["slot"].label(self.slot)

    @property
    def drawn_as(self) -> str:
        return self.picture or SLOT_PICTURES[self.slot]

    @property
    def coverage(self) -> str:
        """What it covers, in words."""
        return ", ".join(self.covers).capitalize() + (", front only" if self.front_only else "")

    def protects(self, location: Location, facing: Facing) -> bool:
        return location in self.covers and not (self.front_only and facing is Facing.BACK)


class Weapon(Entry):
    """Something to be hit with."""


P_co = TypeVar("P_co", bound=Piece, default=Piece, covariant=True)
W_co = TypeVar("W_co", bound=Weapon, default=Weapon, covariant=True)


@dataclass(frozen=True)
class Gear(Generic[P_co, W_co]):
    """Pieces and weapons by id: a catalog, a library's shelf, or a campaign's homebrew."""

    pieces: Mapping[str, P_co] = field(default_factory=dict)
    weapons: Mapping[str, W_co] = field(default_factory=dict)

    @staticmethod
    def of(entries: Iterable[Entry]) -> "Gear":
        every = list(entries)
        return Gear(
            {entry.id: entry for entry in every if isinstance(entry, Piece)},
            {entry.id: entry for entry in every if isinstance(entry, Weapon)},
        )

    def __len__(self) -> int:
        return len(self.pieces) + len(self.weapons)

    def __or__(self, over: "Gear[P_co, W_co]") -> "Gear[P_co, W_co]":
        """Merge the two. Where an id is in both, `over` wins and the place in the list is kept."""
        if not over:
            return self
        return Gear({**self.pieces, **over.pieces}, {**self.weapons, **over.weapons})

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.pieces.values(), *self.weapons.values())

    @property
    def ids(self) -> set[str]:
        return {*self.pieces, *self.weapons}

    def find(self, id_: str) -> Entry | None:
        """The piece or the weapon with this id."""
        return self.pieces.get(id_) or self.weapons.get(id_)

    def version_of(self, entry: Entry) -> Entry | None:
        """This gear's own entry of the same kind and id."""
        return (self.pieces if isinstance(entry, Piece) else self.weapons).get(entry.id)

    def check_limits(self, built_in: "Gear") -> None:
        """Refuse homebrew that could be saved but not opened again."""
        if len(self) > limits.CUSTOM_ENTRIES:
            raise InputError(f"that is past the limit of {limits.CUSTOM_ENTRIES:,} custom entries")
        both = built_in | self
        for id_ in both.pieces.keys() & both.weapons.keys():
            raise InputError(f"a piece and a weapon cannot share the id {quote(id_)}")

    def without(self, ids: Collection[str]) -> "Gear[P_co, W_co]":
        pieces, weapons = dict(self.pieces), dict(self.weapons)
        for id_ in ids:
            pieces.pop(id_, None)
            weapons.pop(id_, None)
        return Gear(pieces, weapons)


def free_id(name: str, taken: Collection[str]) -> str:
    """A readable id for a new entry, since the command line asks for it."""
    stem = "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_ID] or "homebrew"
    ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(id_ for id_ in ids if id_ not in taken)
