from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.character_sheet import character_sheet
from tests.making import wearing


def sections(loadout):
    return {each.title: each.blocks for each in character_sheet(loadout, DEFAULT_UNITS).sections}


def test_it_has_class_level_and_weapons():
    character = {"character_class": "hardy", "level": 3, "weapons": ["32-long"], "attack_bonus": 4}
    loadout = wearing(character=character)
    subtitle = character_sheet(loadout, DEFAULT_UNITS).subtitle
    assert subtitle == "Explorer, barbarian or druid · Level 3 · Victorian rules"
    table, bonuses = sections(loadout)["Weapons carried"]
    assert table.rows == ((".32 Long", "1d6+3 impaling · range increment ≈20 ft"),)
    assert bonuses.text.startswith("Attack bonus +4")
    assert "Weapons carried" not in sections(wearing())


def test_only_a_dry_vest_has_a_column_for_the_wet():
    dry = sections(wearing("shirt", "silk-vest-10"))["Damage Resistance"][0]
    assert dry.columns == ("Against", "Torso", "Torso, if wet")
    assert [row[1:3] for row in dry.rows] == [
        ("1", "0"),
        ("vest 1d4+2", "vest (1d4+2)÷2"),
        ("0", "0"),
    ]
    for items in (["silk-vest-10 wet"], ["hunting-vest"]):
        assert "wet" not in str(sections(wearing(*items))["Damage Resistance"][0].columns)
