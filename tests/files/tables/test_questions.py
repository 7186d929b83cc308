"""A guess that could change a figure is a question. Until it is answered, its rows are refused."""

import pytest

from armorgui.core.values.readers import Style
from armorgui.core.values.units import Units
from armorgui.files.tables.columns import header_key
from armorgui.files.tables.plan import Corrections, Status, make_plan
from armorgui.files.tables.source import parse_source
from armorgui.rules import ruleset
from tests.files.tables.importing import asked, entries, planned, refusals, xlsx

GUN = "Name,Kind,Caliber,Damage,Range\n"
# The table; its one question, the likely answer and its rows; an answer; and what that gives.
CASES = {
    "two damage columns": (
        "Weapon,Kind,Dmg (S),Dmg (M),Damage type\nReed,melee,1d4,1d6,cutting",
        ("Which column gives the damage?", "Dmg (M)", [2]),
        ("Dmg (S)", "damage", ["1d4"]),
    ),
    "two columns of one header": (
        "Weapon,Kind,Dmg,Dmg\nHex,spell,1d4,1d6",
        ("Which column gives the damage?", "Dmg, column C", [2]),
        ("Dmg, column D", "damage", ["1d6"]),
    ),
    "an owner's name": (
        "Weapon,Kind,Damage,Name\nHex,spell,2d6,Major Pell",
        ("Which column gives the name?", "Weapon", [2]),
        ("Weapon", "name", ["Hex"]),
    ),
    "an unknown header over dice": (
        "Name,Kind,Harm\nHex,spell,2d6",
        ("Which column gives the damage?", "Harm", [2]),
        ("Harm", "damage", ["2d6"]),
    ),
    "two ranges": (
        "Name,Kind,Damage,Short range,Long range\nYew,bow,1d8,60,240",
        ("Which column gives the range increment?", "Short range", [2]),
        ("Short range", "range_increment_ft", [60]),
    ),
    "armor without DR": (
        "Armor,Slot,Weight,Soak,Protection bonus\nQuilt,coat,4,2,+3",
        ("Which column gives the DR?", "Protection bonus", [2]),
        ("Soak", "dr_rifle", [2]),
    ),
    "no column protects": (
        "Armor,Slot,Page,Level\nQuilt,coat,41,2",
        ("Which column gives the DR?", "", [2]),
        ("none of these", "dr_hand", [0]),
    ),
    "a DR beside the general one": (
        "Name,Slot,DR,Pistol DR\nPlate,plate,4,3",
        ("Which column gives the DR, pistols?", "Pistol DR", [2]),
        ("Pistol DR", "dr_pistol", [3]),
    ),
    "a column that may alter the damage": (
        "Name,Kind,Damage,Dmg bonus\nHex,spell,2d6,+2",
        ('The column "Dmg bonus" is not read. Can it be left out?', "", [2]),
        ("leave it out", "damage", ["2d6"]),
    ),
    "a column of ticks for a choice": (
        "Name,Kind,Damage,Range,Smokeless?\nTom,rifle,2d6,90,yes",
        ('Powder: what does "yes" mean?', "", [2]),
        ("smokeless", "powder", ["smokeless"]),
    ),
    "a strange unit in a footnote": (
        "Name,Slot,Cost,Weight\nA,coat,30,2\nPrices in guineas\nWeights in pounds",
        ("Which unit is the cost in, where a number has none?", "", [2]),
        ("£", "cost_usd", [150]),
    ),
    "a heading's unit against the header's": (
        "Name,Dmg,Range (yards)\nBows\nYew,1d8,10\nBows (range in feet)\nAsh,1d8,10",
        ('Which unit is the range increment in, where it says "Bows (range in feet)"?', "ft", [5]),
        ("ft", "range_increment_ft", [30, 10]),
    ),
    "a phrase": (
        f'{GUN}A,"Pistols, Hammerless",.45,2d6,30\nB,"pistols, hammerless",.45,2d6,30',
        ('Kind: what does "Pistols, Hammerless" mean?', "pistol", [2, 3]),
        ("rifle", "kind", ["rifle", "rifle"]),
    ),
    "a title": (
        "Service pistols\nName,Dmg,Range,Cal\nAdams,1d8,20,.45",
        ('Kind: what is it under "Service pistols"?', "pistol", [3]),
        ("pistol", "kind", ["pistol"]),
    ),
    "a heading that runs on": (
        "Name,Dmg,Range\nBows\nYew,1d8,60\n\nDart,1d4,10\nRock,1d4,10",
        ('Kind: what is it after the gap under "Bows"?', "", [5, 6]),
        ("spell", "kind", ["bow", "spell", "spell"]),
    ),
    "an unknown heading": (
        "Name,Dmg,Range\nBows\nYew,1d8,60\n* Rare.\nAsh,1d6,50\n"
        "Things that go off in a crowded room\nBomb,4d6,10",
        ('Kind: what is it under "Things that go off in a crowded room"?', "", [7]),
        ("spell", "kind", ["bow", "bow", "spell"]),
    ),
    "a known entry under another heading": (
        "Name,Dmg\nSpells\nKnife,2d4",
        ('Kind: what is it for "Knife", now melee, under "Spells"?', "melee", [3]),
        ("melee", "kind", ["melee"]),
    ),
    "a name that ends in a kind": (
        'Name,Damage,Range\nCavalry rifle,2d8,100\n"Carbine, short",2d6,80',
        ("Kind: what is it where the name suggests rifle?", "rifle", [2, 3]),
        ("rifle", "ammunition", ["rifle", "rifle"]),
    ),
    "a name that only has one": (
        "Name,Damage\nRevolver grip,1d4\nRifle sling,1d2",
        ("Kind: what is it where the table does not say?", "", [2, 3]),
        ("spell", "kind", ["spell", "spell"]),
    ),
    "a powder in a name": (
        f"{GUN}Nitro Express,rifle,.45,3d8,90\nHallam BPS,rifle,.45,2d8,90",
        ("Powder: what is it where the name suggests smokeless?", "smokeless", [2]),
        ("smokeless", "powder", ["smokeless", "black"]),
    ),
    "a round that could be light": (
        f"{GUN}Nagant,pistol,.30,1d8,20",
        ("Ammunition: what is it where the table does not say?", "", [2]),
        ("light pistol", "ammunition", ["light-pistol"]),
    ),
    "a unit in a footnote": (
        f"{GUN}Kessler,pistol,.45,2d6,10\nOrr,pistol,.45,2d6,10 ft\n\nAll ranges are in yards.",
        ("Which unit is the range increment in, where a number has none?", "yd", [2]),
        ("yd", "range_increment_ft", [30, 10]),
    ),
    "a unit in another cell": (
        "Name,Slot,Cost\nA,coat,£2\nB,coat,3",
        ("Which unit is the cost in, where a number has none?", "£", [3]),
        ("£", "cost_usd", [10, 15]),
    ),
    "a strange unit": (
        "Name,Slot,Cost\nA,coat,50 gp\nB,coat,GP 7",
        ('Which unit is the cost in, where it says "gp"?', "", [2, 3]),
        ("$", "cost_usd", [50, 7]),
    ),
    "a strange unit in a header": (
        "Name,Slot,costGp\nA,coat,50",
        ('Which unit is the cost in, where it says "gp"?', "", [2]),
        ("£", "cost_usd", [250]),
    ),
    "two figures in a cell": (
        "Name,Kind,Dmg,Range\nYew,bow,1d8,20/60 yd\nAsh,bow,1d8,10 (30) ft",
        ("Range increment: which of 2 values in one cell counts?", "the first", [2, 3]),
        ("the first", "range_increment_ft", [60, 10]),
    ),
    "a word after the dice": (
        "Name,Kind,Dmg\nHex,spell,2d6 fire",
        ('Can "fire" be left out after the dice?', "leave it out", [2]),
        ("leave it out", "damage", ["2d6"]),
    ),
    "a footnote in a figure": (
        f"{GUN}Tom,rifle,.45,2d8,1202\nOrr,rifle,.32,1d12,90\n2 With a scope.",
        ('Is the 2 of "1202" a footnote\'s number? Say which is meant.', "120", [2]),
        ("120", "range_increment_ft", [120, 90]),
    ),
    "a footnote in a name": (
        f"{GUN}Long Tom3,rifle,.45,2d8,90\nMark 3,rifle,.45,2d8,90\n3 Needs a rest.",
        ("Some names end in the number of a footnote. Is that what it is?", "yes", [2]),
        ("yes", "name", ["Long Tom", "Mark 3"]),
    ),
    "a short row of numbers": (
        "Name,Slot,DR,Weight,Cost\nA,coat,1,4,10\nB,coat,2,5",
        (
            "Some rows have fewer cells than the header. Are only their last ones left out?",
            "yes",
            [3],
        ),
        ("yes", "weight_lb", [4, 5]),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_asked_once_and_the_answer_gives_the_figure(name):
    table, question, (answer, field, values) = CASES[name]
    assert asked(table) == [question]
    assert [row.number for _, row in planned(table)[1].rows(Status.REFUSED)] == question[2]
    assert [each[field] for each in entries(table, answering=[answer]).values()] == values


def test_one_answer_serves_every_sheet():
    def sheet(name):
        return [["Name", "Kind", "Dmg (S)", "Dmg (M)"], [name, "Sorcery", "1d4", "1d6"]]

    data = xlsx(First=sheet("Hex"), Second=sheet("Jinx"))
    assert [rows for *_, rows in asked(data)] == [[2, 2], [2, 2]]
    read = entries(data, answering=["Dmg (M)", "spell"]).values()
    assert [(each["kind"], each["damage"]) for each in read] == [("spell", "1d6")] * 2


def test_a_heading_never_changes_a_known_entry_after_a_gap():
    table = "Name\tDamage\nPistols\nKessler\t2d6\n\nBoat hook\t1d6\nSword\t1d8"
    read = entries(table, "rigid-soft", answering=["firearm"])
    assert [each["kind"] for each in read.values()] == ["firearm", "firearm", "melee"]


@pytest.mark.parametrize(
    "table",
    [
        "Weapon,Calibre,Dmg,Range (yds)\nPistols,,,\nAdams,.45,2d6,7",
        "Weapon,Calibre,Dmg,Range (yds)\n\nPistols\n\nAdams,.45,2d6,7\n\nKerr,.44,2d6,7",
        "Weapon,Calibre,Dmg,Range\nHandguns (sold only to holders of a permit)\nAdams,.45,2d6,21",
        "Name,Kind,Dmg,Range,Cal,Notes\nAdams,pistol,2d6,21,.45\nHex,spell,1d4",
        "Scotland Yard\nName,Kind,Dmg,Range,Cal,Shots,Price\nAdams,revolver,2d6,21,.45,5,£3",
    ],
)
def test_a_plain_table_raises_no_question(table):
    adams = entries(table)["Adams"]
    assert (adams["kind"], adams["range_increment_ft"], asked(table)) == ("pistol", 21, [])


@pytest.mark.parametrize(
    "header",
    ["Yards of range", "Range yds approx", "Range {yd}", "Range【yd】", "Range in yards¹"],
)
def test_a_unit_anywhere_in_a_header_is_never_passed_over(header):
    table = f"Name,Kind,Damage,{header}\nYew,bow,1d8,10"
    about = f'Which unit is the range increment in, where it says "{header}"?'
    assert asked(table, answering=[header]) == [(about, "yd", [2])]
    assert entries(table, answering=[header, "yd"])["Yew"]["range_increment_ft"] == 30


@pytest.mark.parametrize("header", ["Ounces", "Grams or so"])
def test_a_column_given_as_weight_lb_is_not_in_pounds_if_its_header_says_otherwise(header):
    table, rules = f"Name,Slot,DR,{header}\nQuilt,coat,1,40", ruleset("victorian")
    source = parse_source(table.encode(), rules, {header_key(header): "weight_lb"})
    plan = make_plan(source.tables, rules.catalog.gear)
    assert [question.text for question in plan.open_questions] == [
        f'Which unit is the weight in, where it says "{header}"?'
    ]


def test_a_header_that_names_no_unit_raises_no_question_about_one():
    table = "Name,Kind,Damage,Range in the open\nYew,bow,1d8,10"
    assert entries(table, answering=["Range in the open"])["Yew"]["range_increment_ft"] == 10


def test_the_unit_that_a_table_speaks_of_is_no_question_if_it_is_the_users():
    source, _ = planned(f"Ranges in meters\n{GUN}Kessler,pistol,.45,2d6,3.048")
    gear, metric = ruleset("victorian").catalog.gear, Style(Units(distance="meters"))
    assert make_plan(source.tables, gear, metric, Corrections()).open_questions == []


@pytest.mark.parametrize(("header", "questions"), [("", 3), ("Bezeichnung,Art,Schaden\n", 2)])
def test_a_table_with_no_known_header_asks_what_its_columns_are(header, questions):
    table = f"{header}Kessler,firearm,2d6\nBoat hook,melee,1d6"
    assert len(refusals(table, "rigid-soft")) == 2
    read = entries(table, "rigid-soft", answering=[None] * questions)
    assert [(name, e["kind"], e["damage"]) for name, e in read.items()] == [
        ("Kessler", "firearm", "2d6"),
        ("Boat hook", "melee", "1d6"),
    ]


@pytest.mark.parametrize("text", ["Dear Sir,\nno.", "Name,Notes\nA,b", "Name,Damage\n", "One"])
def test_any_cells_make_a_table_from_which_nothing_comes_unasked(text):
    _, plan = planned(text)
    assert plan.count(Status.REFUSED) > 0
    assert plan.entries(*Status) == []


@pytest.mark.parametrize("answer", ["leather", "waistcoat or leather jerkin"])
def test_a_slot_is_offered_by_what_it_does_and_answered_by_either_word(answer):
    table = "Name,DR\nMagic vest,2"
    assert [likely for _, likely, _ in asked(table)] == ["bullet-resistant vest"]
    assert entries(table, answering=[answer])["Magic vest"]["slot"] == "leather"
