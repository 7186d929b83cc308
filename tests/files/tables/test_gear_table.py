"""Exported gear imports again as it was."""

import csv
import io
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from armorgui.core.gear.entries import Gear
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.files.tables.gear_table import gear_bytes, gear_sheets
from armorgui.files.tables.plan import Status
from armorgui.files.tables.writing import guarded, unguarded
from armorgui.rules import ruleset
from tests.files.tables.importing import entries, ods, planned, refusals
from tests.rules.homebrew import SYSTEMS, random_piece, random_weapon
from tests.rules.second_reading import SLOTS

UNITS = (
    DEFAULT_UNITS,
    Units(distance="meters", weight="kilograms", money="pounds-sterling"),
    Units(distance="yards"),
)
TRAPS = (
    *(".303", "=1+1", "'=x", "a;-b", "—", "n/a", "Gun*", "* star", "Pistols", "Name", "Total"),
    *("007", "1/2", "TRUE", '"Old" Bess', "a\r\n@b", "<r>x</r>", "_x0041_", "sep=;", "'.5", "a  b"),
)
# XML, and so a workbook, has no place for control characters.
LETTERS = st.characters(exclude_categories=["Cs", "Cc", "Cn"])
TEXTS = st.sampled_from(TRAPS) | st.text(LETTERS, min_size=1, max_size=12).filter(str.strip)
AMOUNTS = st.sampled_from([22.125, 1.25, 410, 1200, 0.5 / 0.45359237]) | st.floats(1e-6, 99_999)


def exported(rules, gear, units, suffix):
    if suffix != ".ods":
        return gear_bytes(rules, gear, units, suffix)
    sheets = gear_sheets(rules, gear, units, as_workbook=True)
    return ods(**{sheet.name: [sheet.headers, *sheet.rows] for sheet in sheets})


def homebrew(system, seed, texts, amounts):
    rules, rng, made = ruleset(system), random.Random(seed), []
    for number, text in enumerate(texts):
        words = {"name": text, "note": rng.choice(["", *texts])}
        piece = random_piece(rng, system, f"{number}", rng.choice(SLOTS)) | words
        piece |= {"weight_lb": rng.choice(amounts), "cost_usd": rng.choice(amounts)}
        weapon = random_weapon(rng, system) | words | {"id": f"-{number}"}
        for field, value in (
            ("range_increment_ft", rng.choice(amounts)),
            ("gauge", rng.choice([12, 410, 12.125])),
            ("caliber", rng.choice([0.354, 1.125])),
            ("damage", rng.choice(["1d63", "-1d4+9", "5", "2d6-1"])),
        ):
            weapon |= {field: value} if field in weapon else {}
        made += [rules.piece_model(**piece), rules.weapon_model(**weapon)]
    return Gear.of(made)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv", ".ods"])
@settings(max_examples=25)
@given(
    system=st.sampled_from(SYSTEMS),
    units=st.sampled_from(UNITS),
    seed=st.integers(0, 999),
    texts=st.lists(TEXTS, min_size=1, max_size=5),
    amounts=st.lists(AMOUNTS, min_size=1, max_size=3),
)
@example(system="victorian", units=UNITS[0], seed=1, texts=TRAPS, amounts=[22.125, 1.25, 1200])
@example(system="classic-fantasy", units=UNITS[0], seed=0, texts=["TYPE"], amounts=[22.125])
def test_random_homebrew_imports_equal(suffix, system, units, seed, texts, amounts):
    gear = homebrew(system, seed, texts, amounts)
    data = exported(ruleset(system), gear, units, suffix)
    assert refusals(data, system) == []
    assert Gear.of(planned(data, system)[1].entries(Status.ADDED)) == gear


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("units", UNITS, ids=["feet", "meters", "yards"])
def test_the_catalog_comes_back_unchanged_with_nothing_ignored(system, units):
    rules = ruleset(system)
    source, plan = planned(gear_bytes(rules, rules.catalog.gear, units, ".xlsx"), system)
    assert plan.count(Status.UNCHANGED) == len(rules.catalog.gear)
    assert not source.ignored
    assert [table.ignored_columns for table in source.tables] == [[], []]


def test_the_template_takes_new_rows_and_an_emptied_cell():
    rules = ruleset("victorian")
    knife = rules.catalog.gear.weapons["knife"].but(note="Rusty")
    text = gear_bytes(rules, Gear.of([knife]), DEFAULT_UNITS, ".csv").decode()
    text = text.replace("Rusty,knife\r\n", ",knife\r\nNavy .36*,pistol,2d4,,20\r\n")
    read = entries(text, own=[knife], answering=["yes"])
    assert "note" not in read["Knife"]
    assert read["Navy .36"]["caliber"] == 0.36


def test_names_stay_text_and_figures_are_numbers():
    rules = ruleset("victorian")
    rifle = rules.catalog.gear.weapons["32-long"].but(range_increment_ft=7.5)
    gear = Gear.of([rifle.but(id="a", name=".303"), rifle.but(id="b", name="=1+1")])
    book = load_workbook(io.BytesIO(gear_bytes(rules, gear, UNITS[2], ".xlsx")), data_only=True)
    head, *rows = book["Weapons"].values
    yards = head.index("Range increment (yd)")
    assert [(row[0], row[yards]) for row in rows] == [(".303", 2.5), ("=1+1", 2.5)]
    lines = csv.reader(io.StringIO(gear_bytes(rules, gear, UNITS[2], ".csv").decode("utf-8-sig")))
    assert [line[0] for line in lines if line][1:3] == ["'.303", "'=1+1"]


def test_no_number_in_a_csv_looks_like_thousands():
    rules = ruleset("victorian")
    webley = Gear.of([rules.catalog.gear.weapons["455-webley"]])
    assert b",0.4550," in gear_bytes(rules, webley, DEFAULT_UNITS, ".csv")


@given(st.text("'=;\" -1.a\n", max_size=8))
@settings(max_examples=400)
def test_a_guard_can_be_taken_off_again(text):
    assert unguarded(guarded(text, numbers_too=True)) == text
