from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.party_sheet import party_sheet
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, texts


def test_each_rule_system_has_its_own_tables_however_the_tabs_are_ordered():
    sheet = party_sheet([EXAMPLES[0], EXAMPLES[-1], EXAMPLES[2]], DEFAULT_UNITS)
    victorian, fantasy = sheet.sections
    roster, protection, *_ = victorian.blocks
    assert [row[0] for row in roster.rows] == ["Miss Ashcombe", "Colonel Thorne"]
    assert dict(zip(roster.columns, roster.rows[0], strict=True))["Armor Class"] == "12"
    assert dict(zip(protection.columns, protection.rows[1], strict=True))["Hand weapons"] == "6"
    assert "Armor Class" not in fantasy.blocks[0].columns


def test_an_outfit_with_an_error_is_listed_with_its_problem_and_no_protection():
    (section,) = party_sheet([UNWEARABLE, EXAMPLES[1]], DEFAULT_UNITS).sections
    assert [row[0] for row in section.blocks[1].rows] == ["Inspector Hale"]
    assert f"Sir Clank · Error: {UNWEARABLE.problems[0].message}" in texts(section)


def test_hurts_and_differing_house_rules_show():
    hurt = wearing(name="A", character={"wounds": 3, "bruises": 2})
    odd = wearing(name="B", character={"wounds": 12}, house_rules={"critical_multiplier": 3})
    said = list(texts(party_sheet([hurt, odd], DEFAULT_UNITS).sections[0]))
    assert "5 of 10 (wounds 3, bruises 2)" in said
    assert "Down, 0 of 10 (wounds 12, bruises 0)" in said
    assert said[-1].startswith("House rules for B.")
    assert "Critical multiplier: 3 (changed)" in said[-1]


def test_long_names_and_lists_are_cut_short():
    (section,) = party_sheet([wearing(*["shirt"] * 50, name="x" * 200)], DEFAULT_UNITS).sections
    name, layers, *_ = section.blocks[0].rows[0]
    assert (name, layers) == ("x" * 47 + "…", "Shirt; " * 12 + "38 more")


def test_armor_that_shows_is_marked():
    party = [wearing("cuirass", "winter-coat"), wearing("mesh-mail", "winter-coat")]
    (section,) = party_sheet(party, DEFAULT_UNITS).sections
    assert [row[1] for row in section.blocks[0].rows] == [
        "Winter coat; Cuirass (noticeable)",
        "Winter coat; Mesh mail",
    ]
