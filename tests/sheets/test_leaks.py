"""A marker is planted in every private field and secret entry. No hand-out may have one."""

import json
import random
from pathlib import Path

import pytest

from armorgui.core.campaign import fight
from armorgui.core.campaign.character import Character, TailorWishes
from armorgui.core.campaign.exporting import for_export, homebrew_for_export
from armorgui.core.campaign.pack import Pack, Shelf
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.pack_file import pack_bytes
from armorgui.files.tables.gear_table import gear_bytes
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.formats import FORMATS, ExportRequest, exported
from tests.files.tables.importing import unpacked
from tests.making import campaign_of, member
from tests.rules.homebrew import SYSTEMS, catalog, random_piece, random_weapon

MARKER, NUMBER = "hush", 7919
PUBLIC = {
    *("dexterity", "defensive_adjustment", "defense_bonus", "hit_points", "wounds", "bruises"),
    *("body", "character_class", "level", "strength", "attack_bonus", "weapons", "outfits"),
    *("owns", "worn_outfit", "appearance", "calling"),
}


def planted(rng, system):
    """A campaign whose first character is to be handed out, and the names that must go too.

    What is private is decided here, from the rule's own words.
    """
    threats, worn, carried, owned, spare, expected = [], [], [], [], [], set()
    custom = {"items": [], "weapons": []}
    built_in = {"items": ["shirt", "winter-coat"], "weapons": [*catalog(system)["weapons"]][:3]}
    for kind, entries in custom.items():
        for number, id_ in enumerate([*built_in[kind], *[None] * 5]):
            mark, own, wanted = (
                rng.choice([True, False, None]),
                rng.random() < 0.2,
                rng.random() < 0.6,
            )
            is_secret = id_ is None if mark is None else mark
            name = f"{MARKER if is_secret and not own else 'open'}{kind}{number}"
            id_ = id_ or name
            made = (
                random_piece(rng, system, id_, "coat")
                if kind == "items"
                else random_weapon(rng, system) | {"id": id_}
            )
            note = "open note" if own and mark is False else f"{MARKER} note"
            entries.append(made | {"name": name, "note": note})
            entries[-1] |= {} if mark is None else {"secret": mark}
            if own and not (kind == "items" and worn):
                (worn if kind == "items" else carried).append(id_)
            elif own:  # There is room for only one coat.
                owned.append(id_)
            if wanted and kind == "items":
                spare.append({"name": name, "layers": [{"item": id_}]})
            elif wanted:
                threats.append(id_)
            if own or (wanted and not is_secret):
                expected.add(name)
    custom["items"].append(random_piece(rng, system, f"{MARKER}-kept", "coat"))
    private = {
        "note": MARKER,
        "last_attack": {"weapon": f"{MARKER}-gun", "range_ft": NUMBER},
        "tailor": {
            **dict.fromkeys(("max_cost_usd", "max_weight_lb", "max_dex_penalty"), NUMBER),
            **dict.fromkeys(("attack_bonus", "strength"), 1),
            **dict.fromkeys(("unnoticed", "off_the_shelf"), True),
            "keep": [f"{MARKER}-kept"],
            "leave_out": [MARKER],
            "ranges": [{"weapon": MARKER, "range_ft": NUMBER}],
        },
    }
    assert private.keys() == Character.model_fields.keys() - PUBLIC, "plant the new field"
    assert private["tailor"].keys() == TailorWishes.model_fields.keys()
    spare.append({"name": f"Mr. {MARKER}", "layers": []})
    public = {"weapons": carried, "owns": owned, "outfits": spare}
    campaign = campaign_of(
        member("Ada", *worn, worn_outfit={"name": f"Mr. {MARKER}"}, **public, **private),
        member(f"Mr. {MARKER}", f"{MARKER}-kept", side="foes", note=MARKER),
        member(f"{MARKER} friend", note=MARKER),
        name=MARKER,
        ruleset=system,
        custom=custom,
        threats=threats,
        **{"$schema": MARKER},
    )
    return fight.record(campaign, fight.damage(1, MARKER), campaign.members[:1]), expected


def text_of(data, suffix, folder):
    if suffix != ".xlsx":
        return data.decode()
    (folder / "book.xlsx").write_bytes(data)
    return unpacked(folder / "book.xlsx")


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_hand_out_has_a_marker(system, tmp_path):
    def as_words(loadout, units):
        """All that a page or a picture is drawn from."""
        return repr([character_sheet(loadout, units), loadout.outfit]).encode()

    rng = random.Random(system)
    for _ in range(8):
        campaign, expected = planted(rng, system)
        loadout = for_export(campaign, campaign.members[0])
        for suffix in FORMATS:
            data = exported(
                Path(f"out{suffix}"), ExportRequest(loadout, DEFAULT_UNITS, as_words, as_words)
            )
            assert MARKER not in text_of(data, suffix, tmp_path).lower(), suffix
            if suffix == ".json":
                document = json.loads(data)
                names = {e["name"] for entries in document["custom"].values() for e in entries}
                assert names >= expected
                assert document["character"].keys() <= PUBLIC


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_pack_or_table_of_gear_has_a_secret_or_a_note(system, tmp_path):
    rng = random.Random(system)
    for _ in range(8):
        campaign, _ = planted(rng, system)
        gear, rules = homebrew_for_export(campaign), campaign.rules
        texts = [pack_bytes(Pack({rules: Shelf(gear)})).decode()]
        texts.append(gear_bytes(rules, gear, DEFAULT_UNITS, ".csv", notes=False).decode())
        for text in texts:
            found = {entry.id for entry in campaign.custom.entries if entry.name in text}
            assert found == campaign.custom.ids - campaign.secrets
            assert f"{MARKER} note" not in text
        assert homebrew_for_export(campaign, secrets=True, notes=True) == campaign.custom
