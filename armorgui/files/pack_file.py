"""The homebrew pack file. The user's library is one too."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, create_model

from armorgui.core.campaign.pack import Pack, Shelf
from armorgui.core.errors import InputError, quote
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.checking import checked
from armorgui.core.values.model import Frozen
from armorgui.files import json_text
from armorgui.files.claimed_format import as_text, claimed_kinds
from armorgui.files.custom import custom_document, custom_model
from armorgui.files.disk import about, read_bytes, write_bytes
from armorgui.rules import RULESETS

VERSION = 1
_DEEPEST = 50


class PackFile(Frozen):
    """Homebrew and house rules to hand round."""

    format: Literal["armorgui-pack"]
    version: Literal[1]
    rulesets: dict[str, Any] = Field(description="By the id of the rule system.")


@cache
def shelf_model(rules: Rules) -> type[Any]:
    """Return the model of a pack's shelf: the fields of a loadout's `custom`, and house rules."""
    field = Field(default=None, description="What new loadouts start with.")
    own: dict[str, Any] = {"house_rules": (rules.house_rules_model | None, field)}
    about_it = "A pack's homebrew for one rule system."
    return create_model("Shelf", __base__=custom_model(rules), __doc__=about_it, **own)


def parse_pack(data: bytes) -> Pack:
    document = json_text.unwrap(data, {json_text.PACK: VERSION})
    document.pop(json_text.SCHEMA, None)
    shelves: dict[Rules, Shelf] = {}
    unknown = {}
    for id_, part in checked(PackFile, document).rulesets.items():
        if rules := RULESETS.get(id_):
            place = f"rulesets.{id_}"
            shelf = checked(shelf_model(rules), part, place)
            shelves[rules] = Shelf(shelf.gear(rules, place), shelf.house_rules)
        elif _is_too_deep(part):
            raise InputError(f"rulesets: the part for {quote(id_)} is nested too deeply")
        else:
            unknown[id_] = part
    return Pack(shelves, unknown)


def _is_too_deep(part: object, room: int = _DEEPEST) -> bool:
    """Return whether JSON is nested too deeply to save again. Python reads more than it writes."""
    if not isinstance(part, dict | list):
        return False
    inside = part.values() if isinstance(part, dict) else part
    return room == 0 or any(_is_too_deep(each, room - 1) for each in inside)


def pack_bytes(pack: Pack) -> bytes:
    rulesets: dict[str, Any] = {}
    for rules, shelf in pack.shelves.items():
        rulesets[rules.id] = custom_document(shelf.gear)
        if shelf.house_rules is not None:
            house_rules = shelf.house_rules.model_dump(mode="json", exclude_defaults=True)
            rulesets[rules.id]["house_rules"] = house_rules
    rulesets |= pack.unknown
    return json_text.encode({"format": json_text.PACK, "version": VERSION, "rulesets": rulesets})


def is_pack(path: Path) -> bool:
    """Return whether the file claims to be a pack, whatever else is wrong with it."""
    try:
        return claimed_kinds(as_text(read_bytes(path)))[:1] == ["pack"]
    except InputError:
        return False


def read_pack(path: Path) -> Pack:
    data = read_bytes(path)
    with about(path):
        return parse_pack(data)


def write_pack(path: Path, pack: Pack) -> None:
    with about(path):
        data = pack_bytes(pack)
    write_bytes(path, data)
