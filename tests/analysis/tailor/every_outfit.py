"""The plain way to do the tailor's job, which the tests and the benchmark hold it against."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain, product
from typing import NamedTuple

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.gear.body import ARMOR, CLOTHING, Slot
from armorgui.core.gear.outfit import Layer
from armorgui.core.values.numbers import exact


class Score(NamedTuple):
    damage: Fraction
    cost: Fraction
    weight: Fraction
    layers: int


def armor_of(loadout):
    return tuple(sorted(worn.piece.id for worn in loadout.outfit if worn.piece.slot in ARMOR))


def fillings(loadout):
    """For each armor slot, every way to fill it: with nothing, and with pairs both ways round."""
    ways = []
    for slot in (slot for slot in Slot if slot in ARMOR):
        ids = [piece.id for piece in loadout.gear.pieces.values() if piece.slot is slot]
        ways.append([way for n in range(slot.capacity + 1) for way in product(ids, repeat=n)])
    return ways


def put_on(loadout, armor):
    clothing = [worn.piece.id for worn in loadout.outfit if worn.piece.slot in CLOTHING]
    ids = sorted([*clothing, *armor], key=lambda id_: loadout.piece(id_).slot.order)
    return replace(loadout, layers=tuple(Layer(item=id_) for id_ in ids))


def damage(worn, brief):
    total = Fraction(0)
    for weapon, range_ft in brief.threats:
        ranged = getattr(worn.weapon(weapon), "range_increment_ft", None)
        ranges = [5, None] if ranged and range_ft is None else [range_ft]
        for feet in ranges:
            attack = Attack(
                weapon=weapon,
                range_ft=feet,
                attack_bonus=brief.attack_bonus,
                strength=brief.strength,
            )
            total += shot(worn, attack).damage_per_attack / len(ranges)
    return total / len(brief.threats)


def score(worn, brief):
    """None for an outfit that the brief does not allow."""
    armor, kept, limits = Counter(armor_of(worn)), Counter(brief.keep), brief.limits
    if kept - armor or brief.leave_out & set(armor - kept) or not worn.legal:
        return None
    for figure, limit in (
        (worn.cost_usd, limits.max_cost_usd),
        (worn.weight_lb, limits.max_weight_lb),
        (worn.rules.figures(worn).get("dexterity_penalty", 0), limits.max_dex_penalty),
    ):
        if limit is not None and figure > exact(limit):
            return None
    return Score(damage(worn, brief), worn.cost_usd, worn.weight_lb, len(worn.layers))


def try_every_outfit(loadout, brief):
    """The score of each allowed set of armor, worn the better way round."""
    scores = {}
    for slots in product(*fillings(loadout)):
        worn = put_on(loadout, chain(*slots))
        if found := score(worn, brief):
            scores[armor_of(worn)] = min(found, scores.get(armor_of(worn), found))
    return scores


def without_spares(scores):
    def has_a_spare(armor):
        smaller = (armor[:off] + armor[off + 1 :] for off in range(len(armor)))
        return any(s in scores and scores[s].damage <= scores[armor].damage for s in smaller)

    return {armor: found for armor, found in scores.items() if not has_a_spare(armor)}


def frontier(scores):
    bargains = []
    for found in sorted(scores.values(), key=lambda found: (found.cost, found)):
        if not bargains or found.damage < bargains[-1].damage:
            bargains.append(found)
    return bargains
