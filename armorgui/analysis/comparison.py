"""Outfits side by side on one character, and whether armor is worth what it costs."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers, Scorer
from armorgui.analysis.by_range import without_armor
from armorgui.analysis.endurance import (
    NEVER,
    attacks_text,
    distinct_texts,
    lasts,
    lasts_longer,
    with_unit,
)
from armorgui.analysis.shot import Shot, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.numbers import average, percent, signed
from armorgui.core.values.units import Units

Against = Attack | Attackers
"""One question, from the hit points left; or all the threats, from full hit points."""

_HIGHEST_BONUS = 30
_MOST_THREAT_ROWS = 8
_UNWEARABLE = "cannot be worn"


class Score(NamedTuple):
    text: str
    better: bool | None = None
    """Whether it lasts longer than the first outfit. None for a tie, and for any other stat."""


class ComparedRow(NamedTuple):
    label: str
    scores: tuple[Score, ...]


def lasts_against(outfit: Loadout, against: Against) -> float:
    return (
        lasts(outfit, against) if isinstance(against, Attack) else Scorer(outfit, against)(outfit)
    )


def side_by_side(outfits: Sequence[Loadout], against: Against, units: Units) -> list[ComparedRow]:
    """Compare outfits in rows. Only attacks to down is judged: other gains may be a net loss."""
    first = outfits[0]
    rows = [_lasting("Lasts", outfits, against)]
    if isinstance(against, Attackers) and 1 < len(against.threats) <= _MOST_THREAT_ROWS:
        for threat in against.threats:
            label = f"… against {first.weapon(threat.weapon).name}"
            rows.append(_lasting(label, outfits, replace(against, threats=(threat,))))
    for row in zip(*(stats(each, units) for each in outfits), strict=True):
        rows.append(ComparedRow(row[0].label, tuple(Score(stat.text) for stat in row)))
    if notices := [notice for each in outfits if (notice := each.rules.notice(each))]:
        rows.append(ComparedRow("Looks", tuple(Score(notice.shows) for notice in notices)))
    if isinstance(against, Attack):
        rows += _details([shot(each, against) if each.legal else None for each in outfits])
    return rows


def worth_it(loadout: Loadout, against: Against) -> str:
    """Say in a sentence or two whether a legal outfit lasts longer than its clothing alone."""
    bare = without_armor(loadout)
    now, without = lasts_against(loadout, against), lasts_against(bare, against)
    hit_points = _hit_points(loadout, against)
    armored, unarmored = distinct_texts(now, without, hit_points)
    if not hit_points:
        return f"{loadout.title} is already down, so no outfit lasts."
    if bare.layers == loadout.layers:
        return f"There is no armor in this outfit. You last {with_unit(armored)}."
    figures = f"you last {with_unit(armored)}, against {unarmored} with none"
    if lasts_longer(now, without):
        return f"The armor is worth wearing: {figures}."
    if now == without == NEVER:
        return "This cannot hurt you, with armor or without."
    if not lasts_longer(without, now):
        return f"The armor makes no difference here: you last {with_unit(armored)} either way."
    verdict = f"The armor does more harm than good here: {figures}."
    if (bonus := worth_it_from(loadout, against)) is None:
        return verdict
    return f"{verdict} It helps against attackers with {signed(bonus)} or more to hit."


def worth_it_from(loadout: Loadout, against: Against) -> int | None:
    """Return the attack bonus from which armor that does harm starts to help, or None.

    From that bonus on, the lost Armor Class no longer outweighs the protection.
    """
    bare = without_armor(loadout)

    def helps(bonus: int) -> bool:
        keener = (
            against.but(attack_bonus=bonus)
            if isinstance(against, Attack)
            else replace(against, attack_bonus=bonus)
        )
        return lasts_longer(lasts_against(loadout, keener), lasts_against(bare, keener))

    bonuses = range(against.attack_bonus + 1, _HIGHEST_BONUS + 1)
    first = bisect_left(bonuses, True, key=helps)
    return bonuses[first] if first < len(bonuses) else None


def _hit_points(loadout: Loadout, against: Against) -> int:
    character = loadout.character
    return character.hit_points_left if isinstance(against, Attack) else character.hit_points


def _lasting(label: str, outfits: Sequence[Loadout], against: Against) -> ComparedRow:
    hit_points = _hit_points(outfits[0], against)
    values = [lasts_against(each, against) if each.legal else None for each in outfits]

    def score(value: float | None) -> Score:
        if value is None:
            return Score(_UNWEARABLE)
        text, first = with_unit(attacks_text(value, hit_points, finer=1)), values[0]
        if first is None or not (lasts_longer(value, first) or lasts_longer(first, value)):
            return Score(text)
        return Score(text, value > first)

    return ComparedRow(label, tuple(map(score, values)))


def _details(shots: Sequence[Shot | None]) -> Iterator[ComparedRow]:
    figures: dict[str, tuple[Callable[[Shot], Fraction], Callable[[Fraction], str]]] = {
        "Chance to be hit": (lambda each: each.attack_roll.hit_chance, percent),
        "Hits that wound": (lambda each: each.odds.chance(Effect.WOUND), percent),
        "Hits that only bruise": (lambda each: each.odds.chance(Effect.BRUISE), percent),
        "Damage per hit": (lambda each: each.odds.mean_damage, average),
        "Damage per attack": (lambda each: each.damage_per_attack, average),
    }
    for label, (measure, write) in figures.items():
        texts = [write(measure(each)) if each else _UNWEARABLE for each in shots]
        # A line that reads 0% or 100% all along says nothing.
        if set(texts) - {_UNWEARABLE} not in ({"0%"}, {"100%"}):
            yield ComparedRow(label, tuple(map(Score, texts)))
