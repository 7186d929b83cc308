"""Each kind of bad input gets one line with its place and its cause."""

import copy
import json
from pathlib import Path

import pytest

from armorgui.core.errors import InputError
from armorgui.files.campaign_file import campaign_bytes, parse_campaign, read_campaign
from armorgui.files.loadout_file import parse_loadout, read_loadout
from armorgui.files.pack_file import parse_pack
from tests.making import campaign_document, document, member, wearing
from tests.rules.asking import gun

HAT = {"id": "hat", "name": "Hat", "slot": "helmet"}
GOOD = json.dumps(document("shirt"), indent=1).encode()
VERSIONS = Path(__file__).parent / "versions"


def refusal(parse, data):
    with pytest.raises(InputError) as caught:
        parse(json.dumps(data).encode() if isinstance(data, dict) else data)
    message = str(caught.value)
    assert message.isprintable()
    return message


def items(*entries):
    return {"custom": {"items": list(entries)}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b" \r\n", "it is empty"),
        (GOOD[:-1], "line 9, column 1: the JSON is cut off"),
        (GOOD[:20], "line 2, column 12: the JSON is cut off"),
        (GOOD.replace(b"1,", b"1"), "line 4, column 2: it is not valid JSON"),
        (b'{"name": "a\nb"}', "(invalid control character)"),
        (b"<html>", "line 1, column 1: it is not valid JSON"),
        (b"\x89PNG\r\n", "byte 0: it is not UTF-8 text"),
        ('{"name": "£"}'.encode("cp1252"), "byte 10: it is not UTF-8 text"),
        (b"[]", "it is not an armorgui loadout"),
        (b'{"name": "left-pad"}', "it is not an armorgui loadout"),
        (b'{"format": "armorgui-pack"}', "it is a homebrew pack, not a loadout"),
        (b'{"format": "armorgui-loadout"}', "version: is missing"),
        (b'{"format": "armorgui-loadout", "version": 1}', "layers: is missing"),
        (b'{"name": "a", "Name": "b"}', 'the key "Name" is given twice'),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 5_000, "too many digits", id="long number"),
    ],
)
def test_a_file_that_is_no_loadout_says_so(tmp_path, data, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(data)
    message = refusal(read_loadout, path)
    assert message.startswith(f"{path}: ")
    assert cause in message


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    missing = tmp_path / "gone.json"
    assert refusal(read_loadout, missing) == f"{missing}: no such file or directory"
    assert refusal(read_loadout, tmp_path).startswith(f"{tmp_path}: ")


@pytest.mark.parametrize(
    ("fields", "place", "cause"),
    [
        ({"format": "other"}, "format", 'is not "armorgui-loadout"'),
        ({"version": 4, "novelty": 1}, "version", "from a newer armorgui"),
        ({"version": 0}, "version", "is not a version"),
        ({"version": None}, "version", '"null" is not a version'),
        ({"ruleset": "victoran"}, "ruleset", 'did you mean "victorian"?'),
        ({"layers": [{"item": "silk-vset-10"}]}, "layers[0].item", 'mean "silk-vest-10"?'),
        ({"layers": [{"item": "shirt", "wett": True}]}, "layers[0]", 'did you mean "wet"?'),
        ({"layers": [{"item": "shirt", "wet": "damp"}]}, "layers[0].wet", "not true or false"),
        ({"layers": ["shirt"]}, "layers[0]", "must be an object"),
        ({"layers": "shirt"}, "layers", "must be a list"),
        ({"name": 7}, "name", "must be text"),
        ({"name": "half \ud83d"}, "name", "broken character"),
        ({"character": {"dexterity": "high"}}, "character.dexterity", "not a whole number"),
        ({"character": {"dexterity": 1.5}}, "character.dexterity", "not a whole number"),
        ({"character": {"dexterity": True}}, "character.dexterity", "cannot be true or false"),
        ({"character": {"hit_points": 0}}, "character.hit_points", "1 or more"),
        ({"house_rules": {"roll": "d6"}}, "house_rules", 'unknown key "roll"'),
        (
            {"house_rules": {"cutting_multiplier": 0.5}},
            "house_rules.cutting_multiplier",
            "1 or more",
        ),
        ({"threats": ["club", "knif"]}, "threats[1]", 'did you mean "knife"?'),
        (items(HAT, HAT | {"id": "HAT"}), "custom.items[1].id", 'two entries have the id "hat"'),
        (items(HAT | {"id": "knife"}), "custom", 'cannot share the id "knife"'),
        (items(HAT | {"id": "a@b"}), 'custom.items[0].id (in "a@b")', "is not an id"),
    ],
)
def test_a_bad_value_gets_its_place_and_cause(fields, place, cause):
    message = refusal(parse_loadout, document() | fields)
    assert message.startswith(f"{place}: ")
    assert cause in message


def test_an_unknown_key_gets_the_nearest_name():
    assert (
        refusal(parse_loadout, document(layer=[])) == 'unknown key "layer"; did you mean "layers"?'
    )


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("slot", "helmat", 'did you mean "helmet"?'),
        ("name", " ", "cannot be empty"),
        ("covers", [], "cannot be empty"),
        ("weight_lb", -1, "0 or more"),
        ("cost_usd", float("nan"), "must be a number"),
        ("picture", "corsett", 'did you mean "corset"?'),
        ("vest_dice", "1d4", "does not apply"),
    ],
)
def test_a_bad_piece_names_the_entry_and_the_field(field, value, cause):
    message = refusal(parse_loadout, document(**items(HAT | {field: value})))
    assert message.startswith(f'custom.items[0].{field} (in "hat"): ')
    assert cause in message


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({}, "caliber", "is missing"),
        ({"caliber": 32}, "caliber", "under the limit of 2"),
        ({"caliber": 2}, "caliber", "under the limit of 2"),
        ({"kind": "shotgun", "gauge": 0.41}, "gauge", "2 or more"),
        ({"caliber": 0.3, "gauge": 12}, "gauge", "does not apply"),
        ({"caliber": 0.3, "range_increment_ft": 0}, "range_increment_ft", "more than 0"),
        ({"caliber": 0.3, "damage": "1d"}, "damage", "is not dice"),
        ({"caliber": 0.3, "damage": None}, "damage", '"null" is not dice'),
        ({"caliber": 0.3, "damage": "51d6"}, "damage", "limit of 50 dice"),
        ({"caliber": 0.3, "damage": "1d501"}, "damage", "limit of 500 sides"),
    ],
)
def test_a_bad_weapon_names_the_entry_and_the_field(fields, field, cause):
    message = refusal(parse_loadout, document(custom=gun(**fields)))
    assert message.startswith(f'custom.weapons[0].{field} (in "gun"): ')
    assert cause in message


@pytest.mark.parametrize(
    ("rulesets", "start"),
    [
        ({"victorian": []}, "rulesets.victorian: must be an object"),
        (
            {"rigid-soft": {"items": [HAT]}},
            'rulesets.rigid-soft.items[0].armor_value (in "hat"): is',
        ),
        ({"victorian": {"items": [HAT, HAT]}}, "rulesets.victorian.items[1].id: two entries"),
        (
            {"classic-fantasy": {"house_rules": {"roll": "x"}}},
            "rulesets.classic-fantasy.house_rules",
        ),
    ],
)
def test_a_bad_pack_names_the_system_the_entry_and_the_field(rulesets, start):
    pack = {"format": "armorgui-pack", "version": 1, "rulesets": rulesets}
    assert refusal(parse_pack, pack).startswith(start)


@pytest.mark.parametrize(
    ("fields", "place", "cause"),
    [
        ({"version": 3}, "version", "this campaign is version 3, from a newer armorgui"),
        ({"$schema": 1}, "$schema", "must be text"),
        ({"characters": []}, "characters", "cannot be empty"),
        ({"characters": {"name": "A"}}, "characters", "must be a list"),
        ({"characters": ["A"]}, "characters[0]", "must be an object"),
        ({"characters": [{"layers": []}]}, "characters[0].name", "is missing"),
        ({"characters": [{"name": "A"}]}, 'characters[0].layers (in "A")', "is missing"),
        ({"characters": [member("", "curass")]}, "characters[0].layers[0].item", '"cuirass"?'),
        ({"threats": ["shirt"]}, "threats[0]", 'unknown weapon "shirt"'),
        ({"setting": {"left_out": ["bow", "knif"]}}, "setting.left_out[1]", 'mean "knife"?'),
        ({"setting": {"left_out": ["hat"]}} | items(HAT), "setting.left_out[0]", "built-in"),
        ({"setting": {"leftout": []}}, "setting", 'did you mean "left_out"?'),
    ],
)
def test_a_bad_campaign_gets_its_file_place_and_cause(fields, place, cause, tmp_path):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(campaign_document(member("A")) | fields), encoding="utf-8")
    message = refusal(read_campaign, path)
    assert message.startswith(f"{path}: {place}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("fields", "place", "cause"),
    [
        ({"side": "foe"}, "side", 'did you mean "foes"?'),
        ({"body": "women"}, "character.body", 'did you mean "woman"?'),
        ({"character_class": "hardey"}, "character.character_class", 'did you mean "hardy"?'),
        ({"level": 0}, "character.level", "1 or more"),
        ({"strength": 1000}, "character.strength", "limit of 999"),
        ({"attack_bonus": "high"}, "character.attack_bonus", "not a whole number"),
        ({"weapons": "knife"}, "character.weapons", "must be a list"),
        ({"weapons": ["club", "knif"]}, "character.weapons[1]", 'did you mean "knife"?'),
        ({"weapons": [str(n) for n in range(51)]}, "character.weapons", "limit of 50"),
        ({"note": "x" * 2001}, "character.note", "limit of 2,000"),
        ({"tailor": {"keep": ["curass"]}}, "character.tailor.keep[0]", 'mean "cuirass"?'),
        ({"tailor": {"max_cost_usd": -1}}, "character.tailor.max_cost_usd", "0 or more"),
        ({"pins": [{"name": "P", "layers": []}] * 13}, "character.pins", "limit of 12"),
        (
            {"pins": [{"name": "P", "layers": [{"item": "curass"}]}]},
            "character.pins[0].layers[0].item",
            'did you mean "cuirass"?',
        ),
    ],
)
def test_a_bad_character_is_named_with_the_place_and_cause(fields, place, cause):
    message = refusal(parse_campaign, campaign_document(member("A"), member("B: 2", **fields)))
    assert message.startswith(f'characters[1].{place} (in "B: 2"): ')
    assert cause in message


def test_each_kind_of_file_says_what_it_is_when_another_is_wanted():
    campaign, pack = campaign_document(member("A")), {"format": "armorgui-pack"}
    assert refusal(parse_loadout, campaign) == "it is a campaign, not a loadout"
    assert refusal(parse_campaign, pack) == "it is a homebrew pack, not a loadout or campaign"
    assert refusal(parse_pack, GOOD) == "it is a loadout, not a homebrew pack"


@pytest.mark.parametrize(
    ("sized", "limit", "words"),
    [
        (lambda n: document(*["shirt"] * n), 50, "layers: is past the limit of 50"),
        (lambda n: document(name="x" * n), 200, "name: is past the limit of 200"),
        (lambda n: document(character={"wounds": n}), 10**6, "limit of 1,000,000"),
        (lambda n: document(character={"bruises": n}), 10**6, "limit of 1,000,000"),
        (
            lambda n: document(**items(*(HAT | {"id": str(each)} for each in range(n)))),
            5_000,
            "custom: 5,001 entries is past the limit of 5,000",
        ),
    ],
)
def test_a_file_opens_at_a_limit_and_names_the_limit_past_it(sized, limit, words):
    parse_loadout(json.dumps(sized(limit)).encode())
    assert words in refusal(parse_loadout, sized(limit + 1))


def test_a_file_opens_at_5_mb_and_not_past_it(tmp_path):
    path = tmp_path / "big.json"
    path.write_bytes(GOOD.ljust(5 * 2**20))
    assert read_loadout(path) == wearing("shirt")
    path.write_bytes(GOOD.ljust(5 * 2**20 + 1))
    assert refusal(read_loadout, path) == f"{path}: it is past the limit of 5 MB"


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize(
    "junk", [None, True, [[]], {"\ud83d": 1}, "\ud83d", "\x1b[2J", 10**400, -0.5], ids=range(8)
)
@pytest.mark.parametrize("name", ["loadout-1-victorian.json", "campaign-1.json"])
def test_junk_in_any_place_is_refused_in_one_printable_line_or_opens_and_saves(name, junk):
    whole = json.loads((VERSIONS / name).read_bytes())
    for *path, last in places(whole):
        parent = spoiled = copy.deepcopy(whole)
        for key in path:
            parent = parent[key]
        parent[last] = junk
        try:
            campaign = parse_campaign(json.dumps(spoiled).encode())
        except InputError:
            assert len(refusal(parse_campaign, spoiled)) < 300
        else:
            assert parse_campaign(campaign_bytes(campaign)) == campaign


def test_an_id_that_grows_past_the_limit_in_lower_case_is_refused_before_it_can_be_saved():
    with pytest.raises(InputError, match="limit of 200 characters"):
        wearing(custom={"items": [{"id": "İ" * 150, "name": "Cape", "slot": "coat"}]})
