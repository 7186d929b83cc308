"""Tables as gamers keep them."""

import datetime
import io
import zipfile

import pytest

from armorgui.core.errors import InputError
from armorgui.core.values.readers import SCRIPT
from armorgui.files.tables.plan import Status
from armorgui.text import tables as wording
from tests.files.tables.importing import entries, ods, planned, refusals, xlsx

ARMORY = [
    ["The Baron’s armory"],
    [],
    ["GUN", "Cal.", "damageDice", "Range Inc. (m)", "Price"],
    ["Revolvers"],
    ["Poivrière†", ".22", "1D4 + 1", "3,0480", "20£"],
    ["Reichsrevolver", "10,6 mm", "2d-1", "7,62", "—"],
    ["Carbines"],
    ["Winchester .44-40", "", "2d8*", "60 ft", ""],
    ["Shotguns"],
    ["Garden gun", ".410", "2d4", "30’", ""],
    ["† pistols of this make may fire every barrel"],
]
FIELDS = "kind", "damage", "range_increment_ft", "caliber", "gauge", "ammunition"
AS_READ = {
    "Poivrière": ("pistol", "1d4+1", 10, 0.22, None, "light-pistol"),
    "Reichsrevolver": ("pistol", "2d6-1", 25, 0.417, None, "pistol"),
    "Winchester .44-40": ("rifle", "2d8", 60, 0.44, None, "pistol"),
    "Garden gun": ("shotgun", "2d4", 30, None, 67, "shot"),
}


def as_text(separator, ending="\r\n"):
    def quoted(cell):
        return f'"{cell}"' if separator in cell else cell

    return "".join(separator.join(map(quoted, row)) + ending for row in ARMORY)


@pytest.mark.parametrize(
    "data",
    [
        as_text(";").encode("cp1252"),
        as_text(",", "\n").encode(),
        as_text(",", "\r").encode("utf-8-sig"),
        as_text("\t").encode("utf-16"),
        as_text("|").encode(),
        xlsx(Sheet1=ARMORY),
        ods(Sheet1=[row or [""] for row in ARMORY]),
    ],
    ids=["windows", "unix", "old-mac", "unicode-text", "pipes", "xlsx", "ods"],
)
def test_one_table_reads_the_same_however_it_was_saved(data):
    read = {name: tuple(map(entry.get, FIELDS)) for name, entry in entries(data).items()}
    assert read == AS_READ


def test_all_that_was_assumed_or_ignored_is_said():
    source, plan = planned(as_text(";"))
    assumed = wording.assumed(source, plan, SCRIPT)
    assert 'Kind: rifle, from the heading "Carbines", for Winchester .44-40' in assumed
    assert "Caliber from the name, for Winchester .44-40" in assumed
    assert "Ammunition: shot, as is usual, for Garden gun" in assumed
    assert "Powder: black, as is usual, for Poivrière, Reichsrevolver and 2 more" in assumed
    assert wording.ignored(source, plan) == [
        'The column "Price"',
        'Row 1, "The Baron’s armory"',
        'Row 11, "† pistols of this make may fire every barrel"',
        'Taken for headings, not gear: "Revolvers", "Carbines" and "Shotguns"',
    ]


@pytest.mark.parametrize(
    ("header", "cell", "field", "value"),
    [
        ("Weight", "1/2 lb.", "weight_lb", 0.5),
        ("Wt. (oz)", "4", "weight_lb", 0.25),
        ("Wt. (oz)", "8.00E+00", "weight_lb", 0.5),
        ("weight_kg", "0.45359237", "weight_lb", 1),
        ("Weight in kg", "2 lbs", "weight_lb", 2),
        ("Weight", "2,5", "weight_lb", 2.5),
        ("Weight", "—", "weight_lb", 0),
        ("Cost £", "20", "cost_usd", 100),
        ("Price", "£2 10s", "cost_usd", 12.5),
        ("costUsd", "1,050", "cost_usd", 1050),
        ("Covers", "Chest & arms", "covers", ["torso", "arms"]),
        ("Covers", "All but head", "covers", ["torso", "arms", "legs"]),
        ("Covers", "all except the arms and legs", "covers", ["torso", "head"]),
        ("Weight2", "3", "weight_lb", 3),
        ("Front only", "X", "front_only", True),
        ("DR (pistols)", "3", "dr_pistol", 3),
        ("DR vs bullets", "4", "dr_shotgun", 4),
        ("DR", "2", "dr_rifle", 2),
    ],
)
def test_a_cell_of_a_piece(header, cell, field, value):
    assert entries(f"Item;Slot;{header}\nBuff;Leather;{cell}")["Buff"][field] == value


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("Cost", "25-50", "two numbers"),
        ("Cost", "50 kg", 'not known here, "kg"'),
        ("Weight", "1,250", "could be 1.25 lb or 1250 lb"),
        ("Cost (£)", "2/6", "two numbers"),
        ("DR", "4-2", "two numbers"),
        ("Front only", "sometimes", "not yes or no"),
    ],
)
def test_a_doubtful_cell_of_a_piece_is_refused(header, cell, cause):
    (said,) = refusals(f"Item;Slot;{header}\nBuff;Leather;{cell}")
    assert said.startswith(f"Row 2, {header}: ")
    assert cause in said


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("A,pistol,1-4d8,20,.45", 'Dmg: "1-4d8" is a span of dice'),
        ("A,pistol,1d6-2d6,20,.45", 'Dmg: "1d6-2d6" may be a span'),
        ("A,pistol,1d6/2,20,.45", 'Dmg: "1d6/2" is two rolls'),
        ("A,pistol,1d63,20,.45", 'Dmg: "1d63" looks like a d6 with footnote 3'),
        ("A,pistol,2-12,20,.45", 'Dmg: "2-12" does not say which dice'),
        ('A,pistol,1d6,6",.45', 'Range: "6"" is in inches'),
        ("A,pistol,1d6,1 1/2 ft,.45", 'Range: "1 1/2 ft" is two numbers'),
        ("A,pistol,1d6,,.45", "Range: it is missing"),
        ("A,cannon,1d6,20,.45", 'Kind: what does "cannon" mean? Add, for example, --answer "kind:'),
        (
            "A,pistol,20,.45",
            "Name: it has fewer cells than the header, and they seem to have slipped",
        ),
        ("A,pistol,1d6,7,5,.45", "Name: it has more cells than the header"),
        pytest.param(f"A,pistol,{'1' * 9_000},20,.45", 'Dmg: "111', id="endless"),
        (",pistol,1d6,20,.45", "Name: it is missing"),
        ("good,rifle,1d6,20,.45", 'Name: "good" is in row 2 too'),
    ],
)
def test_a_bad_weapon_is_refused_with_its_place_and_cause(row, said):
    (refusal,) = refusals(f"Name,Kind,Dmg,Range,Caliber\nGood,pistol,1d100,20,.45\n{row}")
    assert refusal.startswith(f"Row 3, {said}")


def test_other_cells_settle_what_a_comma_means():
    table = "Name;Slot;Weight\nA;coat;1,250\nB;coat;{}"
    assert entries(table.format("2,5"))["A"]["weight_lb"] == 1.25
    assert entries(table.format("2.5"))["A"]["weight_lb"] == 1250
    (said,) = refusals("Name;Kind;Dmg;Range\nA;bow;1d6;22,125\nB;bow;1d6;7,5")
    assert "could be 22.125 or 22125" in said


def test_the_cells_say_what_a_vague_header_means():
    read = entries("Name\tDamage\tType\tType\tAmmo\nKukri\t1d6\tSlashing\tMelee\t6")["Kukri"]
    assert (read["kind"], read["damage_type"]) == ("melee", "cutting")
    table = "Name,Dmg,Range,Ammo\nTranter revolver,1d8 bludgeoning,20,.450 Adams"
    read = entries(table, answering=[None])
    assert [read["Tranter revolver"][f] for f in ("kind", "damage_type", "caliber")] == [
        *("pistol", "crushing", 0.45)
    ]


def test_a_new_header_begins_a_new_table_and_may_name_the_kind():
    read = entries(
        "| Rifles | Dmg | Range | Cal |\n|---|---|---|---|\n| | | (yds) | |\n"
        "| **Chassepot** | 3d6 | 30 | 11mm |\n\n"
        "| Shotguns | Gauge | Dmg | Range |\n| Greener slug gun | 12 | 3d6 | 30 |\n\n"
        "| Name | Slot | DR | DR, rifles |\n| Pot | helmet | 3 | 1 |",
        answering=["slug"],
    )
    assert tuple(map(read["Chassepot"].get, FIELDS)) == ("rifle", "3d6", 90, 0.433, None, "rifle")
    assert [read["Greener slug gun"][f] for f in ("gauge", "ammunition")] == [12, "slug"]
    assert [read["Pot"][f] for f in ("covers", "dr_hand", "dr_rifle")] == [["head"], 3, 1]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("磕唤激缄磕唤激缄", "磕唤激缄磕唤激缄"),
        ("Vage 👨‍🎨 ✅", "Vage 👨‍🎨 ✅"),
        ("E\u0301pe\u0301e\0", "Épée"),
    ],
)
def test_a_name_keeps_its_letters(written, name):
    assert list(entries(f"Name,Slot\n{written},coat")) == [name]


def test_a_heading_may_have_a_remark():
    read = entries("Name,Dmg,Range,Notes\nBows,,,all rare\nYew,1d8,60,")
    assert [(name, entry["kind"]) for name, entry in read.items()] == [("Yew", "bow")]


def test_markdown_is_read_as_it_is_shown():
    table = r"""## Guns
    | Name | Kind | Damage |
    |:--|---|--:|
    | Hart \& Sons | firearm | 2d6 |
    | Yew bow\*\* | *bow* | 1d8<sup>2</sup> |
    | [Cosh](#cosh) | melee | 1d4\* |
    | Peg \| nail | **melee** | 1d4\+1 |"""
    read = {name: (e["kind"], e["damage"]) for name, e in entries(table, "rigid-soft").items()}
    assert read == {
        "Hart & Sons": ("firearm", "2d6"),
        "Yew bow": ("bow", "1d8"),
        "Cosh": ("melee", "1d4"),
        "Peg | nail": ("melee", "1d4+1"),
    }


def test_strength_is_taken_off_the_dice_and_that_is_said():
    table = "Name,Kind,Damage\nHook,melee,STR + 1d6\nCosh,melee,1D4+dm\nPeg,melee,1d4+1+Str mod"
    assert [each["damage"] for each in entries(table, "rigid-soft").values()] == [
        *("1d6", "1d4", "1d4+1")
    ]
    assert wording.ignored(*planned(table, "rigid-soft")) == [
        "Strength in the damage of Hook, Cosh and Peg, since the rules add it"
    ]


@pytest.mark.parametrize("word", ["nonlethal", "(subdual)"])
def test_a_word_after_the_dice_may_be_a_tick(word):
    assert entries(f"Name,Kind,Damage\nHex,spell,1d3 {word}")["Hex"]["nonlethal"]


@pytest.mark.parametrize("name", ["Hex*", "Hex **", "*Hex*", "**Hex**"])
def test_a_name_loses_a_footnotes_stars_and_those_of_emphasis(name):
    assert list(entries(f"Name,Kind,Damage\n{name},spell,1d3")) == ["Hex"]


def test_a_header_may_have_a_footnotes_number():
    assert entries("Name,Kind,Damage,Type2\nBill,melee,1d8,Slashing")["Bill"]["damage_type"] == (
        "cutting"
    )


def test_a_rifle_needs_no_caliber_unless_it_fires_a_pistols_rounds():
    table = "Name,Kind,Damage,Range,Ammunition\nLong Tom,rifle,2d8,100,{}"
    assert "caliber" not in entries(table.format(""))["Long Tom"]
    assert refusals(table.format("pistol")) == ["Row 2, Caliber: it is missing"]


@pytest.mark.parametrize(("separator", "pasted"), [("\t", True), ("\t", False), (",", False)])
def test_ditto_marks_swallow_no_rows_and_stand_for_the_cell_above(separator, pasted):
    rows = [
        ["Weapon", "Kind", "Cal", "Dmg", "Range", "Notes"],
        ["Adams", "pistol", ".45", "2d6", "7", "Issued"],
        ["Tranter", "pistol", ".38", "2d6", "8", '"'],
        ["Kerr", '"', ".44", '"', "9", "Five shots"],
        ["Beaumont", "pistol", ".44", "1d8", "8", '"'],
        ['"Bulldog" revolver', "pistol", ".44", "2d4", "4", 'A 2" barrel'],
        ["Last", "pistol", ".44", "2d4", "4", '"'],
    ]
    read = entries("\r\n".join(map(separator.join, rows)), pasted=pasted)
    assert [(name, each["damage"], each["note"]) for name, each in read.items()] == [
        ("Adams", "2d6", "Issued"),
        ("Tranter", "2d6", "Issued"),
        ("Kerr", "2d6", "Five shots"),
        ("Beaumont", "1d8", "Five shots"),
        ('"Bulldog" revolver', "2d4", 'A 2" barrel'),
        ("Last", "2d4", 'A 2" barrel'),
    ]


def test_pasted_quotes_are_kept_but_for_those_that_excel_puts_round_two_lines():
    table = 'Name\tSlot\tNotes\nFelt\tcoat\t"One\nand ""two"""\n"Tin"\tcoat\tPlain\n'
    read = {name: each["note"] for name, each in entries(table, pasted=True).items()}
    assert read == {"Felt": 'One\nand "two"', '"Tin"': "Plain"}
    assert list(entries(table)) == ["Felt", "Tin"]


def test_a_made_up_id_is_never_one_that_a_later_row_gives():
    read = entries("Id,Name,Slot\n,Cape,coat\ncape,Cloak,coat")
    assert [(name, each["id"]) for name, each in read.items()] == [
        ("Cape", "cape-2"),
        ("Cloak", "cape"),
    ]


def test_a_curly_apostrophe_matches_a_straight_one():
    own = planned("Name,Slot,DR\nSapper's coat,coat,1")[1].entries(Status.ADDED)
    ((_, row),) = planned("Name,DR\nSapper’s coat,2", own=own)[1].rows(Status.UPDATED)
    assert (row.entry.id, row.entry.dr_hand) == (own[0].id, 2)


def test_a_row_that_is_left_out_is_neither_imported_nor_in_anothers_way():
    _, plan = planned("Name,Slot,DR\nA,coat,lots\nA,coat,2", left_out={(0, 2)})
    assert [each.dr_hand for each in plan.entries(*Status)] == [2]
    assert wording.tally(plan) == "1 new, 1 left out"


def test_the_other_rule_systems_have_their_own_words():
    gun = entries("Weapon,Damage,Max pen\nRifles\nFAL,3d6,9", "rigid-soft")["FAL"]
    assert (gun["kind"], gun["max_penetration"]) == ("firearm", 9)
    vest = entries("Armor,Type,AV,Slot\nFlak,Woven,3,vest", "rigid-soft")["Flak"]
    assert (vest["material"], vest["armor_value"]) == ("woven", 3)
    axe = entries("Name,Type,Damage\nFrancisca,slashing,4", "classic-fantasy")["Francisca"]
    assert (axe["shape"], axe["damage_level"]) == ("cutting", 4)


def test_a_row_updates_by_name_and_keeps_what_the_table_lacks():
    _, first = planned(
        "Name,Kind,Dmg,Range,Cal,Powder,Notes\nBulldog,pistol,1d4,10,.22,smokeless,Old"
    )
    own = first.entries(Status.ADDED)
    table = "Name,Dmg,Cal,Powder,Notes\n BULLDOG ,2d6,.44,,—"
    _, plan = planned(table, own=own)
    (updated,) = plan.rows(Status.UPDATED)
    assert wording.changes(*updated, SCRIPT) == (
        'Notes "Old" → ""; Damage 1d4 → 2d6; Caliber .22 → .44; Ammunition light pistol → pistol'
    )
    assert planned(table, own=plan.entries(*Status))[1].count(Status.UNCHANGED) == 1


def test_a_name_that_several_have_needs_an_id():
    _, plan = planned("Id,Name,Kind,Damage\nhex,Club,spell,1d4")
    own = plan.entries(Status.ADDED)
    (said,) = refusals("Name,Damage\nclub,1d8", own=own)
    assert '"club" and "hex"' in said
    assert entries("id,Damage\nHEX,1d8", own=own)["Club"]["kind"] == "spell"
    (said,) = refusals("id,Damage\nshirt,1d8")
    assert said == 'Row 2, id: "shirt" is not the id of a weapon'


def test_a_workbook_gives_every_table_that_shows():
    head = ["Name", "Damage", "Range", "Caliber"]
    data = xlsx(
        hidden=["Old"],
        Intro=[["Read me", "first"]],
        Shotguns=[head, ["Poacher", "2d4", 22.125, 0.41]],
        Old=[head, ["Gone", "1d4", 5, 0.22]],
        Coats=[["Name", "Weight"], ["Ulster", datetime.date(2020, 1, 2)]],
    )
    source, plan = planned(data)
    (gun,) = plan.entries(Status.ADDED)
    assert (gun.kind, gun.range_increment_ft, gun.gauge) == ("shotgun", 22.125, 67)
    (said,) = refusals(data)
    assert said.startswith('Row 2 of "Coats", Weight: "2020-01-02" is a date')
    assert source.ignored == (
        'The hidden sheet "Old"',
        'The sheet "Intro", which has no table of gear',
    )


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    return file.getvalue()


SMALL = [["Name", "Slot"], ["A", "coat"]]
BAD_FILES = {
    "empty": (lambda: " \n", "it is empty"),
    "old workbook": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old .xls.*save it as .xlsx"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "table"),
    "open quote": (lambda: 'Name,Slot\n"A, B,coat\nB,coat', 'row 2: a " opens a cell'),
    "cut off": (lambda: xlsx(A=SMALL)[:900], "damaged"),
    "rows": (lambda: "Name,Slot\n" + "A,coat\n" * 5001, "limit of 5,000 rows"),
    "far row": (
        lambda: xlsx(A={0: SMALL[0], 1_000_000: SMALL[1]}),
        'sheet "A": it reaches row 1,000,001',
    ),
    "far column": (lambda: xlsx(A=[SMALL[0], [None] * 9_000 + ["x"]]), "limit of 200 columns"),
    "far ods row": (lambda: ods(gap=1_000_000, A=SMALL), "row 1,000,002, past"),
    "unpacked": (bomb, "unpacked, it is past the limit of 50 MB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_file_that_is_no_table_or_too_large_is_refused(name):
    make, said = BAD_FILES[name]
    with pytest.raises(InputError, match=said):
        planned(make())
