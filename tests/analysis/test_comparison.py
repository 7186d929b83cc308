import pytest

from armorgui.analysis.by_range import without_armor
from armorgui.analysis.comparison import side_by_side, worth_it, worth_it_from
from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.values.units import DEFAULT_UNITS
from tests.making import wearing
from tests.rules.homebrew import cases

HALE = {"dexterity": 14, "defense_bonus": 3}
PISTOL = Attack(weapon="32-long")


def test_the_bonus_from_which_armor_pays_equals_that_of_trying_every_bonus():
    bonuses, kinds = range(-20, 50), set()
    for *_, loadout, attack in cases("victorian", 150)[:50]:
        bare = without_armor(loadout)
        attacks = {bonus: attack.but(attack_bonus=bonus) for bonus in bonuses}
        fails = [
            bonus
            for bonus, each in attacks.items()
            if shot(loadout, each).damage_per_attack >= shot(bare, each).damage_per_attack
        ]
        start, sentence = worth_it_from(loadout, attack), worth_it(loadout, attack)
        if not fails:
            kinds.add("always")
            assert sentence.endswith(("no easier to hit.", "at every attack bonus."))
        elif fails[-1] == bonuses[-1]:
            kinds.add("never")
            assert start is None
        else:
            kinds.add("from some bonus on")
            assert start == fails[-1] + 1
            assert ("not worth" in sentence) == (attack.attack_bonus in fails)
    assert len(kinds) == 3


@pytest.mark.parametrize(
    ("armor", "attack", "sentence"),
    [
        ([], PISTOL, "There is no armor in this outfit."),
        (["cuirass"], PISTOL.but(range_ft=201), "At this range the weapon cannot hit"),
        (["silk-vest-10"], PISTOL, "The armor is worth it: 0.64 damage per attack, against 2 with"),
        (["silk-vest-10"], PISTOL.but(range_ft=5), "The armor makes no difference here: 3 damage"),
        (["hunting-vest"], PISTOL, "not worth the lost AC here: 2.9 damage per attack, against 2"),
        (["hunting-vest"], PISTOL, "It pays from attack bonus +13 on."),
        (["mesh-mail"], PISTOL, "No higher attack bonus makes it pay."),
    ],
)
def test_whether_armor_is_worth_it_is_said_in_a_sentence(armor, attack, sentence):
    assert sentence in worth_it(wearing("shirt", *armor, character=HALE), attack)


def test_armor_that_lets_more_through_is_not_said_to_make_no_difference():
    # Mail stands in for the clothes over it, even where they stop more.
    items = [
        {"id": "foil", "name": "Foil", "slot": "mail", "dr_hand": 1},
        {"id": "furs", "name": "Furs", "slot": "clothes", "dr_hand": 3},
    ]
    loadout = wearing("foil", "furs", custom={"items": items})
    assert worth_it(loadout, Attack(weapon="club")).startswith("The armor does more harm than good")


def test_outfits_side_by_side_are_marked_against_the_first():
    outfits = [
        wearing("shirt", *armor, character=HALE)
        for armor in (["silk-vest-10"], [], ["hunting-vest"], ["mesh-mail", "cuirass"])
    ]
    lines = {
        line.label: [(figure.text, line.better(at)) for at, figure in enumerate(line.figures)]
        for line in side_by_side(outfits, PISTOL, DEFAULT_UNITS)
    }
    unworn = ("cannot be worn", None)
    assert lines["Armor Class"] == [("15", None), ("15", None), ("12", False), ("12", False)]
    assert lines["Cost"] == [("≈$400", None), ("$0", True), ("$100", True), ("$1,550", False)]
    assert lines["Chance to be hit"] == [("20%", None), ("20%", None), ("35%", False), unworn]
    assert lines["Damage per attack"] == [("0.64", None), ("2", False), ("2.9", False), unworn]


def test_lines_that_a_system_has_no_use_for_are_left_out():
    outfits = [wearing(*worn, ruleset="rigid-soft") for worn in ([], ["resistweave"])]
    labels = {line.label for line in side_by_side(outfits, Attack(weapon="club"), DEFAULT_UNITS)}
    assert "Damage per attack" in labels
    assert labels.isdisjoint({"Chance to be hit", "Chance that a hit bruises"})
