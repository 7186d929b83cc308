from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.character_sheet import character_sheet
from tests.making import wearing


def sections(loadout):
    return {each.title: each.blocks for each in character_sheet(loadout, DEFAULT_UNITS).sections}


def test_it_has_the_calling_the_level_and_each_guns_load():
    character = {"character_class": "hardy", "level": 3, "attack_bonus": 4, "calling": "Explorer"}
    loadout = wearing(
        character=character | {"weapons": ["32-long", "12-gauge", "30-mauser", "club"]}
    )
    assert (
        character_sheet(loadout, DEFAULT_UNITS).subtitle == "Explorer · Level 3 · Victorian rules"
    )
    table, bonuses = sections(loadout)["Weapons carried"]
    assert table.rows[0][:2] == (".32 Long", "1d6+3 impaling · range increment ≈20 ft")
    assert [row[2] for row in table.rows] == [
        ".32 caliber, black powder",
        "12 gauge, black powder",
        ".30 caliber, smokeless powder",
        "",
    ]
    assert bonuses.text.startswith("Attack bonus +4")
    assert "Weapons carried" not in sections(wearing())


def test_the_boxes_for_a_pencil_are_empty_until_someone_is_hurt():
    def boxes(**character):
        (blanks,) = sections(wearing(character=character))["Hit points: 10"]
        return {tile.label: tile.value for tile in blanks.tiles}

    assert boxes() == {"Wounds": "", "Bruises": "", "Left": ""}
    assert boxes(wounds=3) == {"Wounds": "3", "Bruises": "", "Left": "7"}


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
