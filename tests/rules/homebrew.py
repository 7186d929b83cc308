"""Seeded random homebrew, outfits and attacks, as the plain objects that a file holds."""

import random
import tomllib
from functools import cache
from itertools import cycle
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.resources import RESOURCES
from armorgui.rules import ruleset
from tests.making import campaign_of, member, wearing
from tests.rules.second_reading import CLOTHING, GUNS, SLOTS, problems

SYSTEMS = ("victorian", "rigid-soft", "classic-fantasy")
DICE = ("1d6+3", "2d4", "1d4+2", "1d8", "2d6+2", "5", "1d4-2", "1d6-1d4", "1d12+6", "1d3")


class Case(NamedTuple):
    outfit: list[dict]
    weapon: dict
    character: dict
    house_rules: dict
    loadout: Loadout
    attack: Attack


@cache
def catalog(system):
    """A catalog's pieces and weapons by id, read without the product's models."""
    text = (RESOURCES / "catalogs" / f"{system}.toml").read_text(encoding="utf-8")
    return {key: {row["id"]: row for row in rows} for key, rows in tomllib.loads(text).items()}


def random_piece(rng, system, id_, slot):
    piece = {
        "id": id_,
        "name": f"Homemade {slot}",
        "slot": slot,
        "covers": rng.choice(
            [["torso"]] * 2 + [["torso", "arms", "legs", "head"]] * 5 + [["head"]]
        ),
        "front_only": rng.random() < 0.2,
        "weight_lb": rng.choice([0, 0.1, 2, 7.5]),
        "cost_usd": rng.choice([0, 0.2, 50, 1200]),
    }
    if system == "rigid-soft":
        material = rng.choice(["rigid", "soft", "woven", "woven"])
        return piece | {"armor_value": rng.randint(0, 5), "material": material}
    if system == "classic-fantasy":
        kinds = ("penetration", "cutting", "bludgeoning")
        return piece | {f"{kind}_resistance": rng.randint(0, 5) for kind in kinds}
    if slot == "vest":
        return piece | {"vest_dice": rng.choice(DICE)}
    for kind in ("hand", "arrows", "pistol", "shotgun", "rifle"):
        piece[f"dr_{kind}"] = rng.randint(0, 2 if slot in CLOTHING else 3)
    if rng.random() < 0.3:
        piece |= {
            "large_pistol_over": rng.choice([0.32, 0.4]),
            "dr_large_pistol": rng.randint(0, 3),
        }
    return piece | {"halved_by_smokeless": rng.random() < 0.3}


def random_weapon(rng, system):
    weapon = {"id": "own-weapon", "name": "Homemade weapon"}
    if system == "classic-fantasy":
        shape, *levels = rng.choice(
            [("piercing", "damage", "penetration"), ("cutting", "damage"), ("bludgeoning", "mass")]
        )
        return weapon | {"shape": shape} | {f"{each}_level": rng.randint(0, 6) for each in levels}
    weapon["damage"] = rng.choice(DICE)
    if system == "rigid-soft":
        weapon["kind"] = rng.choice(["melee", "thrown", "bow", "firearm"])
        weapon["halves_woven"] = weapon["kind"] != "firearm" and rng.random() < 0.5
        return weapon | ({"max_penetration": rng.randint(0, 9)} if rng.random() < 0.4 else {})
    kind = rng.choice(["pistol", "pistol", "rifle", "shotgun", "melee", "thrown", "bow", "spell"])
    weapon |= {"kind": kind, "damage_type": rng.choice(["impaling", "cutting", "crushing"])}
    if rng.random() < 0.15:
        weapon["nonlethal"] = True
    if kind == "spell":
        weapon["ignores_armor"] = rng.random() < 0.5
    elif kind != "melee":
        weapon["range_increment_ft"] = rng.choice([5, 10, 20, 30])
    if kind in GUNS:
        weapon["powder"] = rng.choice(["black", "smokeless"])
    if kind == "shotgun":
        weapon["ammunition"] = rng.choice(["shot", "shot", "slug"])
        weapon["gauge"] = rng.choice([10, 11, 12, 20, 67])
    elif kind in GUNS:
        weapon["ammunition"] = rng.choice(["light-pistol", "pistol", "pistol", "rifle"])
        weapon["caliber"] = rng.choice([0.22, 0.32, 0.38, 0.4, 0.41, 0.45, 0.455])
    return weapon


def random_house_rules(rng, system):
    choices = {
        "victorian": {
            "dexterity_penalties": ["worst", "sum"],
            "point_blank_ft": [0, 10, 25],
            "critical_multiplier": [1, 1.1, 2.5, 3],
            "cutting_multiplier": [1.15, 1.5, 2],
        },
        "rigid-soft": {"woven_rounding": ["up", "down"], "most_layers": [1, 3]},
        "classic-fantasy": {"roll": DICE, "most_layers": [1, 2]},
    }[system]
    return {rule: rng.choice(values) for rule, values in choices.items() if rng.random() < 0.5}


def random_slots(rng, system, legal):
    while True:
        slots = rng.choices([*SLOTS, "vest", "vest"], k=rng.randint(0, 7))
        errors = {"slot-full", "incompatible"} if system == "victorian" else {"slot-full"}
        if not legal or not errors & problems([{"slot": slot} for slot in slots]):
            return slots


def random_case(rng, system, legal):
    pieces, weapons = catalog(system)["pieces"], catalog(system)["weapons"]
    outfit, items = [], []
    for number, slot in enumerate(random_slots(rng, system, legal)):
        built_in = [piece for piece in pieces.values() if piece["slot"] == slot]
        if built_in and rng.random() < 0.4:
            piece = rng.choice(built_in)
        else:
            items.append(piece := random_piece(rng, system, f"own-{number}", slot))
        outfit.append(piece | {"wet": rng.random() < 0.3})
    homemade = random_weapon(rng, system)
    weapon = homemade if rng.random() < 0.7 else rng.choice(list(weapons.values()))
    character = {
        "dexterity": rng.randint(1, 20),
        "defensive_adjustment": rng.randint(-2, 3),
        "defense_bonus": rng.randint(0, 8),
        "hit_points": rng.randint(1, 20),
    }
    house_rules = random_house_rules(rng, system)
    loadout = wearing(
        *(piece["id"] + " wet" * piece["wet"] for piece in outfit),
        ruleset=system,
        character=character,
        house_rules=house_rules,
        custom={"items": items, "weapons": [homemade]},
        threats=[weapon["id"]],
    )
    attack = Attack(
        weapon=weapon["id"],
        range_ft=rng.choice([None, 0, 9, 10, 19.5, 20, 25, 30, 50, 100, 101]),
        location=rng.choice(["torso"] * 7 + ["arms", "legs", "head"]),
        facing=rng.choice(["front", "front", "back"]),
        powder=rng.choice([None, None, "black", "smokeless"]),
        critical=rng.random() < 0.3,
        flat_footed=rng.random() < 0.3,
        attack_bonus=rng.randint(-3, 14),
        strength=rng.randint(-3, 5),
    )
    return Case(outfit, weapon, character, house_rules, loadout, attack)


def with_modifiers(rng, case):
    extra = rng.choice(["1", "7", "1d4", "2d3", "1d4-1", "1d3+2"])
    return case._replace(attack=case.attack.but(to_hit=rng.randint(-5, 5), extra_damage=extra))


@cache
def cases(system, count, legal=True):
    rng = random.Random(system)
    plain = [random_case(rng, system, legal) for _ in range(count)]
    return tuple(each if n % 4 else with_modifiers(rng, each) for n, each in enumerate(plain, 1))


def random_member(rng, name, slots, weapons, legal):
    """`slots` has the ids of the pieces for each slot."""
    outfit = [rng.choice(slots[slot]) for slot in random_slots(rng, "victorian", legal)]
    pinned, kept = rng.choices([id_ for ids in slots.values() for id_ in ids], k=2)
    return member(
        name,
        *(f"{id_} wet" if rng.random() < 0.3 else id_ for id_ in outfit),
        side=rng.choice(["party", "foes"]),
        dexterity=rng.randint(1, 20),
        defense_bonus=rng.randint(0, 8),
        wounds=rng.randint(0, 12),
        body=rng.choice([None, "woman", "man"]),
        character_class=rng.choice([None, "hardy"]),
        strength=rng.randint(-2, 3),
        weapons=rng.sample(weapons, rng.randint(0, 2)),
        note=rng.choice(["", "Two\nlines."]),
        tailor={"keep": [kept], "max_cost_usd": rng.choice([None, 0, 0.1])},
        pins=[{"name": "Pinned", "layers": [{"item": pinned}]}],
    )


def marked(entries):
    """In turn known, secret and unmarked."""
    marks = cycle([{"secret": False}, {"secret": True}, {}])
    return [entry | mark for entry, mark in zip(entries, marks, strict=False)]


def random_campaign(rng, system):
    """Some of its homebrew overrides built-in entries, and some has another system's ids."""
    pieces, weapons = catalog(system)["pieces"], catalog(system)["weapons"]
    items = [random_piece(rng, system, f"own-{slot}", slot) for slot in SLOTS]
    items.append(random_piece(rng, system, "steel-helmet", "helmet"))
    for id_ in rng.sample(sorted(pieces.keys() - {"steel-helmet"}), 4):
        items.append(random_piece(rng, system, id_, pieces[id_]["slot"]))
    default, spare = ruleset(system).default_weapon, rng.sample(list(weapons), 2)
    own = list(dict.fromkeys(["own-1", "own-2", "dagger", "saber", default]))
    armory = [random_weapon(rng, system) | {"id": id_, "note": "Noted."} for id_ in own]
    every = [*pieces.values(), *items]
    slots = {slot: [each["id"] for each in every if each["slot"] == slot] for slot in SLOTS}
    let_in = [
        id_ for id_, each in pieces.items() if each.get("other_setting") and rng.random() < 0.3
    ]
    return campaign_of(
        *(random_member(rng, name, slots, own + spare, name != "A") for name in "ABC"),
        name="Affair",
        ruleset=system,
        house_rules=random_house_rules(rng, system),
        custom={"items": marked(items), "weapons": marked(armory)},
        threats=rng.sample(own + spare, rng.randint(0, 3)),
        setting={"left_out": rng.sample([*pieces, *weapons], 6), "let_in": let_in},
    )


@cache
def campaigns(system):
    rng = random.Random(system)
    return tuple(random_campaign(rng, system) for _ in range(12))
