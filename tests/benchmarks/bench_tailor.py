"""The tailor against trying every outfit: `python -m tests.benchmarks.bench_tailor`."""

import random
import time
from dataclasses import replace
from itertools import chain, product
from math import prod

from armorgui.analysis.tailor.brief import Brief, Threat
from armorgui.analysis.tailor.search import suggest
from armorgui.core.campaign.character import Limits
from armorgui.core.dice import odds
from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.gear.entries import Gear
from tests.analysis.tailor import every_outfit
from tests.making import wearing

THREATS = {
    "victorian": ("32-long", "45-colt", "12-gauge", "martini-henry", "saber"),
    "rigid-soft": ("38-special", "assault-rifle", "hunting-rifle", "battle-axe", "crossbow"),
    "classic-fantasy": ("arming-sword", "grosses-messer", "war-pick", "spear", "war-hammer"),
}
LIMITS = {
    "no limits": Limits(),
    "$1,500, 20 lb, Dex 1": Limits(max_cost_usd=1500, max_weight_lb=20, max_dex_penalty=1),
}
TIMES_THE_SIZE = (1, 10, 200)
MOST_TRIED = 5_000
SAMPLE = 500


def variant(piece, number, rng):
    """A piece of the same sort with figures of its own. Better ones tend to cost and weigh more."""
    quality = rng.uniform(0.5, 1.6)
    changes = {
        name: round(value * quality * rng.uniform(0.7, 1.3) + rng.random())
        for name, value in piece
        if type(value) is int and name not in piece.unused_fields(dict(piece))
    }
    if getattr(piece, "vest_dice", None):
        dice = 1 + (quality > 0.9) + (quality > 1.4)
        changes["vest_dice"] = f"{dice}d{rng.choice([3, 4, 6])}+{rng.randint(0, 3)}"
    changes["cost_usd"] = round(piece.cost_usd * quality**2 * rng.uniform(0.6, 1.5))
    changes["weight_lb"] = round(piece.weight_lb * quality * rng.uniform(0.6, 1.5), 1)
    return piece.but(id=f"{piece.id}-{number}", **changes)


def stocked(system, times, seed=1):
    character = {"dexterity": 14, "defense_bonus": 2}
    loadout = wearing("shirt", "everyday-clothes", ruleset=system, character=character)
    rng = random.Random(seed)
    armor = [piece for piece in loadout.gear.pieces.values() if piece.slot in ARMOR]
    homebrew = (variant(piece, number, rng) for piece in armor for number in range(1, times))
    return replace(loadout, custom=Gear.of(homebrew))


def legal_outfits(loadout):
    """How many there are. Two vests count once, whichever is outside."""
    choices = []
    for slot in (slot for slot in Slot if slot in ARMOR):
        ids = [piece.id for piece in loadout.gear.pieces.values() if piece.slot is slot]
        counts = (1, len(ids), len(ids) * (len(ids) + 1) // 2)[: slot.capacity + 1]
        choices.append([(ids[:1] * worn, count) for worn, count in enumerate(counts) if count])
    return sum(
        prod(count for _, count in cut)
        for cut in product(*choices)
        if every_outfit.put_on(loadout, chain(*(ids for ids, _ in cut))).legal
    )


def timed(work, *arguments):
    odds._odds.cache_clear()
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def try_a_sample(loadout, brief):
    rng, slots = random.Random(2), {slot: [] for slot in Slot if slot in ARMOR}
    for piece in brief.on_offer(loadout):
        slots[piece.slot].append(piece.id)
    tried = 0
    while tried < SAMPLE:
        seats = ([None, *ids] for slot, ids in slots.items() for _ in range(slot.capacity))
        worn = every_outfit.put_on(loadout, filter(None, map(rng.choice, seats)))
        if worn.legal:
            every_outfit.score(worn, brief)
            tried += 1


def main():
    print("Five threats; the top five and the bargains; odds not cached beforehand.")
    print(f"~ is extrapolated from a sample of {SAMPLE} legal outfits.\n")
    for (system, weapons), times in product(THREATS.items(), TIMES_THE_SIZE):
        loadout = stocked(system, times)
        outfits, threats = legal_outfits(loadout), tuple(map(Threat, weapons))
        pieces = len(Brief(threats).on_offer(loadout))
        print(f"{system}, {pieces:,} pieces of armor, {outfits:,} legal outfits")
        for name, limits in LIMITS.items():
            brief = Brief(threats, limits)
            seconds, advice = timed(suggest, loadout, brief)
            if outfits <= MOST_TRIED:
                plain, scores = timed(every_outfit.try_every_outfit, loadout, brief)
                assert advice.best[0].damage_per_attack == min(scores.values()).damage
            else:
                plain = timed(try_a_sample, loadout, brief)[0] / SAMPLE * outfits
            mark = "~" * (outfits > MOST_TRIED)
            print(
                f"  {name:<21}{seconds:7.3f} s, {len(advice.bargains):3} bargains; "
                f"every outfit {mark}{plain:.3g} s; ratio {mark}{plain / seconds:.3g}"
            )


if __name__ == "__main__":
    main()
