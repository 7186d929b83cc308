"""What a campaign leaves out is in none of its lists or advice, unless it is in use."""

import csv

import pytest

from armorgui.analysis.attackers import Attackers
from armorgui.analysis.fixes import best_fix
from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.analysis.threats import threat_grid
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.rules import RULESETS, ruleset
from armorgui.sheets.card import card
from armorgui.sheets.spreadsheet import threats_csv
from tests.making import wearing

GEAR = ruleset("victorian").catalog.gear


def without(left_out, *items, **fields):
    return wearing(*items, setting={"left_out": list(left_out)}, **fields)


def test_lists_lack_it_unless_it_is_worn_carried_or_ticked():
    left_out = "cuirass", "mesh-mail", "bow", "knife", "club"
    loadout = without(left_out, "cuirass", character={"weapons": ["knife"]}, threats=["club"])
    missing = [each.id for each in GEAR.entries if not loadout.offered.find(each.id)]
    assert missing == ["mesh-mail", "bow"]


def test_the_threat_grid_lacks_it():
    grid = threat_grid(without(["32-long", "bow"], "shirt"), Attack(weapon="32-long"))
    assert {row.weapon.id for row in grid.rows} == set(GEAR.weapons) - {"32-long", "bow"}


@pytest.mark.parametrize("outfit", [["shirt"], ["mesh-mail", "cuirass"]], ids=["legal", "illegal"])
def test_the_spreadsheet_lacks_it(outfit):
    text = threats_csv(without(["32-long"], *outfit), None, DEFAULT_UNITS).decode("utf-8-sig")
    listed = {line["Id"] for line in csv.DictReader(text.splitlines())}
    assert listed == set(GEAR.weapons) - {"32-long"}


def test_the_tailor_offers_it_only_to_someone_who_has_it():
    def pieces(loadout, **wishes):
        advice = suggest(loadout, Constraints(Attackers.of(loadout), top=1000, **wishes))
        return {layer.item for each in advice.ranking for layer in each.loadout.layers}

    others = [id_ for id_ in GEAR.pieces if id_ != "silk-vest-10"]
    assert "silk-vest-30" in pieces(wearing("shirt"))
    assert pieces(without(others, "shirt")) == {"shirt", "silk-vest-10"}
    assert "silk-vest-30" in pieces(without(others, "shirt", "silk-vest-30"))
    assert "silk-vest-30" in pieces(without(others, "shirt"), keep=("silk-vest-30",))


def test_no_fix_puts_it_on():
    def fix(*left_out):
        loadout = without(left_out, "shirt", "silk-vest-10")
        return [layer.item for layer in best_fix(loadout, loadout.problems[0]).result.layers]

    assert fix("everyday-clothes") == ["shirt", "silk-vest-10", "winter-coat"]
    assert fix("winter-coat") == ["shirt", "silk-vest-10", "everyday-clothes"]
    assert fix("everyday-clothes", "winter-coat") == ["shirt"]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_default_weapon_is_in_the_setting_unless_no_weapon_is(rules):
    weapons = rules.catalog.gear.weapons
    only_clubs = without(set(weapons) - {"club"}, ruleset=rules.id)
    assert only_clubs.default_weapon == "club"
    assert [part.title for part in card(only_clubs, DEFAULT_UNITS).parts] == [weapons["club"].name]
    unarmed = without(weapons, ruleset=rules.id)
    assert list(unarmed.offered.weapons) == [unarmed.default_weapon] == [rules.default_weapon]
