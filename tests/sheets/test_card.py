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
    if text in ("", "any"):
        return True
    ends = [int(end.replace("−", "-")) for end in re.split("–| to ", text)]
    return ends[0] <= total <= ends[-1]


def applies(label, attack):
    places, side, feet = re.fullmatch(r"(.*?)(?: (inside|from) ≈?(\d+) ft)?", label).groups()
    here = {"anywhere", attack.location, f"{attack.location} ({attack.facing})"}
    in_range = side is None or (attack.range_ft < int(feet)) == (side == "inside")
    return in_range and not here.isdisjoint(places.lower().split(", "))


def read(card_tables, attack, totals, wet=False):
    """Every cell that a player could take for this hit."""
    for table in card_tables:
        total = max(0, totals["damage"]) + attack.strength * ("Strength" in table.columns[0])
        column = [
            i for i in range(table.labels, len(table.columns)) if spans(table.columns[i], total)
        ]
        groups = {}
        for row in table.rows:
            if row[0]:
                place, marked, _ = row[0].partition(", if wet")
                group = groups[place, bool(marked)] = []
            group.append(row)
        for (place, marked), group in groups.items():
            if marked != (wet and (place, True) in groups) or not applies(place, attack):
                continue
            key = 2 if wet and table.labels == 3 and any(row[2] for row in group) else 1
            for row in group:
                vest = row[key] if table.labels > 1 else ""
                if (vest or len(group) == 1) and spans(vest, max(0, totals.get("vest", 0))):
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
        yield loadout, loadout, False, attack
        if any(worn.piece.slot == "vest" for worn in loadout.outfit):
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
                expected = {Effect.BRUISE: bruise, Effect.STOPPED: "–"}.get(effect, str(damage))
                assert list(read(card_tables, attack, totals, wet)) == [expected], (attack, totals)


def test_the_worked_example():
    (table,) = tables(wearing("shirt", "silk-vest-10"))
    assert table.columns == ("Damage roll →", "Vest ↓", "If wet ↓", "4", "5", "6", "7", "8", "9")
    # Wet, totals of 3 to 6 stop 1, 2, 2 and 3.
    assert table.rows == (
        ("Torso inside ≈20 ft", "", "", "6", "7", "9", "10", "12", "13"),
        ("Torso from ≈20 ft", "", "3", "4", "6", "7", "9", "10", "12"),
        ("", "", "4–5", "3", "4", "6", "7", "9", "10"),
        ("", "3", "6", "1", "3", "4", "6", "7", "9"),
        ("", "4", "", "B", "1", "3", "4", "6", "7"),
        ("", "5", "", "B", "B", "1", "3", "4", "6"),
        ("", "6", "", "B", "B", "B", "1", "3", "4"),
        ("Arms, legs, head", "", "", "6", "7", "9", "10", "12", "13"),
    )


def test_equal_runs_are_merged():
    (table,) = tables(
        wearing("full-plate", "great-helm", ruleset="classic-fantasy", threats=["war-pick"])
    )
    assert (table.columns[1:], table.rows) == (("−1 to 2", "3–10"), (("Anywhere", "–", "7"),))
    (table,) = tables(
        wearing("cotton-vest-10", "silk-vest-20", "bulletproof-jacket", "everyday-clothes")
    )
    assert [row[1] for row in table.rows if row[1]] == ["2", "3–8"]


def test_it_says_what_hits_and_what_a_critical_does():
    character = {"dexterity": 14, "defense_bonus": 3}
    loadout = wearing("silk-vest-10", character=character, house_rules={"critical_multiplier": 3})
    text = words(loadout)
    assert (
        "To hit: 15+ (flat-footed 13+); 2 more for each full 20 ft; no hit past 200 ft."
    ) in text
    assert "Critical hit: ×3" in text
    assert "your house rule" in text
    assert "B is a bruise of 1d4" in text
    assert " ft" not in words(loadout, Units(distance="meters"))


def test_a_system_with_no_attack_roll_mentions_none_and_names_its_dice():
    text = words(wearing(ruleset="classic-fantasy", house_rules={"roll": "2d6"}))
    assert "To hit" not in text
    assert "Critical" not in text
    assert "roll 2d6" in text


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
        "Torso inside 20 ft",
        "Arms, legs, head",
    ]
    assert "Torso from 20 ft: left out" in words(loadout)


def test_threats_past_the_limit_are_counted():
    guns = [gun(f"gun-{number}") for number in range(MOST_THREATS + 2)]
    loadout = replace(wearing(custom={"weapons": guns}), threats=tuple(g["id"] for g in guns))
    section = card(loadout, DEFAULT_UNITS)
    assert len(section.parts) == MOST_THREATS
    assert section.blocks[-1].text == "Left out: 2 threats after the first 60."
