"""How long do I last? The chance to be down after each attack."""

from collections import defaultdict
from fractions import Fraction
from sys import float_info

from armorgui.analysis.shot import Shot
from armorgui.core.values.numbers import percent
from armorgui.core.values.words import counted
from armorgui.core.work import checkpoint

ATTACKS = 30


def harm_per_attack(shot: Shot) -> dict[int, Fraction]:
    """The chance of each amount, lethal or not, with misses and critical hits at their odds."""
    hit, critical = shot.attack_roll.hit_chance, shot.attack_roll.critical_chance
    harm: dict[int, Fraction] = defaultdict(Fraction, {0: 1 - hit})
    for share, odds in ((hit - critical, shot.ordinary), (critical, shot.critical)):
        for outcome, chance in odds.outcomes.items():
            harm[outcome.damage] += share * chance
    return {amount: chance for amount, chance in harm.items() if chance}


def chances_down(shot: Shot, hit_points_left: int, attacks: int = ATTACKS) -> list[float]:
    """After 0, 1, 2… attacks, with no time to heal between them.

    Every case is counted and none sampled. It is done in floating point because the exact
    fractions would gain up to a hundred digits with each attack.
    """
    if hit_points_left <= 0:
        return [1.0] * (attacks + 1)
    harm = [(amount, float(chance)) for amount, chance in harm_per_attack(shot).items()]
    worst = max(amount for amount, _ in harm)
    standing, down, safe = {hit_points_left: 1.0}, [0.0], False
    for attacks_to_come in reversed(range(attacks)):
        after: dict[int, float] = defaultdict(float)
        fallen = down[-1]
        for left, chance_so_far in standing.items():
            checkpoint()
            if worst >= left:
                fallen = max(fallen, float_info.min)  # However slight, a chance is not 0.
            for amount, chance in harm:
                if amount >= left:
                    fallen += chance_so_far * chance
                elif left - amount <= worst * attacks_to_come:
                    after[left - amount] += chance_so_far * chance
                else:
                    safe = True  # Too healthy to fall in the attacks that are left.
        standing = after
        down.append(min(fallen, 1 - 1e-15) if standing or safe else 1.0)
    return down


def how_long(down: list[float]) -> str:
    if down[0]:
        return "Already down."
    for attacks, chance in enumerate(down):
        if chance >= 0.5 - 1e-12:
            likely = "Certainly down" if chance == 1 else "Likely down"
            odds = "" if chance == 1 else f" ({percent(chance)})"
            return f"{likely} after {counted(attacks, 'attack')}{odds}."
    after = f"after {counted(len(down) - 1, 'attack')}"
    if not down[-1]:
        return f"Still standing {after}, whatever is rolled."
    return f"Likely still standing {after}: the chance to be down is {percent(down[-1])}."
