"""The loadout file."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, create_model

from armorgui.core import limits
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import as_typed
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.checking import checked
from armorgui.core.values.model import Frozen, Id, Name
from armorgui.files import json_text
from armorgui.files.custom import Custom, custom_document, custom_model
from armorgui.files.disk import about, read_bytes, write_bytes
from armorgui.rules import DEFAULT_RULES, ruleset

VERSION = 1


class LoadoutFile(Frozen):
    """A character and what they wear."""

    format: Literal["armorgui-loadout"]
    version: Literal[1]
    name: Name = ""
    ruleset: Id = DEFAULT_RULES
    character: Character = Field(default_factory=Character)
    layers: tuple[Layer, ...] = Field(
        max_length=limits.LAYERS, fail_fast=True, description="From the skin outward."
    )
    house_rules: HouseRules | None = None
    custom: Custom | None = None
    threats: tuple[Id, ...] = Field(
        default=(), fail_fast=True, description="The ids of the campaign's weapons."
    )
    summary: Any = Field(default=None, description="Written by an export; ignored on opening.")


@cache
def file_model(rules: Rules) -> type[LoadoutFile]:
    own: dict[str, Any] = {
        "house_rules": (rules.house_rules_model | None, None),
        "custom": (custom_model(rules) | None, None),
    }
    return create_model("LoadoutFile", __base__=LoadoutFile, __doc__=LoadoutFile.__doc__, **own)


def parse_loadout(data: bytes) -> Loadout:
    document = json_text.unwrap(data, json_text.LOADOUT, VERSION)
    document.pop("summary", None)
    with about("ruleset"):
        rules = ruleset(as_typed(document.get("ruleset", DEFAULT_RULES)))
    file = checked(file_model(rules), document)
    loadout = Loadout(
        rules=rules,
        house_rules=file.house_rules or rules.house_rules_model(),
        name=file.name,
        character=file.character,
        layers=file.layers,
        custom=file.custom.gear(rules, "custom") if file.custom else Gear(),
        threats=tuple(dict.fromkeys(file.threats)),
    )
    for index, layer in enumerate(file.layers):
        with about(f"layers[{index}].item"):
            loadout.piece(layer.item)
    for index, threat in enumerate(file.threats):
        with about(f"threats[{index}]"):
            loadout.weapon(threat)
    return loadout


def loadout_document(loadout: Loadout) -> dict[str, Any]:
    return {
        "format": json_text.LOADOUT,
        "version": VERSION,
        "name": loadout.name,
        "ruleset": loadout.rules.id,
        "character": loadout.character.model_dump(mode="json"),
        "layers": [layer.model_dump(exclude_defaults=True) for layer in loadout.layers],
        "house_rules": loadout.house_rules.model_dump(mode="json", exclude_defaults=True),
        "custom": custom_document(loadout.custom),
        "threats": list(loadout.threats),
    }


def loadout_bytes(loadout: Loadout) -> bytes:
    return json_text.encode(loadout_document(loadout))


def read_loadout(path: Path) -> Loadout:
    data = read_bytes(path)
    with about(path):
        return parse_loadout(data)


def write_loadout(path: Path, loadout: Loadout) -> None:
    with about(path):
        data = loadout_bytes(loadout)
    write_bytes(path, data)
