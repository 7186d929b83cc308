"""A pack may come from an armorgui that has a rule system which this one lacks."""

import json

import pytest

from armorgui.core.errors import InputError
from armorgui.files.library_file import change_library, library_path
from armorgui.files.pack_file import pack_bytes, parse_pack
from armorgui.rules import ruleset
from tests.cli.running import run

GURPS = {"items": [{"id": "Żupan", "dr": [2, 0.5, None], "flexible": True}], "later": {}}
CAPE = {"id": "cape", "name": "Cape", "slot": "coat"}


def pack_text(**rulesets):
    return json.dumps({"format": "armorgui-pack", "version": 1, "rulesets": rulesets})


def test_the_rest_is_on_offer_and_that_part_outlasts_any_change(home):
    home.mkdir()
    library_path().write_text(pack_text(gurps=GURPS, victorian={"items": [CAPE]}), "utf-8")
    listed = run("list", "--json")
    assert (listed.err, listed.json["items"][-1]["id"]) == ("", "cape")
    change_library(lambda pack: pack.with_entries(ruleset("victorian"), drop=["cape"]))
    assert json.loads(library_path().read_bytes())["rulesets"] == {"gurps": GURPS}


def test_a_part_that_is_too_deep_to_save_is_refused_on_opening():
    def nested(depth):
        return pack_text(gurps="HERE").replace('"HERE"', "[" * depth + "]" * depth).encode()

    pack = parse_pack(nested(50))
    assert parse_pack(pack_bytes(pack)) == pack
    with pytest.raises(InputError, match=r"^rulesets: .*gurps.* nested too deeply"):
        parse_pack(nested(51))
