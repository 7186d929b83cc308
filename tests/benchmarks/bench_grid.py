"""The whole threat grid, cold, against a plain icepool script that works out each cell.

python -m tests.benchmarks.bench_grid
"""

import gc
import time
from fractions import Fraction
from functools import _lru_cache_wrapper
from statistics import median

import icepool

from armorgui.analysis.threats import RANGES_FT, Danger, threat_grid
from armorgui.core.attack import Attack
from tests.making import wearing

RUNS = 15
OUTFIT = ("shirt", "reinforced-corset", "silk-vest-10", "everyday-clothes")
ARMOR_CLASS, FIXED_DR = 12, 2


def plain_cell(weapon, feet):
    """What a careful person would write for this one outfit: no layers, reasons or bruises."""
    damage = sum(count @ icepool.d(sides) for count, sides in weapon.damage.groups)
    left = damage + weapon.damage.bonus
    increment = weapon.range_increment_ft
    if weapon.ammunition is None:
        left -= 0 if weapon.ignores_armor else FIXED_DR + 1
    else:
        left -= FIXED_DR
        small = (weapon.ammunition == "pistol" and weapon.caliber <= 0.45) or (
            weapon.ammunition == "shot" and weapon.gauge >= 12
        )
        if weapon.ammunition == "light-pistol" or (small and feet >= increment):
            vest = icepool.d4 + 2
            left -= vest // 2 if weapon.powder == "smokeless" else vest
    wound = left.clip(0, 0 if weapon.nonlethal else None)
    if weapon.damage_type == "impaling":
        wound = wound * 3 // 2
    mean, chance = wound.mean(), wound.probability(">", 0)
    if increment and feet > increment * (5 if weapon.kind == "thrown" else 10):
        return 0, mean, chance
    needed = ARMOR_CLASS + (2 * int(feet // increment) if increment else 0)
    hit = Fraction(21 - min(20, max(2, needed)), 20)
    return mean * (hit + hit / 20), mean, chance  # A critical hit adds the mean once more.


def plain_grid(loadout):
    return [
        [plain_cell(weapon, feet) for feet in (RANGES_FT if weapon.range_increment_ft else [0])]
        for weapon in loadout.gear.weapons.values()
    ]


def our_grid(loadout):
    figures = Danger.DAMAGE_PER_ATTACK, Danger.MEAN_DAMAGE, Danger.WOUND_CHANCE
    rows = threat_grid(loadout, Attack(weapon="32-long")).rows
    return [[tuple(map(cell.value, figures)) for cell in row.cells] for row in rows]


def timed_cold(work):
    """With every cache of ours emptied, and a new loadout."""
    for each in gc.get_objects():
        if isinstance(each, _lru_cache_wrapper) and each.__module__.startswith("armorgui"):
            each.cache_clear()
    loadout = wearing(*OUTFIT, character={"dexterity": 14, "defense_bonus": 3})
    start = time.perf_counter()
    result = work(loadout)
    return time.perf_counter() - start, result


def main():
    pairs = [(timed_cold(plain_grid), timed_cold(our_grid)) for _ in range(RUNS)]
    (_, expected), (_, found) = pairs[0]
    assert found == expected, "the two disagree"
    plain, ours = (median(pair[side][0] for pair in pairs) * 1000 for side in (0, 1))
    print(f"{sum(map(len, found))} cells, the same three exact figures in each")
    print(f"Plain icepool {plain:.1f} ms, armorgui {ours:.1f} ms: {plain / ours:.1f}× (target 5×)")


if __name__ == "__main__":
    main()
