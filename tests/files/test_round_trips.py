import codecs
import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.pack import Pack
from armorgui.files.examples import example_names, read_example
from armorgui.files.loadout_file import loadout_bytes, parse_loadout, read_loadout, write_loadout
from armorgui.files.pack_file import pack_bytes, parse_pack
from armorgui.sheets.summary import export_bytes
from tests.making import document, wearing
from tests.rules.homebrew import SYSTEMS, cases

NAME = "Żegleń £20 <b>&"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_save_and_an_export_open_equal(system):
    for case in cases(system, 100, legal=False):
        loadout = edits.set_character(case.loadout, wounds=3, bruises=1)
        assert parse_loadout(loadout_bytes(loadout)) == loadout
        assert parse_loadout(export_bytes(Campaign.of(loadout))) == loadout


def test_a_pack_opens_equal():
    for together in zip(*(cases(system, 100, legal=False)[:30] for system in SYSTEMS), strict=True):
        pack = Pack()
        for loadout in (case.loadout for case in together):
            pack = pack.with_entries(loadout.rules, loadout.custom.entries)
            pack = pack.with_house_rules(loadout.rules, loadout.house_rules)
        assert parse_pack(pack_bytes(pack)) == pack


@given(st.text())
@example('"\\\n\u2028\x00')
def test_any_name_opens_equal(name):
    loadout = edits.rename(wearing(), name)
    assert parse_loadout(loadout_bytes(loadout)) == loadout


def test_a_file_on_disk_is_readable_utf_8(tmp_path):
    path, loadout = tmp_path / "saved.json", wearing("silk-vest-10 wet", name=NAME)
    write_loadout(path, loadout)
    assert NAME.encode() in path.read_bytes()
    assert read_loadout(path) == loadout


def test_only_format_version_and_layers_are_required():
    loadout = parse_loadout(b'{"format": "armorgui-loadout", "version": 1, "layers": []}')
    who = loadout.character
    assert (loadout.rules.id, who.dexterity, who.hit_points) == ("victorian", 10, 10)
    assert (who.defense_bonus, who.defensive_adjustment) == (0, 0)


def test_a_summary_is_ignored_whatever_it_holds():
    assert wearing("shirt", summary={"legal": False, "stats": [None]}) == wearing("shirt")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_file_opens_as_windows_editors_save_it(mark, encoding):
    text = json.dumps(document("shirt", name=NAME), indent="\t", ensure_ascii=False)
    data = mark + text.replace("\n", "\r\n").encode(encoding)
    assert parse_loadout(data) == wearing("shirt", name=NAME)


def test_keys_ids_and_fixed_values_are_read_in_any_case_and_with_stray_spaces():
    hat = {"id": "hat", "name": "Hat", "slot": "helmet", "covers": ["head"]}
    typed = {
        "Format": " ArmorGUI-Loadout ",
        "VERSION": "1",
        "ruleset": "Victorian ",
        " layers ": [{"Item": " SHIRT"}, {"item": "hAt"}],
        "character": {"Dexterity": " 14 "},
        "house_rules": {"dexterity_penalties": "SUM"},
        "custom": {"items": [{"ID": "HAT ", "name": " Hat", "slot": "Helmet", "covers": ["HEAD"]}]},
        "threats": ["Knife", "knife "],
    }
    assert parse_loadout(json.dumps(typed).encode()) == wearing(
        "shirt",
        "hat",
        character={"dexterity": 14},
        house_rules={"dexterity_penalties": "sum"},
        custom={"items": [hat]},
        threats=["knife"],
    )


@pytest.mark.parametrize("name", example_names())
def test_every_example_opens_and_can_be_worn(name):
    campaign = read_example(name)
    assert all(campaign.loadout(each).legal for each in campaign.members)
