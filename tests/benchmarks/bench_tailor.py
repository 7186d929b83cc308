"""The tailor and attacks to down: `python -m tests.benchmarks.bench_tailor [PART]...`.

The parts are speed, quality, command and endurance. Times are CPU time, with no odds cached.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from dataclasses import replace
from itertools import product
from math import inf
from pathlib import Path
from unittest.mock import patch

from armorgui.analysis.attackers import Attackers, lasts_against_threats
from armorgui.analysis.endurance import lasts
from armorgui.analysis.shot import shot
from armorgui.analysis.tailor import search
from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.analysis.tailor.trials import Trials
from armorgui.core import limits
from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Limits
from armorgui.core.dice import odds
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Gear
from armorgui.files.loadout_file import loadout_bytes
from tests.making import wearing

THREATS = {
    "victorian": ("32-long", "45-colt", "12-gauge", "martini-henry", "saber"),
    "rigid-soft": ("38-special", "assault-rifle", "hunting-rifle", "battle-axe", "crossbow"),
    "classic-fantasy": ("arming-sword", "grosses-messer", "war-pick", "spear", "war-hammer"),
}
LIMITS = {
    "no limits": Limits(),
    "$600": Limits(max_cost_usd=600),
    "$1,500, 20 lb, Dex 1": Limits(max_cost_usd=1500, max_weight_lb=20, max_dex_penalty=1),
}
CHARACTER = {"dexterity": 14, "defense_bonus": 2, "hit_points": 20}
SEEDS = range(3)
# From a small process, since a child's peak memory starts at its parent's.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, file=sys.stderr)
"""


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


def stocked(system, homebrew, seed=1):
    """A clothed character, with this many more pieces of armor on offer."""
    loadout = wearing(
        "shirt", "everyday-clothes", ruleset=system, character=CHARACTER, threats=THREATS[system]
    )
    rng = random.Random(seed)
    armor = [piece for piece in loadout.offered.pieces.values() if piece.slot in ARMOR]
    rng.shuffle(armor)
    made = (variant(armor[number % len(armor)], number, rng) for number in range(homebrew))
    return replace(loadout, custom=Gear.of(made))


def timed(work, *arguments):
    odds._odds.cache_clear()
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def advised(loadout, within, top=5):
    return timed(suggest, loadout, Constraints(Attackers.of(loadout), within, top=top))


def with_about(outfits, system, within, seed=1):
    """The largest of ever larger wardrobes that makes no more than this many outfits."""

    def too_many(homebrew):
        loadout = stocked(system, homebrew, seed)
        trials = Trials(loadout, Constraints(Attackers.of(loadout), within))
        with patch.multiple(search, MOST_TRIED=outfits, MOST_ASKED=outfits * 12):
            return search.every_outfit(trials) is None

    return stocked(system, bisect_left(range(256), True, key=too_many) - 1, seed)


def one_by_one(loadout, advice):
    """Seconds an outfit, for the odds of each threat at each place worked out with no short cut."""
    outfits = [each.loadout for each in advice.ranking]
    seconds, _ = timed(lambda: [lasts_against_threats(outfit) for outfit in outfits])
    return seconds / len(outfits)


def speed():
    print("Targets: built in 0.3 s; exact up to 3,000 outfits in 3 s; any wardrobe in 5 s.")
    print("The ratio is to scoring as many outfits one by one.")
    for system, (words, within) in product(THREATS, LIMITS.items()):
        wardrobes = {
            "built in": stocked(system, 0),
            "3,000 outfits": with_about(3_050, system, within),
            "100 more pieces": stocked(system, 100),
            "5,000 more": stocked(system, limits.CUSTOM_ENTRIES),
        }
        for name, loadout in wardrobes.items():
            seconds, advice = advised(loadout, within, top=1_000)
            ratio = one_by_one(loadout, advice) * advice.tried / seconds
            print(
                f"  {system:<16}{words:<21}{name:<16}{seconds:5.2f} s  {ratio:4.1f}×"
                f"  {advice.tried:>5,} tried{', exact' if advice.exact else ''}"
            )


def quality():
    print("Target: the best found is within 1% of the best of every outfit.")
    for system, (words, within) in product(THREATS, LIMITS.items()):
        shares, cards, sizes, ratios = [], [], [], []
        for seed in SEEDS:
            loadout = with_about(10_000, system, within, seed)
            quick, found = advised(loadout, within)
            with patch.multiple(search, MOST_TRIED=inf, MOST_ASKED=inf):
                slow, truth = advised(loadout, within)
            assert (truth.exact, found.exact) == (True, False)
            shares.append(share(found.ranking[0], truth.ranking[0]))
            ours, true = found.picks, truth.picks
            cards += [share(ours[card], true[card]) for card in true if card is not Card.BEST_VALUE]
            sizes.append(truth.tried)
            ratios.append(slow / quick)
        print(
            f"  {system:<16}{words:<21}{min(sizes):>6,} to {max(sizes):>6,} outfits:"
            f" best {min(shares):7.2%}, worst card {min(cards):7.2%},"
            f" {min(ratios):.1f}× as quick or more"
        )


def share(found, true):
    return min(1, found.attacks_to_down / true.attacks_to_down) if found != true else 1


def spent(*words):
    """A command's CPU seconds, peak megabytes (on Linux) and output."""
    program = Path(sys.executable).with_name("armorgui")
    with tempfile.TemporaryDirectory() as home:
        ran = subprocess.run(
            [sys.executable, "-c", MEASURE, program, *words],
            env=os.environ | {"ARMORGUI_HOME": home},
            capture_output=True,
            check=True,
        )
    return *map(float, ran.stderr.split()), ran.stdout


def command():
    print("`suggest --top 1000 --json`. Targets: 5 s and 300 MB. The ratio is to `check`.")
    for system, homebrew in product(THREATS, (0, 400, limits.CUSTOM_ENTRIES)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "loadout.json"
            path.write_bytes(loadout_bytes(stocked(system, homebrew)))
            opening, _, _ = spent("check", path)
            seconds, megabytes, out = spent("suggest", path, "--top", "1000", "--json")
        print(
            f"  {system:<16}{homebrew:>5,} more pieces {seconds:5.2f} s  {seconds / opening:4.1f}×"
            f"  {megabytes:4.0f} MB  {len(json.loads(out)['outfits']):>5,} listed"
        )


def endurance():
    print("Attacks to down through a vest of the same dice. Target: 1 s.")
    print("The ratio is to the exact odds of one hit, which it starts from.")
    for dice, hit_points in product(("50d10", "1d500"), (1_000, 10_000, limits.NUMBER)):
        gun = {"kind": "pistol", "ammunition": "light-pistol", "caliber": 0.3, "damage": dice}
        custom = {
            "items": [{"id": "vest", "name": "Vest", "slot": "vest", "vest_dice": dice}],
            "weapons": [{"id": "gun", "name": "Gun", "range_increment_ft": 20, **gun}],
        }
        character = {"hit_points": hit_points}
        loadout = wearing("shirt", "vest", custom=custom, character=character, threats=["gun"])
        attack = Attack(weapon="gun")
        one_hit, _ = timed(shot, loadout, attack)
        question, _ = timed(lasts, loadout, attack)
        threats, _ = timed(lasts_against_threats, loadout)
        print(
            f"  {dice:<6}{hit_points:>10,} hit points: one question {question:4.2f} s"
            f" ({question / one_hit:.1f}×), all threats {threats:4.2f} s ({threats / one_hit:.1f}×)"
        )


def main():
    parts = {part.__name__: part for part in (speed, quality, command, endurance)}
    for name in sys.argv[1:] or parts:
        parts[name]()
        print()


if __name__ == "__main__":
    main()
