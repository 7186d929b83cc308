import json
from dataclasses import replace
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import for_export
from armorgui.core.campaign.pack import Pack, Shelf
from armorgui.core.errors import InputError
from armorgui.core.resources import RESOURCES
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.examples import example_names, read_example
from armorgui.files.loadout_file import parse_loadout
from armorgui.files.pack_file import pack_bytes, parse_pack
from armorgui.files.schema import schemas, write_schemas
from armorgui.rules import RULESETS
from armorgui.sheets.summary import export_bytes
from tests.making import campaign_document, document, member


def shipped(name):
    return json.loads((RESOURCES / "schema" / name).read_bytes())


LOADOUT = Draft202012Validator(shipped("loadout.schema.json"))
CAMPAIGN = Draft202012Validator(shipped("campaign.schema.json"))
PACK = Draft202012Validator(shipped("pack.schema.json"))
COAT = {"id": "a", "name": "A", "slot": "coat"}


def meaning(node, root):
    """Without what pydantic's versions may choose differently: the names of parts, and titles."""
    if isinstance(node, list):
        return [meaning(each, root) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        node = root["$defs"][node["$ref"].removeprefix("#/$defs/")] | node
    return {k: meaning(v, root) for k, v in node.items() if k not in ("$ref", "$defs", "title")}


def test_the_shipped_schemas_are_current(tmp_path):
    write_schemas(tmp_path)
    for name in schemas():
        fresh, old = json.loads((tmp_path / name).read_bytes()), shipped(name)
        Draft202012Validator.check_schema(old)
        assert meaning(old, old) == meaning(fresh, fresh), "run python -m armorgui.files.schema"


@pytest.mark.parametrize("name", example_names())
def test_every_example_passes_as_shipped_saved_and_exported(name):
    campaign = read_example(name)
    original = (RESOURCES / "examples" / name).read_bytes()
    for data in (original, campaign_bytes(campaign)):
        (LOADOUT if campaign.is_loadout else CAMPAIGN).validate(json.loads(data))
    for each in campaign.members:
        LOADOUT.validate(json.loads(export_bytes(Campaign.of(for_export(campaign, each)))))


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("versions").glob("*.json")), ids=lambda path: path.name
)
def test_every_frozen_file_passes_its_own_schema_and_no_other(path):
    content = json.loads(path.read_bytes()) | {"$schema": "schema.json"}
    kinds = {"loadout": LOADOUT, "campaign": CAMPAIGN, "pack": PACK}
    assert [kind for kind in kinds if kinds[kind].is_valid(content)] == path.name.split("-")[:1]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_whole_catalog_passes_as_homebrew(rules):
    loadout = replace(rules.new_loadout(), custom=rules.catalog.gear)
    LOADOUT.validate(json.loads(export_bytes(Campaign.of(loadout))))
    CAMPAIGN.validate(json.loads(campaign_bytes(replace(Campaign.of(loadout), name="Named"))))
    shelf = Shelf(rules.catalog.gear, rules.house_rules_model())
    PACK.validate(json.loads(pack_bytes(Pack({rules: shelf}))))


def test_the_least_that_a_file_needs_passes():
    LOADOUT.validate(document())
    CAMPAIGN.validate(campaign_document({"name": "Pell", "layers": []}))
    PACK.validate(json.loads(pack_bytes(Pack())))


@pytest.mark.parametrize(
    "fields",
    [
        {"format": "armorgui-pack"},
        {"version": 4},
        {"colour": "red"},
        {"ruleset": "gurps"},
        {"layers": ["shirt"]},
        {"layers": [{"item": "shirt"}] * 51},
        {"character": {"hit_points": 0}},
        {"house_rules": {"critical_multiplier": 0.5}},
        {"house_rules": {"point_blank_ft": -1}},
        {"house_rules": {"woven_rounding": "up"}},
        {"ruleset": "rigid-soft", "house_rules": {"point_blank_ft": 10}},
        {"custom": {"items": [COAT | {"slot": "hat"}]}},
        {"custom": {"items": [COAT | {"weight_lb": -1}]}},
        {"custom": {"items": [COAT | {"armor_value": 3}]}},
    ],
    ids=lambda fields: str(fields)[:60],
)
def test_a_loadout_that_the_app_refuses_fails(fields):
    assert not LOADOUT.is_valid(document(**fields))
    with pytest.raises(InputError):
        parse_loadout(json.dumps(document(**fields)).encode())


@pytest.mark.parametrize(
    "rulesets",
    [
        [],
        {"victorian": {"pieces": []}},
        {"rigid-soft": {"items": [COAT | {"dr_hand": 1}]}},
    ],
    ids=str,
)
def test_a_pack_that_the_app_refuses_fails(rulesets):
    pack = {"format": "armorgui-pack", "version": 1, "rulesets": rulesets}
    assert not PACK.is_valid(pack)
    with pytest.raises(InputError):
        parse_pack(json.dumps(pack).encode())


def test_a_pack_may_have_a_rule_system_that_this_armorgui_lacks():
    PACK.validate({"format": "armorgui-pack", "version": 1, "rulesets": {"gurps": {"x": 1}}})


@pytest.mark.parametrize(
    "fields",
    [
        {"version": 3},
        {"$schema": 1},
        {"layers": []},
        {"characters": []},
        {"characters": [member("A")] * 201},
        {"characters": [{"name": "A"}]},
        {"characters": [{"layers": []}]},
        {"characters": [member("A", side="neutral")]},
        {"characters": [member("A", body="ogre")]},
        {"characters": [member("A", level=0)]},
        {"characters": [member("A", weapons=[str(n) for n in range(51)])]},
        {"characters": [member("A", tailor={"max_cost_usd": -1})]},
        {"characters": [member("A", pins=[{"name": "B", "layers": []}] * 13)]},
        {"setting": {"left_out": "knife"}},
        {"ruleset": "rigid-soft", "house_rules": {"point_blank_ft": 10}},
        {"custom": {"items": [COAT | {"armor_value": 3}]}},
    ],
    ids=lambda fields: str(fields)[-60:],
)
def test_a_campaign_that_the_app_refuses_fails(fields):
    content = campaign_document(member("A")) | fields
    assert not CAMPAIGN.is_valid(content)
    with pytest.raises(InputError):
        parse_campaign(json.dumps(content).encode())
