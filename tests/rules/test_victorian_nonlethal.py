"""Whatever a nonlethal weapon gets through is a bruise of that size."""

from fractions import Fraction

from armorgui.analysis.shot import shot, walk
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.rules import ruleset
from armorgui.sheets.card import card
from armorgui.sheets.macros.rollers import Roller, formula, macro
from armorgui.text.answer import details, headline
from tests.making import wearing
from tests.rules.asking import gun, odds_of
from tests.sheets.samples import texts

PUNCH = Attack(weapon="fist", strength=1)
QUARTER = Fraction(1, 4)


def test_the_fist_is_the_only_built_in_one():
    weapons = ruleset("victorian").catalog.gear.weapons.values()
    assert [weapon.id for weapon in weapons if weapon.nonlethal] == ["fist"]


def test_a_punch_bruises_by_what_gets_through_and_a_critical_doubles_it():
    clothed = wearing("everyday-clothes")
    for critical, sizes in ((False, (1, 2, 3)), (True, (2, 4, 6))):
        bruises = {("bruise", size): QUARTER for size in sizes}
        assert odds_of(clothed, "fist", critical=critical) == {("stopped", 0): QUARTER, **bruises}
    result = shot(clothed, PUNCH)
    assert result.damage_per_attack == 0
    assert headline(result) == "Every hit leaves a bruise, and none wounds."
    assert "lethal damage per hit" in details(result, fired=False)[0]


def test_the_walk_through_ends_on_the_bruise():
    steps, outcome = walk(wearing("everyday-clothes"), PUNCH, {"damage": 3})
    assert outcome == ("bruise", 3)
    assert steps[-1][:4] == ("Nonlethal", "what gets through is a bruise", "=3", 3)


def test_the_vests_bruise_is_rolled_only_for_a_bullet_that_it_stops():
    custom = gun(caliber=0.32, damage_type="crushing", nonlethal=True)
    loadout = wearing("silk-vest-10", custom=custom)
    assert odds_of(loadout, "gun", {"damage": 13, "vest": 4}) == {("bruise", 9): 1}
    stopped = odds_of(loadout, "gun", {"damage": 4, "vest": 4})
    assert stopped == {("bruise", size): QUARTER for size in (1, 2, 3, 4)}
    assert (
        walk(loadout, Attack(weapon="gun"), {"damage": 13, "vest": 4, "bruise": 2}).outcome.damage
        == 9
    )


def test_the_macro_rolls_the_bruise_and_the_formula_for_lethal_damage_is_0():
    loadout = wearing("everyday-clothes", "winter-coat", name="Ada")
    assert macro(Roller.FOUNDRY, loadout, PUNCH, DEFAULT_UNITS).startswith(
        "/roll 1d4-1 # Nonlethal damage to Ada from Fist"
    )
    assert {formula(each, loadout.rules.defense(loadout, PUNCH)) for each in Roller} == {"0"}


def test_the_card_marks_the_bruises_and_explains_the_mark():
    section = card(wearing("everyday-clothes", threats=["fist"]), DEFAULT_UNITS)
    table = section.parts[0].blocks[1]
    clothed = dict(zip(table.columns, table.rows[0], strict=True))
    assert [clothed[total] for total in "1234"] == ["0", "B1", "B2", "B3"]
    words = " ".join(texts(section))
    assert "B2 is a bruise of 2" in words
    assert "Critical hit: ×2" in words
    assert "Nonlethal:" not in words
    assert "B2 is" not in " ".join(texts(card(wearing(), DEFAULT_UNITS)))
