import re
from dataclasses import replace
from itertools import product

import pytest

from armorgui.analysis.shot import walk
from armorgui.core.attack import Attack
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.rules import RULESETS
from armorgui.sheets.card import MOST_THREATS, card
from armorgui.sheets.handout import TableBlock
from armorgui.sheets.lookup import STRENGTHS
from tests.making import wearing
from tests.sheets.samples import gun, seeded_hits, texts


def words(loadout, units=DEFAULT_UNITS):
    return " ".join(texts(card(loadout, units)))


def tables(loadout):
    return [b for b in card(loadout, DEFAULT_UNITS).parts[0].blocks if isinstance(b, TableBlock)]


def spans(text, total):
    if text in ("no roll", "any"):
        return True
    ends = [int(end.replace("−", "-")) for end in re.split("–| to ", text)]
    return ends[0] <= total <= ends[-1]


def applies(label, attack):
    places, under, or_more = re.fullmatch(
        r"(.*?)(?:, under ≈?(\d+) ft|, ≈?(\d+) ft or more)?", label
    ).groups()
    here = {"anywhere", attack.location, f"{attack.location} ({attack.facing})"}
    in_range = int(or_more or 0) <= attack.range_ft < int(under or 10**6)
    return in_range and not here.isdisjoint(places.lower().split(", "))


def read(card_tables, attack, totals, wet=False):
    """Every cell that a player could take for this hit."""
    for table in card_tables:
        total = max(0, totals["damage"]) + attack.strength * ("Strength" in table.over_numbers)
        column = [
            i for i in range(table.labels, len(table.columns)) if spans(table.columns[i], total)
        ]
        for row in table.rows:
            if row[0]:
                place, state = re.fullmatch(r"(.*?)(?:, (dry|wet|as worn now).*)?", row[0]).groups()
            if (state and (state == "wet") != wet) or not applies(place, attack):
                continue
            if table.labels == 1 or spans(row[1], max(0, totals.get("vest", 0))):
                yield from (row[index] for index in column)


def hits(rules_id):
    """Each with the outfit that the card is of, the one that is hit, and whether that got wet."""
    found = list(seeded_hits(rules_id, 25))
    if rules_id == "victorian":
        sleeves = {"id": "sleeves", "name": "S", "slot": "coat", "covers": ["arms"], "dr_hand": 1}
        found += [
            (wearing(*items, threats=[id_], custom={"items": [sleeves]}), Attack(weapon=id_))
            for items, id_ in [
                (("shirt", "cotton-vest-10", "silk-vest-30 wet"), "32-long"),
                (("shirt", "silk-vest-10", "sleeves"), "knife"),
            ]
        ]
    for loadout, attack in found:
        vests = [worn for worn in loadout.outfit if worn.piece.slot == "vest"]
        yield loadout, loadout, all(worn.wet for worn in vests), attack
        if vests:
            layers = tuple(layer.but(wet=True) for layer in loadout.layers)
            yield loadout, replace(loadout, layers=layers), True, attack


@pytest.mark.parametrize("rules_id", RULESETS)
def test_the_card_gives_one_answer_to_each_hit_and_it_is_the_apps(rules_id):
    for printed, loadout, wet, seeded in hits(rules_id):
        card_tables = tables(printed)
        places = [
            *product([Location.TORSO], Facing),
            (Location.ARMS, Facing.BACK),
            (Location.HEAD, Facing.FRONT),
        ]
        for (location, facing), feet, strength in zip(
            places * 2, [5] * 4 + [300] * 4, [*STRENGTHS, seeded.strength], strict=True
        ):
            attack = Attack(
                weapon=seeded.weapon,
                location=location,
                facing=facing,
                range_ft=feet,
                strength=strength,
            )
            rolls = loadout.rules.defense(loadout, attack).rolls
            ranges = (
                range(r.dice.lowest, (r.dice.lowest if r.sizes else r.dice.highest) + 1)
                for r in rolls
            )
            for each in product(*ranges):
                totals = dict(zip((roll.name for roll in rolls), each, strict=True))
                steps, (effect, damage) = walk(loadout, attack, totals)
                bruise = f"B{damage}" if steps[-1].left else "B"
                expected = {Effect.BRUISE: bruise, Effect.STOPPED: "0"}.get(effect, str(damage))
                assert list(read(card_tables, attack, totals, wet)) == [expected], (attack, totals)


@pytest.mark.parametrize("vest", ["silk-vest-10", "silk-vest-10 wet"])
def test_the_worked_example_is_the_same_in_any_weather(vest):
    (table,) = tables(wearing("shirt", vest))
    assert table.over_numbers == "Their damage roll (1d6+3)"
    assert table.columns == ("Where it hits", "Vest roll (1d4+2)", "4", "5", "6", "7", "8", "9")
    # Wet, totals of 3 to 6 stop 1, 2, 2 and 3.
    assert table.rows == (
        ("Torso, under ≈20 ft", "no roll", "6", "7", "9", "10", "12", "13"),
        ("Torso, ≈20 ft or more, dry", "3", "1", "3", "4", "6", "7", "9"),
        ("", "4", "B", "1", "3", "4", "6", "7"),
        ("", "5", "B", "B", "1", "3", "4", "6"),
        ("", "6", "B", "B", "B", "1", "3", "4"),
        ("Torso, ≈20 ft or more, wet", "3", "4", "6", "7", "9", "10", "12"),
        ("", "4–5", "3", "4", "6", "7", "9", "10"),
        ("", "6", "1", "3", "4", "6", "7", "9"),
        ("Arms, legs, head", "no roll", "6", "7", "9", "10", "12", "13"),
    )
    # 9 less 3, times 1.5.
    assert "(1d4+2) of 3 and a damage roll of 9 make a wound of 9." in words(wearing("shirt", vest))


def test_equal_runs_are_merged():
    (table,) = tables(
        wearing("full-plate", "great-helm", ruleset="classic-fantasy", threats=["war-pick"])
    )
    assert (table.columns[1:], table.rows) == (("−1 to 2", "3–10"), (("Anywhere", "0", "7"),))
    (table,) = tables(
        wearing("cotton-vest-10", "silk-vest-20", "bulletproof-jacket", "everyday-clothes")
    )
    assert [row[1] for row in table.rows if row[1] != "no roll"][:2] == ["2", "3–8"]


def test_it_says_what_hits_and_what_a_critical_does():
    character = {"dexterity": 14, "defense_bonus": 3}
    loadout = wearing("silk-vest-10", character=character, house_rules={"critical_multiplier": 3})
    text = words(loadout)
    assert (
        "Hits on 15 or more (13 if you are flat-footed); it needs 2 more for each full ≈20 ft; "
        "it reaches ≈200 ft."
    ) in text
    assert "Critical hit: ×3" in text
    assert "your house rule" in text
    assert "B means a bruise instead: roll 1d4" in text
    assert " ft" not in words(loadout, Units(distance="meters"))


def test_a_system_with_no_attack_roll_mentions_none_and_names_its_dice():
    text = words(wearing(ruleset="classic-fantasy", house_rules={"roll": "2d6"}))
    assert "Hits on" not in text
    assert "Critical" not in text
    assert "damage roll (2d6)" in text


def armed(damage, *items, **custom):
    return wearing(*items, custom={"weapons": [gun("big", damage)], **custom}, threats=["big"])


def test_a_wide_table_goes_on_below():
    parts = tables(armed("10d6"))
    assert len(parts) > 1
    assert [c for table in parts for c in table.columns[1:]] == [str(n) for n in range(10, 61)]


@pytest.mark.parametrize("dice", ["1d61", "50d10"])
def test_huge_dice_are_left_out_in_so_many_words(dice):
    assert not tables(armed(dice))
    assert "Left out, as the dice have too many totals" in words(armed(dice))


def test_a_huge_vest_leaves_out_only_its_own_rows():
    vest = {"id": "thick", "name": "Thick", "slot": "vest", "vest_dice": "50d10"}
    loadout = armed("1d6", "thick", items=[vest])
    assert [row[0] for row in tables(loadout)[0].rows] == [
        "Torso, under 20 ft",
        "Arms, legs, head",
    ]
    assert "Torso, 20 ft or more: left out" in words(loadout)


def test_threats_past_the_limit_are_counted():
    guns = [gun(f"gun-{number}") for number in range(MOST_THREATS + 2)]
    loadout = replace(wearing(custom={"weapons": guns}), threats=tuple(g["id"] for g in guns))
    section = card(loadout, DEFAULT_UNITS)
    assert len(section.parts) == MOST_THREATS
    assert section.blocks[-1].text == "Left out: 2 threats after the first 60."
