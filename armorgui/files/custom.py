"""Homebrew as a loadout, a campaign or a pack lists it."""

from collections.abc import Callable, Mapping
from types import GenericAlias
from typing import Any, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    create_model,
    model_validator,
)

from armorgui.core import limits
from armorgui.core.errors import FieldError, InputError, quote
from armorgui.core.gear.entries import Entry, Gear, Piece, Weapon
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.checking import checked
from armorgui.core.values.model import Frozen
from armorgui.files.disk import about


class Mark(Frozen):
    """The key that a file's entry has beyond those of its model."""

    secret: bool | None = Field(
        default=None,
        description="In a campaign, whether it is kept from the players. It is if this is absent, "
        "unless it changes a built-in entry. A loadout or a pack ignores it.",
    )


class Custom(Frozen):
    items: tuple[Piece, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    _marks: list[bool | None] = PrivateAttr(default_factory=list)

    @property
    def marks(self) -> dict[str, bool | None]:
        """Each entry's `secret`, by its id."""
        return dict(zip((e.id for e in (*self.items, *self.weapons)), self._marks, strict=True))

    @model_validator(mode="wrap")
    @classmethod
    def _take_the_marks_off(cls, data: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """Move each entry's `secret` key into `_marks`, since an entry is the same in any file."""
        marks = []
        for key in ("items", "weapons"):
            entries = data.get(key) if isinstance(data, Mapping) else None
            for index, entry in enumerate(entries if isinstance(entries, list) else ()):
                given = entry.pop("secret", None) if isinstance(entry, dict) else None
                try:
                    marks.append(None if given is None else checked(Mark, {"secret": given}).secret)
                except InputError as error:
                    raise FieldError(f"{key}[{index}].secret", "must be true or false") from error
        custom = read(data)
        custom._marks = marks
        return custom

    @model_validator(mode="before")
    @classmethod
    def _count_before_reading(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            count = sum(len(each) for each in data.values() if isinstance(each, list))
            if count > limits.CUSTOM_ENTRIES:
                raise InputError(
                    f"{count:,} entries is past the limit of {limits.CUSTOM_ENTRIES:,}"
                )
        return data

    def gear(self, rules: Rules, place: str) -> Gear:
        seen = set()
        for key, entries in (("items", self.items), ("weapons", self.weapons)):
            for index, entry in enumerate(entries):
                if entry.id in seen:
                    raise InputError(
                        f"{place}.{key}[{index}].id: two entries have the id {quote(entry.id)}"
                    )
                seen.add(entry.id)
        gear = Gear.of((*self.items, *self.weapons))
        with about(place):
            gear.check_limits(rules.catalog.gear)
        return gear


def custom_model(rules: Rules) -> type[Custom]:
    """Return a `Custom` model that uses one rule system's pieces and weapons."""
    lists: dict[str, Any] = {
        key: (GenericAlias(tuple, (model, ...)), Field(default=(), fail_fast=True))
        for key, model in (("items", rules.piece_model), ("weapons", rules.weapon_model))
    }
    return create_model("Custom", __base__=Custom, **lists)


def custom_document(gear: Gear, mark: Callable[[str], bool | None] | None = None) -> dict[str, Any]:
    """Return homebrew as a JSON object. For a campaign, `mark` gives each entry's `secret`."""

    def marked(entry: Entry) -> dict[str, Any]:
        secret = mark and mark(entry.id)
        return _entry_document(entry) | ({} if secret is None else {"secret": secret})

    return {
        "items": [marked(piece) for piece in gear.pieces.values()],
        "weapons": [marked(weapon) for weapon in gear.weapons.values()],
    }


def _entry_document(entry: Entry) -> dict[str, Any]:
    document = entry.model_dump(mode="json")
    # A pack is still version 1, and armorgui 1.0 refuses one that has this newer key.
    if document.get("nonlethal") is False:
        del document["nonlethal"]
    return document
