"""Loadouts for the hand-outs' tests: the examples, seeded ones, and awkward ones."""

import random
from dataclasses import replace

from armorgui.core.attack import Attack, Powder
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer
from armorgui.files.examples import example_names, read_example
from armorgui.rules import RULESETS
from armorgui.sheets.handout import Blanks, Paragraph, Tiles
from tests.making import view, wearing

EXAMPLES = [view(each) for each in map(read_example, example_names()) if each.is_loadout]
UNWEARABLE = wearing("shirt", "mesh-mail", "cuirass", name="Sir Clank")

_ODD_DICE = ["1d4-2", "1d6-1d4", "5-1d4", "5", "1d4+2", "2d4-5", "1d20", "1d4+1d6+1"]
_HOUSE_RULES = {
    "critical_multiplier": [1, 1.5, 2, 2.3, 3],
    "cutting_multiplier": [1, 1.1, 1.25, 2],
    "point_blank_ft": [None, 0, 10],
    "woven_rounding": ["up", "down"],
    "roll": ["1d6", "2d6", "1d8-3", "3"],
}


def gun(id_, damage="1d6+3", **fields):
    pistol = {"kind": "pistol", "ammunition": "pistol", "caliber": 0.32, "range_increment_ft": 20}
    return {"id": id_, "name": id_, "damage": damage, **pistol, **fields}


def named(name):
    """The character, a piece and a threat all have this name."""
    custom = {
        "items": [{"id": "piece", "name": name, "slot": "coat", "dr_pistol": 1}],
        "weapons": [gun("gun", name=name)],
    }
    return wearing("shirt", "piece", name=name, custom=custom, threats=["gun"])


def long_one():
    """Every built-in threat, huge dice, huge figures and the longest names."""
    name = ("Lady Wilhelmina Featherstonehaugh-Cholmondeley " * 5)[:200]
    weapons = [
        gun("long", name=name),
        gun("wide", "10d6"),
        gun("huge", "50d10"),
        gun("heavy", "2d6+999990"),
    ]
    return wearing(
        *("shirt", "cotton-vest-10", "silk-vest-30 wet", "cuirass", "everyday-clothes", "cape"),
        name=name,
        character={"hit_points": 1_000_000, "wounds": 999_999, "bruises": 4},
        house_rules={"critical_multiplier": 3, "point_blank_ft": 10},
        custom={
            "items": [{"id": "cape", "name": "W" * 200, "slot": "coat", "cost_usd": 999_999}],
            "weapons": weapons,
        },
        threats=[*(each["id"] for each in weapons), *RULESETS["victorian"].catalog.gear.weapons],
    )


def seeded_hits(rules_id, count):
    """Wearable outfits, each with an attack. Some have homebrew dice that can total below 0."""
    rng, rules = random.Random(rules_id), RULESETS[rules_id]
    gear = rules.catalog.gear
    # Else the few pieces with dice would seldom be drawn.
    pieces = [*gear.pieces.values(), *(p for p in gear.pieces.values() if p.slot == "vest")]
    while count:
        worn = sorted(rng.sample(pieces, rng.randint(0, 3)), key=lambda piece: piece.slot.order)
        weapon = rng.choice(list(gear.weapons.values()))
        fields = rules.house_rules_model.model_fields
        loadout = replace(
            rules.new_loadout(),
            layers=tuple(Layer(item=piece.id, wet=rng.random() < 0.3) for piece in worn),
            house_rules=rules.house_rules_model(
                **{f: rng.choice(_HOUSE_RULES[f]) for f in fields if f in _HOUSE_RULES}
            ),
            custom=Gear.of(_with_odd_dice(entry, rng) for entry in (*worn, weapon)),
            threats=(weapon.id,),
        )
        if loadout.legal:
            count -= 1
            yield (
                loadout,
                Attack(
                    weapon=weapon.id,
                    extra_damage={0: "3", 1: "1d3", 2: "1d2+1"}.get(count % 9),
                    range_ft=rng.choice([None, None, 5, 300]),
                    location=rng.choice([*Location, *[Location.TORSO] * 12]),
                    facing=rng.choice(list(Facing)),
                    powder=rng.choice([None, *Powder]),
                    critical=rng.random() < 0.3,
                    strength=rng.randint(-2, 4),
                ),
            )


def _with_odd_dice(entry, rng):
    rolled = [field for field, value in entry if isinstance(value, Dice)]
    return entry.but(**{field: rng.choice(_ODD_DICE) for field in rolled if rng.random() < 0.3})


def texts(section):
    """Every title, paragraph and cell, in order."""
    yield section.title
    for block in section.blocks:
        if isinstance(block, Paragraph):
            yield block.text
        elif isinstance(block, Tiles | Blanks):
            yield from (text for tile in block.tiles for text in tile)
        else:
            labels, numbers = block.columns[: block.labels], block.columns[block.labels :]
            yield from (*labels, block.over_numbers, *numbers)
            yield from (cell for row in block.rows for cell in row)
    for part in section.parts:
        yield from texts(part)


def overloaded(letter="W"):
    """The most layers and weapons, with the longest names. It cannot be worn."""
    name = letter * 198
    slots = ["coat", "helmet", "vest", "plate", "mail"] * 10
    items = [{"id": f"p{n}", "name": f"{n:02}{name}", "slot": s} for n, s in enumerate(slots)]
    weapons = [gun(f"w{n}", name=f"{n:02}{name}") for n in range(50)]
    return wearing(
        *(each["id"] for each in items),
        name=letter * 200,
        character={"weapons": [each["id"] for each in weapons]},
        custom={"items": items, "weapons": weapons},
    )
