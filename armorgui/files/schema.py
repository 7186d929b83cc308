"""JSON Schemas of the files. `python -m armorgui.files.schema` rewrites the shipped ones."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from armorgui.core.resources import RESOURCES
from armorgui.files.campaign_file import CampaignFile
from armorgui.files.custom import Mark
from armorgui.files.disk import write_bytes
from armorgui.files.json_text import SCHEMA
from armorgui.files.loadout_file import LoadoutFile
from armorgui.files.pack_file import PackFile, shelf_model
from armorgui.files.shared_parts import SharedParts, model_for
from armorgui.rules import DEFAULT_RULES, RULESETS

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_SCHEMA_KEY = {SCHEMA: {"type": "string", "description": "For an editor to find this schema."}}
_PINS = {"title": "Pins", "description": "`outfits` in older versions.", "deprecated": True}
_SCOPE = (
    "The form that armorgui writes. It also reads keys and fixed values in any letter case, and "
    "checks more than a schema can: ids, dice, and which fields each kind of entry needs."
)


def _schema(title: str, base: type[SharedParts]) -> Schema:
    definitions: Schema = {}
    branches = []
    for id_, rules in RULESETS.items():
        chosen: Schema = {"properties": {"ruleset": {"const": id_}}}
        if id_ != DEFAULT_RULES:
            chosen["required"] = ["ruleset"]
        branches.append({"if": chosen, "then": _define(definitions, id_, model_for(base, rules))})
        definitions[id_]["properties"] |= _SCHEMA_KEY
    return _heading(title) | {
        "type": "object",
        "properties": {"ruleset": {"enum": list(RULESETS), "default": DEFAULT_RULES}},
        "allOf": branches,
        "$defs": definitions,
    }


def _pack_schema() -> Schema:
    definitions: Schema = {}
    shelves = {
        id_: _define(definitions, id_, shelf_model(rules)) for id_, rules in RULESETS.items()
    }
    schema = PackFile.model_json_schema()
    schema["properties"]["rulesets"] |= {"properties": shelves}
    schema["properties"] |= _SCHEMA_KEY
    heading = _heading("armorgui homebrew pack")
    return heading | schema | heading | {"$defs": definitions}


def schemas() -> dict[str, Schema]:
    """Return the schemas, keyed by their file names in `resources/schema`."""
    return {
        "loadout.schema.json": _schema("armorgui loadout", LoadoutFile),
        "campaign.schema.json": _schema("armorgui campaign", CampaignFile),
        "pack.schema.json": _pack_schema(),
    }


def write_schemas(folder: Path) -> None:
    for name, schema in schemas().items():
        write_bytes(folder / name, f"{json.dumps(schema, indent=2, ensure_ascii=False)}\n".encode())


def _heading(title: str) -> Schema:
    return {"$schema": _DIALECT, "title": title, "description": _SCOPE}


def _define(definitions: Schema, rules_id: str, model: type[BaseModel]) -> Schema:
    """Add a model under its rule system's id, since each system has its own `Kind` and the like."""
    schema = model.model_json_schema(ref_template=f"#/$defs/{rules_id}.{{model}}")
    parts = schema.pop("$defs")
    # Keys that are taken off or renamed before a model sees them.
    for entry in (RULESETS[rules_id].piece_model, RULESETS[rules_id].weapon_model):
        parts[entry.__name__]["properties"] |= Mark.model_json_schema()["properties"]
    if character := parts.get("Character", {}).get("properties"):
        character["pins"] = character["outfits"] | _PINS
    definitions[rules_id] = schema | {"title": RULESETS[rules_id].name}
    definitions |= {f"{rules_id}.{name}": part for name, part in parts.items()}
    return {"$ref": f"#/$defs/{rules_id}"}


if __name__ == "__main__":
    write_schemas(Path(str(RESOURCES / "schema")))
