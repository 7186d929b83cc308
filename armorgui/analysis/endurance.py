"""Attacks to down: the mean number of attacks until wounds and bruises reach the hit points.

It is the one meaning of "better". Misses and critical hits count at their odds, and nothing heals.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import mul

from armorgui.analysis.shot import Shot, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.catalog import Source
from armorgui.core.values.numbers import written
from armorgui.core.work import checkpoint

NEVER = math.inf
EXACT_UP_TO = 1_000
"""The most hit points that are counted exactly. Above it, damage is in thousandths of them."""
REAL_GAIN = 1.05
"""How many times as long one outfit must last as another for a player to notice."""
_MOST_WRITTEN = 1_000_000

Harm = Iterable[tuple[int, float]]
"""The chance of each cost in hit points above 0."""


def lasts(loadout: Loadout, attack: Attack) -> float:
    """Attacks to down against one question, from the hit points left."""
    return attacks_to_down(shot(loadout, attack), loadout.character.hit_points_left)


def attacks_to_down(result: Shot, hit_points: int) -> float:
    hit, critical = result.attack_roll.chances
    return _of_one_attack(hit, result.ordinary.harm, critical, result.critical.harm, hit_points)


def hits_to_down(result: Shot, hit_points: int) -> float:
    """Return the mean number of hits, criticals among them, that use up the hit points.

    It is `NEVER` for an attack that cannot hit, or cannot hurt.
    """
    chance = float(result.attack_roll.hit_chance)
    if not chance and hit_points > 0:
        return NEVER
    return attacks_to_down(result, hit_points) * chance


def lasts_longer(one: float, other: float) -> bool:
    return rounded(one) > rounded(other)


def gain(before: float, after: float) -> int:
    """Return 1 if `after` lasts really longer than `before`, −1 if really less long, or else 0."""
    if not lasts_longer(max(before, after), min(before, after)):
        return 0
    if rounded(after) >= rounded(before * REAL_GAIN):
        return 1
    return -1 if rounded(before) >= rounded(after * REAL_GAIN) else 0


def gain_text(before: float, after: float) -> str:
    """Word a change in attacks to down, such as "lasts 21% longer" or "no real gain"."""
    direction = gain(before, after)
    if not direction:
        return "no real loss" if lasts_longer(before, after) else "no real gain"
    if NEVER in (before, after):
        return "can no longer be hurt" if direction > 0 else "can now be hurt"
    if after >= 2 * before:
        return f"lasts {written(after / before, int(after < 10 * before))} times as long"
    if direction > 0:
        return f"lasts {after / before - 1:.0%} longer"
    return f"lasts {min(1 - after / before, 0.99):.0%} less"


def rounded(attacks: float) -> float:
    """Round to nine digits, so that the order in which floats were added decides nothing."""
    return float(f"{attacks:.9g}")


@lru_cache(maxsize=1024)  # A grid of threats has most numbers several times.
def attacks_text(attacks: float, hit_points: int, *, finer: int = 0, never: str = "forever") -> str:
    """Format attacks to down: one decimal below 10 and none above, plus `finer` more."""
    if attacks == NEVER:
        return never
    if attacks > _MOST_WRITTEN:
        return f">{_MOST_WRITTEN:,}"
    text = written(attacks, (attacks < 10) + finer)
    return Source.ESTIMATE.mark(text) if hit_points > EXACT_UP_TO else text


def distinct_texts(one: float, other: float, hit_points: int, most: int = 2) -> tuple[str, str]:
    """Format two attack counts, with up to `most` more decimals if that shows a difference."""
    pairs = [
        (attacks_text(one, hit_points, finer=finer), attacks_text(other, hit_points, finer=finer))
        for finer in range(most + 1)
    ]
    return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])


def with_unit(text: str) -> str:
    """Add the unit to what `attacks_text` wrote, as in "18 attacks"."""
    return text if text.isalpha() else f"{text} attack{'' if text == '1' else 's'}"


def mixed(parts: Iterable[tuple[float, Harm]]) -> dict[int, float]:
    """The harm of one of several things, each of which happens with its own chance."""
    harm: dict[int, float] = defaultdict(float)
    for share, part in parts:
        if share:
            for points, chance in part:
                harm[points] += share * chance
    return harm


def mean_attacks(harm: Mapping[int, float], hit_points: int) -> float:
    """Return the mean number of attacks that use up the hit points, given one attack's harm.

    E(h) = (1 + Σ p[d]·E(h − d)) / Σ p[d], where E is 0 for someone who is down.
    """
    if hit_points <= 0:
        return 0
    if hit_points > EXACT_UP_TO:
        harm, hit_points = _in_thousandths(harm, hit_points), EXACT_UP_TO
    hurts = sum(harm.values())
    if not hurts:
        return NEVER
    checkpoint()
    chances = [harm.get(points, 0) for points in range(1, min(max(harm) + 1, hit_points))]
    latest = deque([1 / hurts], maxlen=max(1, len(chances)))
    for _ in range(hit_points - 1):
        latest.appendleft((1 + sum(map(mul, chances, latest))) / hurts)
    return latest[0]


@lru_cache(maxsize=1024)
def _of_one_attack(hit: float, harm: Harm, critical: float, worse: Harm, hit_points: int) -> float:
    return mean_attacks(mixed([(hit, harm), (critical, worse)]), hit_points)


def _in_thousandths(harm: Mapping[int, float], hit_points: int) -> dict[int, float]:
    """Rescale harm to thousandths of the hit points.

    Each cost is shared between the whole numbers on either side, which keeps the mean.
    """
    scaled: dict[int, float] = defaultdict(float)
    for points, chance in harm.items():
        if points >= hit_points:
            scaled[EXACT_UP_TO] += chance
        else:
            whole, part = divmod(min(points * EXACT_UP_TO / hit_points, EXACT_UP_TO - 1), 1)
            scaled[int(whole)] += chance * (1 - part)
            scaled[int(whole) + 1] += chance * part
    scaled.pop(0, None)
    return scaled
