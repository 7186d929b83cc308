import codecs
import csv
import io

import pytest
from openpyxl import load_workbook

from armorgui.analysis.threats import RANGES_FT, Danger
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.sheets.spreadsheet import threats_csv, threats_xlsx
from tests.analysis.lasting import Target, attacks_to_down
from tests.making import wearing
from tests.rules.homebrew import catalog
from tests.sheets.samples import UNWEARABLE, gun, named


def lines(loadout, weapon, situation=None, units=DEFAULT_UNITS):
    text = threats_csv(loadout, situation, units).decode("utf-8-sig")
    return [line for line in csv.DictReader(io.StringIO(text)) if line["Id"] == weapon]


def test_the_documented_example_has_all_four_figures():
    loadout = wearing("shirt", "silk-vest-10", character={"dexterity": 14, "defense_bonus": 3})
    pieces, weapons = catalog("victorian").values()
    target = Target("victorian", {"dexterity": 14, "defense_bonus": 3})
    lasts = float(
        attacks_to_down(target.costs([pieces["silk-vest-10"]], weapons["32-long"], 20), 10)
    )
    by_range = {int(line["Range (ft)"]): line for line in lines(loadout, "32-long")}
    assert tuple(by_range) == RANGES_FT
    figures = [float(by_range[20][name]) for name in ("Chance to hit", *(d.label for d in Danger))]
    assert figures == pytest.approx([0.2, lasts, 0.6388, 3.0417, 0.75], abs=1e-4)
    assert list(by_range[300].items())[-1] == ("Attacks to down", "never")
    assert (by_range[20]["Note"], by_range[300]["Note"]) == ("", "too far")


def test_it_follows_the_situation_and_the_units():
    situation = Attack(weapon="knife", location="head", strength=-1)
    loadout = wearing("cuirass", threats=["club"])
    (line,) = lines(loadout, "club", situation, Units(distance="meters"))
    assert line["Mean damage of a hit"] == "3.5"
    assert [line[c] for c in ("Range (m)", "Location", "Strength", "Ticked")] == [
        "",
        "head",
        "-1",
        "yes",
    ]
    assert lines(loadout, "32-long", None, Units(distance="meters"))[2]["Range (m)"] == "6.1"


@pytest.mark.parametrize("name", [".303", "=1+1"])
def test_the_workbook_has_numbers_for_figures_and_text_for_names(name):
    loadout = wearing(
        "shirt",
        "silk-vest-10",
        character={"dexterity": 14, "defense_bonus": 3, "hit_points": 1},
        custom={"weapons": [gun("gun", name=name)]},
    )
    book = load_workbook(io.BytesIO(threats_xlsx(loadout, None, DEFAULT_UNITS)), data_only=True)
    headers, *rows = book["Threats"].values
    found = {
        (row[headers.index("Id")], row[1]): dict(zip(headers, row, strict=True)) for row in rows
    }
    line = found["32-long", 20]
    assert [line["Chance to hit"], line[Danger.WOUND_CHANCE.label]] == [0.2, 0.75]
    assert isinstance(line["Attacks to down"], int | float)
    assert found["32-long", 300]["Attacks to down"] == "never"
    assert {each["Weapon"] for each in found.values() if each["Id"] == "gun"} == {name}


def test_excel_can_tell_that_it_is_utf_8():
    data = threats_csv(wearing(ruleset="classic-fantasy"), None, DEFAULT_UNITS)
    assert data.startswith(codecs.BOM_UTF8 + b"Weapon,")
    assert "\r\nGroßes Messer,".encode() in data


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in "=+-@"),
        ("\x01\t=1", "'=1"),
        ("a;=1", "a;'=1"),
        ('a,"b"\n=c', 'a,"b" =c'),
    ],
)
def test_a_name_is_only_text(name, cell):
    assert lines(named(name), "gun")[0]["Weapon"] == cell


def test_an_outfit_with_an_error_has_the_reason_in_place_of_figures():
    (line,) = lines(UNWEARABLE, "32-long")
    assert [line[danger.label] for danger in Danger] == ["", "", "", ""]
    assert line["Note"].endswith(UNWEARABLE.problems[0].message)
