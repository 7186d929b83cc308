"""The three rule systems, read a second time, with nothing imported from the product.

Pieces and weapons are plain dicts with the fields of a catalog entry; a worn piece may also have
`wet`. An outfit is a list of them from the skin outward. Odds are {(effect, damage): Fraction},
found by going through the faces of the dice.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

SLOTS = "shirt corset vest mail leather plate jacket clothes coat helmet".split()  # noqa: SIM905
CLOTHING = {"shirt", "clothes", "coat"}
GUNS = {"pistol", "rifle", "shotgun"}
STOPPED = ("stopped", 0)


@cache
def totals(dice):
    """The chance of each total of an expression such as 2d4+1, a total below 0 counting as 0."""
    terms = []
    for sign, count, sides, number in re.findall(r"([+-]?)(?:(\d*)d(\d+)|(\d+))", dice):
        factor = -1 if sign == "-" else 1
        if sides:
            terms += [[factor * face for face in range(1, int(sides) + 1)]] * int(count or 1)
        else:
            terms.append([factor * int(number)])
    ways = Counter(max(0, sum(faces)) for faces in product(*terms))
    return {total: Fraction(count, ways.total()) for total, count in ways.items()}


def with_extra(dice, extra):
    """Each total of a weapon's dice and the extra damage together, with its chance."""
    both = Counter()
    for (one, chance), (other, its_chance) in product(totals(dice).items(), totals(extra).items()):
        both[one + other] += chance * its_chance
    return both.items()


def average(dice):
    return sum(total * chance for total, chance in totals(dice).items())


def lethal(odds):
    return sum(damage * chance for (effect, damage), chance in odds.items() if effect != "bruise")


def covering(outfit, location, facing):
    return [
        piece
        for piece in outfit
        if location in piece.get("covers", ["torso"])
        and not (facing == "back" and piece.get("front_only"))
    ]


def overfull(outfit):
    worn = Counter(piece["slot"] for piece in outfit)
    return any(count > (2 if slot == "vest" else 1) for slot, count in worn.items())


def bulky(outfit, most_layers):
    torso = [each for each in covering(outfit, "torso", "front") if each["slot"] not in CLOTHING]
    return len(torso) > most_layers or sum(each["slot"] == "vest" for each in outfit) >= 2


# Victorian


def problems(outfit, body=None):
    """The codes of the wearing table that this outfit earns."""
    slots = [piece["slot"] for piece in outfit]
    on_body = [slot for slot in slots if slot != "helmet"]

    def inside(inner, outer):
        return any(
            slot in inner.split() and set(slots[at + 1 :]) & set(outer.split())
            for at, slot in enumerate(slots)
        )

    earned = {
        "slot-full": overfull(outfit),
        "incompatible": "mail" in slots and ("jacket" in slots or "plate" in slots),
        "vest-with-corset": "vest" in slots and "corset" in slots,
        "mans-corset": "corset" in slots and body == "man",
        "vest-outermost": on_body[-1:] == ["vest"],
        "bare-skin": slots[:1] in (["vest"], ["mail"]) and "clothes" not in slots,
        "layer-order": inside("mail plate", "corset vest") or inside("leather coat", "mail"),
        "crowded": inside("corset", "plate") and inside("leather", "plate"),
        "leather-over-plate": inside("plate", "leather"),
    }
    return {code for code, applies in earned.items() if applies}


def dexterity_penalty(outfit, combine=max):
    slots = [piece["slot"] for piece in outfit]
    worn = set(slots)
    others = worn & {"corset", "mail", "leather", "plate", "jacket"}
    combinations = [
        2 if {"corset", "leather", "mail"} <= worn else 0,
        4 if "jacket" in worn and worn & {"leather", "plate"} else 0,
        4 if "vest" in worn and len(others) >= 2 else 0,
    ]
    return combine(combinations) + (1 if slots.count("vest") >= 2 else 0)


def shows(outfit, body=None):
    slots = [piece["slot"] for piece in outfit]
    for at, slot in enumerate(slots):
        covered = {"jacket", "clothes", "coat"} & set(slots[at + 1 :])
        if slot == "helmet" or (slot in ("corset", "vest", "plate") and not covered):
            return "obvious"
    if "plate" in slots or ("corset" in slots and body == "man") or dexterity_penalty(outfit):
        return "noticeable"
    return "hidden"


def armor_class(outfit, character, flat_footed=False, combine=max):
    score = max(0, character["dexterity"] - dexterity_penalty(outfit, combine))
    modifier = (score - 10) // 2
    if flat_footed:
        modifier = min(modifier, 0)
    armor = [piece["slot"] for piece in outfit if piece["slot"] not in CLOTHING]
    bonus = character["defense_bonus"] if armor in ([], ["vest"]) else 0
    return 10 + modifier + character["defensive_adjustment"] + bonus


def chances(weapon, feet, attack_bonus, target):
    """The chance that an attack hits, and the chance that it is a critical hit."""
    increments = 0
    if weapon["kind"] not in ("melee", "spell"):
        increment = weapon["range_increment_ft"]
        if feet > increment * (5 if weapon["kind"] == "thrown" else 10):
            return 0, 0
        increments = feet // increment
    hitting = [
        face
        for face in range(1, 21)
        if face == 20 or (face > 1 and face + attack_bonus - 2 * increments >= target)
    ]
    hit = Fraction(len(hitting), 20)
    return hit, hit / 20


def fixed_resistance(piece, weapon):
    if weapon["kind"] == "bow":
        return piece.get("dr_arrows", 0)
    if weapon["kind"] not in GUNS:
        return piece.get("dr_hand", 0)
    if weapon["kind"] == "rifle" or weapon["ammunition"] == "rifle":
        figure = piece.get("dr_rifle", 0)
    elif weapon["kind"] == "shotgun":
        figure = piece.get("dr_shotgun", 0)
    elif weapon["caliber"] > piece.get("large_pistol_over", 99):
        figure = piece["dr_large_pistol"]
    else:
        figure = piece.get("dr_pistol", 0)
    if piece.get("halved_by_smokeless") and weapon.get("powder") == "smokeless":
        figure //= 2
    return figure


def vest_works(weapon, feet, point_blank_ft=None):
    limit = weapon["range_increment_ft"] if point_blank_ft is None else point_blank_ft
    if weapon["ammunition"] == "light-pistol":
        return True
    if weapon["ammunition"] == "pistol":
        return weapon["caliber"] <= 0.45 and feet >= limit
    return weapon["ammunition"] == "shot" and weapon["gauge"] >= 12 and feet >= limit


def vest_reductions(vest, weapon, doubled):
    gun = weapon["kind"] in GUNS
    reductions = Counter()
    for amount, chance in totals(vest["vest_dice"] if gun else "1").items():
        if doubled:
            amount += (amount + 1) // 2
        if gun and weapon.get("powder") == "smokeless":
            amount //= 2
        if vest.get("wet"):
            amount //= 2
        reductions[amount] += chance
    return reductions


def victorian(
    outfit,
    weapon,
    *,
    feet=0,
    location="torso",
    facing="front",
    strength=0,
    extra="0",
    critical=False,
    **house,
):
    pieces = [] if weapon.get("ignores_armor") else covering(outfit, location, facing)
    slots = [piece["slot"] for piece in pieces]
    resists = [
        0 if piece["slot"] == "vest" else fixed_resistance(piece, weapon) for piece in pieces
    ]
    if "mail" in slots and "clothes" in slots and resists[slots.index("mail")] > 0:
        resists[slots.index("clothes")] = 0
    if "plate" in slots:
        plate = slots.index("plate")
        rivals = [
            at
            for at, slot in enumerate(slots)
            if slot in CLOTHING or (slot == "leather" and at > plate)
        ]
        for at in [plate] if sum(resists[at] for at in rivals) > resists[plate] else rivals:
            resists[at] = 0

    gun = weapon["kind"] in GUNS
    vests = [at for at, slot in enumerate(slots) if slot == "vest"]
    reductions, outside_vest = {0: 1}, None
    if vests and (not gun or vest_works(weapon, feet, house.get("point_blank_ft"))):

        def worth(at):
            alone = vest_reductions(pieces[at], weapon, doubled=False)
            return sum(amount * chance for amount, chance in alone.items()), at

        better = max(vests, key=worth)
        reductions = vest_reductions(pieces[better], weapon, doubled=len(vests) == 2)
        outside_vest = sum(resists[better:])

    by_type = {"impaling": 1.5, "cutting": house.get("cutting_multiplier", 1), "crushing": 1}
    odds = Counter()
    for rolled, chance in with_extra(weapon["damage"], extra):
        damage = rolled + (strength if weapon["kind"] in ("melee", "thrown") else 0)
        for reduction, vest_chance in reductions.items():
            left = damage - sum(resists) - reduction
            if left > 0:
                left = int(left * Fraction(str(by_type[weapon.get("damage_type", "impaling")])))
                if critical:
                    left = int(left * Fraction(str(house.get("critical_multiplier", 2))))
                odds["bruise" if weapon.get("nonlethal") else "wound", left] += chance * vest_chance
            elif gun and outside_vest is not None and damage > outside_vest:
                for face in (1, 2, 3, 4):
                    odds["bruise", face] += chance * vest_chance / 4
            else:
                odds[STOPPED] += chance * vest_chance
    return dict(odds)


# Rigid and soft


def rigid_soft(
    outfit, weapon, *, location="torso", facing="front", strength=0, extra="0", rounding="up"
):
    pieces = covering(outfit, location, facing)
    armor = 0
    for piece in pieces:
        value = piece["armor_value"]
        if piece["material"] == "woven" and weapon.get("halves_woven"):
            value = (value + 1) // 2 if rounding == "up" else value // 2
        armor += value
    rolls = totals(weapon["damage"])
    limit = weapon.get("max_penetration", max(rolls) if weapon["kind"] == "melee" else None)
    all_soft = all(piece["material"] != "rigid" for piece in pieces)
    odds = Counter()
    for rolled, chance in with_extra(weapon["damage"], extra):
        damage = max(0, rolled + (strength if weapon["kind"] in ("melee", "thrown") else 0))
        if damage > armor and (limit is None or armor <= limit):
            odds["wound", damage - armor] += chance
        elif damage > 0 and 2 * damage >= armor and all_soft:
            odds["buffeting", 1] += chance
        else:
            odds[STOPPED] += chance
    return dict(odds)


# Classic fantasy


def classic_fantasy(
    outfit, weapon, *, location="torso", facing="front", strength=0, extra="0", roll="1d6"
):
    def resistance(kind):
        return sum(piece[f"{kind}_resistance"] for piece in covering(outfit, location, facing))

    odds = Counter()
    for (rolled, chance), (more, its_chance) in product(
        totals(roll).items(), totals(extra).items()
    ):
        force = strength + rolled
        if weapon["shape"] == "piercing":
            force += weapon["damage_level"] + weapon["penetration_level"]
            damage = weapon["damage_level"] if force >= resistance("penetration") else 0
            damage += more if damage else 0
        elif weapon["shape"] == "cutting":
            damage = force + more + weapon["damage_level"] - resistance("cutting")
        else:
            damage = force + more + weapon["mass_level"] - resistance("bludgeoning")
        odds[("wound", damage) if damage > 0 else STOPPED] += chance * its_chance
    return dict(odds)
