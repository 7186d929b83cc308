"""Whatever opens can be saved, and what is saved opens again."""

import json

import pytest

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.files.library_file import change_library, read_library
from armorgui.files.loadout_file import loadout_bytes, read_loadout, write_loadout
from armorgui.files.pack_file import pack_bytes, parse_pack
from armorgui.files.pasted import parse_pasted
from armorgui.rules import RULESETS
from armorgui.sheets.summary import export_bytes
from tests.making import document, wearing

ITEMS = [
    {"id": str(each), "name": "Hat", "slot": "helmet", "note": "x" * 990} for each in range(5_000)
]


def compact(content):
    data = json.dumps(content, separators=(",", ":")).encode()
    assert 0.99 * limits.FILE_BYTES < len(data) <= limits.FILE_BYTES
    return data


def test_a_loadout_at_the_limit_is_saved_exported_and_copied(tmp_path):
    path = tmp_path / "big.json"
    path.write_bytes(compact(document("7", custom={"items": ITEMS})))
    loadout = read_loadout(path)
    write_loadout(path, loadout)
    assert path.stat().st_size > limits.FILE_BYTES
    assert read_loadout(path) == loadout
    pasted = parse_pasted(path.read_text(encoding="utf-8").replace("\n", "\r\n"))
    assert pasted == Campaign.of(loadout)
    path.write_bytes(export_bytes(Campaign.of(loadout)))
    assert read_loadout(path) == loadout


def test_a_pack_at_the_limit_goes_into_the_library():
    shelves = {"victorian": {"items": ITEMS}}
    pack = parse_pack(compact({"format": "armorgui-pack", "version": 1, "rulesets": shelves}))
    change_library(lambda _: pack)
    assert read_library() == pack


def test_the_other_limits_cannot_fill_a_file():
    # JSON takes six bytes for a control character, which an id cannot hold.
    longest = {
        "id": "🎩" * limits.NAME_LENGTH,
        "name": "\1" * limits.NAME_LENGTH,
        "note": "\1" * limits.NOTE_LENGTH,
    }
    per_entry = sum(
        max(
            len(pack_bytes(Pack().with_entries(rules, [entry.but(**longest)])))
            for entry in rules.catalog.gear.entries
        )
        for rules in RULESETS.values()
    )
    assert per_entry * limits.CUSTOM_ENTRIES < limits.OWN_FILE_BYTES


def test_even_a_file_of_our_own_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OWN_FILE_BYTES", 6 * 2**20)
    path = tmp_path / "big.json"
    path.write_bytes(loadout_bytes(wearing()).ljust(6 * 2**20))
    assert read_loadout(path) == wearing()
    path.write_bytes(loadout_bytes(wearing()).ljust(6 * 2**20 + 1))
    with pytest.raises(InputError, match=r"big\.json: it is past the limit of 6 MB"):
        read_loadout(path)
