"""Homebrew as a loadout or a pack lists it."""

from collections.abc import Mapping
from types import GenericAlias
from typing import Any

from pydantic import Field, create_model, model_validator

from armorgui.core import limits
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.entries import Gear, Piece, Weapon
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.model import Frozen
from armorgui.files.disk import about


class Custom(Frozen):
    items: tuple[Piece, ...] = ()
    weapons: tuple[Weapon, ...] = ()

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
    """With one rule system's own pieces and weapons."""
    lists: dict[str, Any] = {
        key: (GenericAlias(tuple, (model, ...)), Field(default=(), fail_fast=True))
        for key, model in (("items", rules.piece_model), ("weapons", rules.weapon_model))
    }
    return create_model("Custom", __base__=Custom, **lists)


def custom_document(gear: Gear) -> dict[str, Any]:
    return {
        "items": [piece.model_dump(mode="json") for piece in gear.pieces.values()],
        "weapons": [_weapon_document(weapon) for weapon in gear.weapons.values()],
    }


def _weapon_document(weapon: Weapon) -> dict[str, Any]:
    document = weapon.model_dump(mode="json")
    # A pack is still version 1, and armorgui 1.0 refuses one that has this newer key.
    if document.get("nonlethal") is False:
        del document["nonlethal"]
    return document
