"""Classic fantasy prices are gold pieces, one to the saved dollar."""

import pytest

from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Gear
from armorgui.core.resources import RESOURCES
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import AmountReader, Style
from armorgui.core.values.units import Measure, Units
from armorgui.files.tables.gear_table import gear_bytes
from armorgui.rules import ruleset
from tests.cli.running import run
from tests.files.tables.importing import entries

FANTASY = ruleset("classic-fantasy")
PRICE = AmountReader(Bounds(), Measure.MONEY)


@pytest.mark.parametrize("money", ["dollars", "pounds-sterling"])
def test_gold_overrules_the_preference_for_prices_and_no_other(money):
    units = FANTASY.units(Units(money=money, distance="yards"))
    assert (units.dollars(1200), units.feet(30)) == ("1,200 gp", "10 yd")
    assert {PRICE.read(text, Style(units)) for text in ("50", "50 gp", "50GP", "$50")} == {50}


def test_the_other_rules_know_no_gold():
    with pytest.raises(InputError, match='"gp"'):
        PRICE.read("50 gp", Style(ruleset("victorian").units()))


@pytest.mark.parametrize(
    "table",
    [
        "Name,Slot,Cost\nA,coat,50 gp\nB,coat,7",
        "Name,Slot,Cost (gp)\nA,coat,50\nB,coat,7",
        "Name,Slot,Cost ($)\nA,coat,50\nB,coat,7",
        "Name,Slot,Cost\nA,coat,50\nB,coat or cloak,GP 7\nPrices are in gold pieces.",
    ],
)
def test_a_table_in_gold_imports_with_no_question(table):
    assert [each["cost_usd"] for each in entries(table, FANTASY.id).values()] == [50, 7]


def test_the_gear_table_is_in_gold_and_imports_again():
    mail = FANTASY.catalog.gear.pieces["hauberk"].but(cost_usd=22.125)
    data = gear_bytes(FANTASY, Gear.of([mail]), Units(money="pounds-sterling"), ".csv")
    assert "Cost (gp)" in data.decode()
    assert entries(data, FANTASY.id)[mail.name]["cost_usd"] == 22.125


def test_no_command_speaks_of_dollars(tmp_path):
    guard, sheet = str(RESOURCES / "examples" / "10-town-guard.json"), tmp_path / "guard.md"
    run("export", guard, sheet)
    texts = [
        run("list", "--ruleset", FANTASY.id).out,
        run("check", guard).out,
        run("suggest", guard, "--max-cost", "150 gp").out,
        sheet.read_text(encoding="utf-8"),
    ]
    assert [(" gp" in text, "$" in text) for text in texts] == [(True, False)] * 4
